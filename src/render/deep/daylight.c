#include "render/deep/daylight.h"

#include "base/memory.h"

static const double HOURS_A_DAY = 24;
static const double STEPS_AN_HOUR = 240;
static const float NOON_TILT = 0.62f;  /* radians from overhead, towards +z */
static const float LOWEST_KEY = 0.07f; /* short of the horizon, where shadows are endless */

#define HANDOVER (-0.04f)

/* By the sine of the sun's height. The key light is out as the sun hands over to the moon, which is
 * shown as blue and as bright as an eye used to the dark finds it. */
/* clang-format off */
static const struct Phase {
    float height;
    vec3s key_light, zenith, horizon, halo;
} PHASES[] = {
    {-0.30f, {{0.075f, 0.110f, 0.190f}}, {{0.002f, 0.004f, 0.013f}}, {{0.008f, 0.014f, 0.032f}}, {{0, 0, 0}}},
    {-0.14f, {{0.040f, 0.058f, 0.100f}}, {{0.008f, 0.015f, 0.050f}}, {{0.030f, 0.032f, 0.075f}}, {{0.10f, 0.03f, 0.03f}}},
    {HANDOVER, {{0, 0, 0}},              {{0.028f, 0.050f, 0.150f}}, {{0.170f, 0.115f, 0.170f}}, {{0.70f, 0.18f, 0.05f}}},
    { 0.04f, {{1.10f, 0.36f, 0.10f}},    {{0.060f, 0.110f, 0.290f}}, {{0.520f, 0.300f, 0.260f}}, {{1.50f, 0.50f, 0.10f}}},
    { 0.18f, {{2.00f, 1.25f, 0.62f}},    {{0.085f, 0.190f, 0.480f}}, {{0.640f, 0.560f, 0.540f}}, {{1.10f, 0.62f, 0.22f}}},
    { 0.45f, {{2.15f, 1.85f, 1.45f}},    {{0.085f, 0.230f, 0.640f}}, {{0.520f, 0.680f, 0.900f}}, {{0.60f, 0.50f, 0.35f}}},
    { 0.82f, {{2.00f, 1.88f, 1.68f}},    {{0.085f, 0.240f, 0.680f}}, {{0.520f, 0.700f, 0.950f}}, {{0.45f, 0.42f, 0.36f}}},
};
/* clang-format on */

float daylight_hour(const RenderSettings *settings, double seconds) {
    double days = settings->day_minutes > 0 ? seconds / 60 / settings->day_minutes : 0;
    double passed = floor(days * HOURS_A_DAY * STEPS_AN_HOUR) / STEPS_AN_HOUR;
    return (float)fmod(settings->hour + passed, HOURS_A_DAY);
}

Daylight daylight_at(float hour) {
    float angle = (hour - 6) / 12 * GLM_PIf;
    vec3s sun = {{-cosf(angle), sinf(angle) * cosf(NOON_TILT), sinf(angle) * sinf(NOON_TILT)}};
    const struct Phase *low = PHASES;
    while (low + 2 < PHASES + TL_COUNT(PHASES) && sun.y > low[1].height) {
        low++;
    }
    float share = glm_percentc(low->height, low[1].height, sun.y);
    bool is_night = sun.y < HANDOVER;
    vec3s key = is_night ? glms_vec3_negate(sun) : sun;
    key.y = fmaxf(key.y, LOWEST_KEY);
    return (Daylight){
        .hour = hour,
        .sun = sun,
        .key = glms_vec3_normalize(key),
        .key_light = glms_vec3_lerp(low->key_light, low[1].key_light, share),
        .zenith = glms_vec3_lerp(low->zenith, low[1].zenith, share),
        .horizon = glms_vec3_lerp(low->horizon, low[1].horizon, share),
        .halo = glms_vec3_lerp(low->halo, low[1].halo, share),
    };
}

void daylight_bind(const Daylight *daylight, Gl *gl) {
    gl_set_vec3(gl, "sun", daylight->sun);
    gl_set_vec3(gl, "key", daylight->key);
    gl_set_vec3(gl, "key_light", daylight->key_light);
    gl_set_vec3(gl, "zenith", daylight->zenith);
    gl_set_vec3(gl, "horizon", daylight->horizon);
    gl_set_vec3(gl, "halo", daylight->halo);
}
