// Where a cell meets the air, which is where it catches the light.
#include "window.glsl"

const vec3 SKY_GLINT = vec3(0.75, 0.86, 1.0);

// Which neighbours are air or gas: 1 if so.
struct Openings {
    vec3 above; // by one, two and three cells
    float left, right, below;
    float seam; // other matter lies on it
};

float is_open(ivec2 at) {
    int look = look_at(at);
    return float(look == 0 || look_of(look).movement >= MOVES_GAS);
}

Openings openings_at(ivec2 at, int look) {
    vec3 above =
        vec3(is_open(at + ivec2(0, 1)), is_open(at + ivec2(0, 2)), is_open(at + ivec2(0, 3)));
    bool differs = look_at(at + ivec2(0, 1)) != look;
    return Openings(above, is_open(at - ivec2(1, 0)), is_open(at + ivec2(1, 0)),
                    is_open(at - ivec2(0, 1)), float(differs) * (1.0 - above.x));
}

float exposure(Openings open) {
    return (open.above.x + open.below + open.left + open.right) / 4.0;
}
