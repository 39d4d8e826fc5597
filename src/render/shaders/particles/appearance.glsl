// A particle's size and colour.
#include "particle.glsl"

uniform vec3 lighting;
uniform bool damps_flashes;

// In cells. A 2D picture has no pixels to spare for anything much finer than a cell.
float radius_of(Particle particle) {
    const vec4 FINENESS = DIMENSIONS == 3 ? vec4(0.5, 0.5, 0.8, 0.48) : vec4(1.0);
    const vec4 AT_BIRTH = vec4(0.7, 0.6, 0.4 * float(WIDEST_MOTE), 0.85) * FINENESS;
    const vec4 AT_DEATH = vec4(0.5, 0.5, WIDEST_MOTE, 0.65) * FINENESS;
    float youth = particle.life * particle.life * particle.life;
    return by_sort(particle, mix(AT_DEATH, AT_BIRTH, youth)) * mix(0.65, 1.0, particle.luck);
}

// It is burning, so it starts hotter than what it came from, and glows even if matter does not.
vec4 cinder_tint(Particle particle) {
    const float COLD_KELVIN = 1000.0;
    // A thin orange streak over a blue sky turns pink, so in 3D it leans to gold.
    const vec3 GAIN = DIMENSIONS == 3 ? vec3(2.6, 3.6, 0.8) : vec3(3.0);
    float hottest = clamp(particle.kelvin, 1400.0, 1900.0) + mix(250.0, 1000.0, particle.luck);
    vec3 glow = ramp(RAMP_BLACKBODY, mix(COLD_KELVIN, hottest, particle.life) / KELVIN_RANGE).rgb;
    glow *= damps_flashes ? vec3(1.0 / (1.0 + most(glow))) : GAIN;
    return vec4(glow, 1.0) * saturate(5.0 * particle.life);
}

// Matter pales when it is finely divided, and clear matter most.
vec4 lit_tint(Particle particle) {
    const float MOTE_OPACITY = DIMENSIONS == 3 ? 0.11 : 0.045;
    const float DROPLET_GLINT = DIMENSIONS == 3 ? 2.2 : 1.5; // times as bright as a matt grain
    Look look = look_of(particle.look);
    float whiteness = look.color.a < 1.0 ? mix(0.1, 0.5, particle.luck) : 0.0;
    vec3 light = lighting * mix(pow(look.color.rgb, vec3(0.8)), vec3(1.0), whiteness);
    vec3 glow = look.emissive * look.color.rgb;
    float life = particle.life;
    return particle.sort == MOTE
               ? vec4(light + glow, 1.0) * MOTE_OPACITY * life * life * saturate(8.0 * (1.0 - life))
               : vec4(light * DROPLET_GLINT + glow, 1.0) * saturate(4.0 * life);
}

// Its light, multiplied by its opacity, and then that opacity.
vec4 tint_of(Particle particle) {
    return particle.sort == HOT_SPECK || particle.sort == FLECK ? cinder_tint(particle)
                                                                : lit_tint(particle);
}
