// A cell as a data view shows it, in 2D and 3D.
#include "common.glsl"

const vec3 DATA_BACKDROP = vec3(0.0044, 0.0052, 0.0075);
const vec3 STILL_COLOR = vec3(0.045, 0.048, 0.06);
const float ROOM_KELVIN = 293.0;

// The colour of its legend. The alpha says how far the cell is from calm air; in the X-ray view,
// how solid it is.
vec4 measure(Cell cell) {
#if VIEW == VIEW_HEAT
    return vec4(ramp(VIEW, sqrt((cell.kelvin + 0.5) / KELVIN_RANGE)).rgb,
                saturate((abs(cell.kelvin - ROOM_KELVIN) - 2.0) / 120.0));
#elif VIEW == VIEW_PRESSURE
    return vec4(ramp(VIEW, 0.5 + 0.5 * cell.pressure).rgb, saturate(3.0 * abs(cell.pressure)));
#elif VIEW == VIEW_FLOW
    float speed = length(cell.velocity);
    float strength = saturate(sqrt(speed * 4.0));
    vec3 color = ramp(VIEW, 0.5 + 0.5 * cell.velocity.y / max(speed, 1e-4)).rgb;
    return vec4(mix(STILL_COLOR, color, strength * strength), strength);
#else
    Look look = look_of(cell.look);
    // Dark matter is lifted, or it would not show.
    vec3 color = look.color.rgb * inversesqrt(max(most(look.color.rgb), 1e-3));
    return vec4(color, cell.look == 0 ? 0.0 : ramp(VIEW_XRAY, look.heaviness).a);
#endif
}
