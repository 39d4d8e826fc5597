// The ground and the sky, where no matter can be in the way.
#include "ground.glsl"
#include "view.glsl"

void main() {
    vec3 direction = view_direction();
    float away = ground_distance(eye, direction);
    vec3 place = eye + direction * away;
    Lit lit = light_surface(ground_surface(place, footprint(away)), direction, false, pixel_luck());
    vec3 ground = lit.light + lit.mirror * lit.surrounding;
    put_pixel(away < FAR ? mix(ground, sky(direction), ground_haze(place)) : sky(direction), away);
}
