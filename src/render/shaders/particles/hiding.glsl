// How much of a particle in 3D is in front of the picture's surfaces.
#include "numbers.glsl"

uniform sampler2D distances;

// `reach` is its distance from the eye and its radius. It fades as it sinks into a surface, so that
// a puff shows no edge against the ground.
float share_in_front(vec2 screen, vec2 reach) {
    const float SLACK = 0.25; // cells by which a smooth skin may stand proud
    float surface = textureLod(distances, screen, 0.0).r;
    return saturate((surface - reach.x + SLACK) / (reach.y + SLACK));
}
