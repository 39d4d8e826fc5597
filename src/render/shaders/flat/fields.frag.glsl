// Sorts cells, four at a time, into the fields that are to be blurred.
#include "window.glsl"

layout(location = 0) out vec4 sources; // the light given off; alpha is how much light is stopped
layout(location = 1) out vec4 bulk;    // the share that is solid, and that is solid or liquid
layout(location = 2) out vec4 vapour;  // colour times density; density
layout(location = 3) out vec4 flame;   // glow; vigour

void main() {
    sources = bulk = vapour = flame = vec4(0.0);
    for (int corner = 0; corner < 4; corner++) {
        ivec2 texel = 2 * ivec2(gl_FragCoord.xy) + ivec2(corner & 1, corner >> 1);
        vec4 glow = texelFetch(cell_glows, texel, 0);
        vec4 state = texelFetch(cell_states, texel, 0);
        vec4 haze = texelFetch(cell_vapour, texel, 0);
        sources += glow / 4.0;
        bulk.xy += vec2(state.r * mix(0.4, 1.0, glow.a), state.r + state.g) / 4.0;
        vapour += vec4(haze.rgb * haze.rgb, haze.a) / 4.0;
        flame += vec4(glow.rgb * state.b, state.a) / 4.0;
    }
}
