// What see-through matter and gas do to light, for each cell of the way.
#include "common.glsl"

const float GAS_EXTINCTION = 0.75; // at a density of 1

struct Optics {
    vec3 absorption;
    float scattering;
};

// Its colour is what it lets through, and its alpha how quickly it does so.
Optics optics_of(Look look) {
    float strength = -0.024 * log(max(1.0 - look.color.a, 1e-3));
    return Optics(HAS(EFFECT_ABSORPTION) ? -strength * log(max(look.color.rgb, 0.004)) : vec3(0.0),
                  strength * look.haze * (2.0 + 7.0 * look.haze));
}
