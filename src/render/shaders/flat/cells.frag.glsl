// All that can be known of a cell from itself and its neighbours. It is drawn only where cells have
// changed.
#include "window.glsl"
#if MEASURES
#include "chart.glsl"
#else
#include "paint.glsl"
#endif

layout(location = 0) out vec4 color;     // over the backdrop; alpha is how much of that it hides
layout(location = 1) out vec4 glow;      // alpha is how much it stops light
layout(location = 2) out vec4 collision; // solid, liquid, gas; alpha is the vigour of a flame
layout(location = 3) out vec4 vapour;    // the square root of its colour times its alpha; alpha

void main() {
    ivec2 first = ivec2(place_of(floor(gl_FragCoord.xy)));
    color = glow = collision = vapour = vec4(0.0);
    float share = 1.0 / float(stride * stride);
    ivec2 within = ivec2(0);
    do {
        ivec2 at = first + within;
        Cell cell = cell_at(ivec3(at, 0));
        Look look = painted_look(cell.look, cell.paint);
        vec3 state = vec3(look.movement <= MOVES_POWDER, look.movement == MOVES_LIQUID,
                          look.movement == MOVES_GAS);
        collision.rgb += cell.look == 0 ? vec3(0.0) : share * state;
#if MEASURES
        color += share * vec4(chart(at, cell, look), 1.0);
#else
        Paint paint = paint_cell(at, cell, look);
        color += share * paint.color;
        glow += share * paint.glow;
        vapour += share * paint.vapour;
        collision.a += share * paint.vigour;
#endif
        within = within.x + 1 < stride ? within + ivec2(1, 0) : ivec2(0, within.y + 1);
    } while (within.y < stride);
    vapour.rgb = sqrt(vapour.rgb);
}
