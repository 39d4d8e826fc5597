// Each cell's colour, glow and collision.
#include "measure.glsl"

layout(location = 0) out vec4 color;
layout(location = 1) out vec4 glow;
layout(location = 2) out vec4 collision;

void main() {
    Cell cell = cell_at(ivec3(gl_FragCoord.xy, 0));
    Look look = look_of(cell.look);
    glow = vec4(blackbody(cell.kelvin) + look.emissive * look.color.rgb, 1.0);
    color = vec4(mix(DATA_BACKDROP, look.color.rgb * grain_gain(look, cell.shade), look.color.a) + glow.rgb, 1.0);
#if VIEW != VIEW_REALISTIC && VIEW != VIEW_PLAIN
    color = vec4(measure(cell).rgb, 1.0);
#endif
    collision = vec4(look.movement <= MOVES_POWDER, look.movement == MOVES_LIQUID,
                     look.movement == MOVES_GAS && cell.look != 0, 1.0);
}
