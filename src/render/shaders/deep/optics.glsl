// What see-through matter and gas do to light, for each cell of the way.
#include "common.glsl"

const float GAS_EXTINCTION = 1.3; // at a density of 1

struct Optics {
    vec3 absorption;
    float scattering;
};

// Its colour is what it lets through, and its alpha how quickly it does so. The weakest channel
// goes long before the others, so a blue liquid is turquoise in the shallows.
Optics optics_of(Look look) {
    float strength = -0.024 * log(max(1.0 - look.color.a, 1e-3));
    vec3 losses = -log(max(look.color.rgb, 0.004));
    losses *= mix(vec3(0.25), vec3(1.1), losses / max(most(losses), 1e-3));
    return Optics(HAS(EFFECT_ABSORPTION) ? strength * (losses + 0.15 * most(losses)) : vec3(0.0),
                  strength * look.haze * (1.2 + 8.0 * look.haze));
}
