// The sky of deep/daylight.h.
#include "grid.glsl"

uniform vec3 sun, key, key_light, zenith, horizon, halo;
uniform vec3 land_middle; // of an endless world's distant land
uniform float roll_dip;   // see roll.h

const vec3 GROUND_COLOR = vec3(0.062, 0.082, 0.105);
const float DISC = 0.99965; // the cosine of the sun's and the moon's radius

// With no detail. Below the horizon it is the haze that far ground fades into.
vec3 sky_glow(vec3 direction) {
    float low = exp2(-9.0 * max(direction.y, 0.0));
    float towards = saturate(0.5 + 0.5 * dot(direction, sun));
    float square = towards * towards;
    return mix(zenith, horizon, low) +
           halo * (0.45 * square * square * (0.2 + low) + 0.5 * pow(towards, 60.0));
}

// What the whole sky gives a white surface that sees all of it.
vec3 sky_light() {
    return mix(zenith, horizon, 0.42) + 0.06 * halo;
}

vec3 ground_light() {
    return GROUND_COLOR * (sky_light() + key_light * key.y);
}

vec3 stars(vec3 direction) {
    vec3 place = direction * 130.0;
    vec4 star = dice(ivec3(floor(place)));
    float offset = length(fract(place) - 0.3 - 0.4 * star.xyz);
    return mix(vec3(0.7, 0.8, 1.0), vec3(1.0, 0.85, 0.7), star.x) * pow(star.w, 40.0) * 0.9 *
           saturate(1.0 - offset / 0.22);
}

// Thin fair-weather clouds on a shallow dome: their light, and how much they hide.
vec4 overcast(vec3 direction) {
    vec3 place = vec3(direction.xz / (max(direction.y, 0.0) + 0.13), 0.0) * 0.8 +
                 vec3(0.012, 0.0, 0.004) * time;
    vec4 noise = 0.68 * billows(place * 0.63) + 0.32 * billows(place * 2.1 + 3.0);
    float cover = smoothstep(0.52, 0.7, noise.w) * smoothstep(0.0, 0.07, direction.y);
    float lit = saturate(0.6 - 1.5 * dot(noise.xy, key.xz));
    return vec4(0.75 * horizon + (0.12 + 0.26 * lit) * key_light + 0.12 * halo, 0.85 * cover);
}

// The ground ends this far from the eye, a little beyond the world, as on a mountain top. That
// lowers the horizon, and so puts sky behind a world that is seen from above.
float horizon_distance() {
    if (HAS_LAND) {
        return distance(eye.xz, land_middle.xz) + LAND_REACH;
    }
    return length((eye - 0.5 * held_size).xz) + 1.7 * max(length(held_size.xz), 48.0);
}

vec3 over_horizon(vec3 direction) {
    float dip = min(max(altitude(eye), 0.0) / horizon_distance(), 0.35);
    dip = ROLLS == 1 ? roll_dip * inversesqrt(1.0 + roll_dip * roll_dip) : dip * (1.0 - 0.4 * dip);
    return normalize(direction + vec3(0.0, dip, 0.0));
}

vec3 haze_light(vec3 direction) {
    return HAS(EFFECT_SKY) ? sky_glow(over_horizon(direction)) : sky_light();
}

vec3 sky(vec3 direction) {
    direction = over_horizon(direction);
    vec3 light = sky_glow(direction);
    if (!HAS(EFFECT_SKY)) {
        return sky_light();
    }
    float night = saturate(-8.0 * sun.y - 0.3);
    float facing = dot(direction, sun);
    vec3 far = stars(direction) * night * saturate(12.0 * direction.y);
    far += smoothstep(DISC - 5e-5, DISC, facing) * (halo + key_light) * 14.0 * (1.0 - night);
    far += night * vec3(0.75, 0.85, 1.0) *
           (smoothstep(DISC - 3e-5, DISC, -facing) * 1.5 + 0.03 * pow(saturate(-facing), 150.0));
    vec4 cover = overcast(direction);
    return mix(light + far * step(0.0, direction.y), cover.rgb, cover.a);
}
