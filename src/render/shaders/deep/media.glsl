// What happens to a ray between two surfaces: in gas, or in see-through matter.
#include "matter.glsl"
#include "optics.glsl"
#include "rolling.glsl"

// The light gathered so far, and the share of any further light that will be seen.
struct Sight {
    vec3 light, through;
};

const float THIN_GAS_POWER = 0.78; // below 1, so that a few scattered cells still show
const float FLAME_LIGHT = 5.0;     // for each cell of the way, at full glow

// What lights a speck in the open.
vec3 light_in_air(vec3 place) {
    float openness;
    vec3 light = ambient(place, vec3(0.0), openness);
    if (HAS(EFFECT_LIGHTS)) {
        light +=
            sum_lamps(place, vec3(0.0), 0.5).light * (HAS(EFFECT_PROBES) ? 0.3 * openness : 0.6);
    }
    return light;
}

// Henyey and Greenstein's lobe, over an even share. It is 1 on average.
float forward_scatter(vec3 direction) {
    const float LEAN = 0.5;
    float spread = 1.0 + LEAN * LEAN - 2.0 * LEAN * dot(direction, key);
    return 0.65 + 0.35 * (1.0 - LEAN * LEAN) / (spread * sqrt(spread));
}

// The gas at a place, curled and frayed by noise that rises: its colour, and then its density. Its
// glow, torn into tongues, goes to `glow`.
vec4 gas_at(vec3 place, out float glow) {
    vec4 noise = vec4(0.0, 0.0, 0.0, 0.5);
    if (HAS(EFFECT_SOFT_GAS)) {
        vec3 rising = place + held_origin - vec3(0.0, 14.0 * time, 0.0);
        noise = billows(rising * vec3(0.2, 0.12, 0.2));
        noise.w += QUALITY > QUALITY_LOW
                       ? 0.6 * (billows(rising * vec3(0.55, 0.3, 0.55) + 0.3 * noise.xyz).w - 0.5)
                       : 0.0;
    }
    vec3 curled =
        HAS(EFFECT_SOFT_GAS) ? place + noise.xyz * vec3(1.2, 1.8, 1.2) : floor(place) + 0.5;
    vec4 vapour = textureLod(vapour_field, curled / held_size, 0.0);
    float fray = saturate(4.5 * noise.w - 1.75);
    // Gas that lies against the top of the world would end in a hard line.
    float edge = saturate(0.1 + (held_size.y - place.y) / 8.0);
    edge *= HAS_LAND ? saturate(inset_of(place) / 16.0) : 1.0;
    glow = vapour.a * (0.1 + 1.8 * fray) * edge;
    return vec4(vapour.rgb, pow(shape_at(curled).z, THIN_GAS_POWER) * (0.35 + 1.3 * fray) * edge);
}

// A weak flame has the deepest shade of its colour, and a strong one pales.
vec3 flame_light(vec3 color, float glow) {
    float strength = smoothstep(0.03, 0.55, glow);
    return pow(color, vec3(1.2 - 0.65 * strength)) * FLAME_LIGHT * glow * (0.1 + 1.3 * strength);
}

void cross_gas(inout Sight sight, vec3 origin, vec3 direction, vec2 span, float luck) {
    float stretch = max(span.y - span.x, 0.0);
    int steps = min(int(ceil(stretch / GAS_STEP)), MOST_GAS_STEPS);
    float stride = stretch / float(max(steps, 1));
    float through = 1.0;
    vec3 sunlit = vec3(0.0);
    vec3 flames = vec3(0.0);
    vec3 soot = vec3(0.0); // a flame hides the colours that it lacks, or the sky would turn it pink
    vec4 veil = vec4(0.0); // its colour, and its distance, each times its weight
    for (int index = 0; index < steps && through > 0.01; index++) {
        float at = span.x + (float(index) + luck) * stride;
        vec3 place = along_ray(origin, direction, at);
        float glow;
        vec4 gas = gas_at(place, glow);
        float extinction = GAS_EXTINCTION * gas.a + 0.9 * glow + 1e-5;
        float stopped = through * (1.0 - exp(-extinction * stride));
        vec3 scattered = stopped * gas.rgb * GAS_EXTINCTION * gas.a / extinction;
        sunlit += scattered * sunlight_in_air(place);
        flames += stopped / extinction * flame_light(gas.rgb, glow);
        veil += vec4(scattered, stopped * at);
        soot += (1.0 - gas.rgb) * glow * stride;
        through -= stopped;
    }
    if (steps == 0) {
        return;
    }
    // The soft light varies slowly, so it is read once, in the middle of what was seen.
    vec3 middle = along_ray(origin, direction, veil.a / max(1.0 - through, 1e-4));
    vec3 light = 0.6 * sunlit * forward_scatter(direction) + 1.3 * veil.rgb * light_in_air(middle) +
                 flames * flicker(middle);
    sight.light += sight.through * light;
    sight.through *= through * exp(-2.5 * soot);
}

// `entered` is the cell at which the stretch began; it stands in wherever a sample misses.
void cross_clear(inout Sight sight, vec3 origin, vec3 direction, float stretch, Cell entered,
                 float luck) {
    float stride = stretch / float(DEPTH_SAMPLES);
    for (int index = 0; index < DEPTH_SAMPLES && stretch > 0.0; index++) {
        vec3 start = origin + direction * stride * float(index);
        Cell cell = cell_at(ivec3(start + direction * stride * luck));
        if (!is_clear(look_of(cell.look).kind)) {
            cell = entered;
        }
        Look look = painted_look(cell.look, cell.paint);
        Optics optics = optics_of(look);
        vec3 extinction = optics.absorption + optics.scattering + 1e-4;
        vec3 stopped = 1.0 - exp(-extinction * stride);
        // Most of what is seen was scattered early on.
        vec3 place = start + direction * min(stride, 1.5 / extinction.g) * luck;
        vec3 light = 0.4 * sunlight_in_air(place) + open_ambient(vec3(0.0, 0.6, 0.0));
        vec3 color =
            mix(0.8 * pow(look.color.rgb, vec3(0.8)), vec3(1.0), 0.6 * look.haze * look.haze);
        sight.light += sight.through * stopped *
                       (color * light * optics.scattering / extinction + glow_of(cell));
        sight.through *= 1.0 - stopped;
    }
}
