// The exposure, in one pixel: the gain to apply, the stops that the eye has opened, the mean
// brightness that may be shown, and the stops that it has still to go.
#include "numbers.glsl"

uniform sampler2D source, last;
uniform float seconds;
uniform bool hastens, adapts, damps_flashes;
out vec4 result;

const int TAPS = 12;               // along each axis
const float BRIGHT_ENOUGH = 0.075; // a mean luminance at which the eye opens no further
const float MOST_STOPS = 4.0;
const float OPENING = 0.65; // the share of the missing stops made up, so night stays dark
const float OPENING_SECONDS = 1.5;
const float CLOSING_SECONDS = 0.3;
const float STOPS_A_SECOND = 0.7; // the fastest brightening, with reduced flashing

void main() {
    // Square roots, so that a small bright thing counts but does not rule.
    float roots = 0.0;
    float mean = 0.0;
    for (int tap = 0; tap < TAPS * TAPS; tap++) {
        vec2 place = (vec2(tap % TAPS, tap / TAPS) + 0.5) / float(TAPS);
        float brightness = luminance(textureLod(source, place, 0.0).rgb);
        roots += sqrt(max(brightness, 0.0)) / float(TAPS * TAPS);
        mean += brightness / float(TAPS * TAPS);
    }
    vec4 before = texelFetch(last, ivec2(0), 0);
    float missing = log2(BRIGHT_ENOUGH / max(roots * roots, 1e-8));
    float wanted = adapts ? clamp(OPENING * missing, 0.0, MOST_STOPS) : 0.0;
    float lag = wanted > before.y ? OPENING_SECONDS : CLOSING_SECONDS;
    float stops = hastens ? wanted : mix(wanted, before.y, exp(-seconds / lag));

    float shown = max(mean * exp2(stops), 1e-6);
    float allowed = min(shown, max(before.z, 1e-3) * exp2(STOPS_A_SECOND * seconds));
    allowed = damps_flashes && !hastens ? allowed : shown;
    result = vec4(exp2(stops) * allowed / shown, stops, allowed,
                  abs(wanted - stops) + log2(shown / allowed));
}
