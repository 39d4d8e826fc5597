// The tone curve of 3D: AgX, after Troy Sobotka. Colours are drawn in towards grey, put through a
// sigmoid on a scale of stops, and pushed out again, so that bright ones run smoothly to white.

const mat3 AGX_INSET = mat3(0.8424791, 0.0423282, 0.0423757, 0.0784336, 0.8784686, 0.0784336,
                            0.0792237, 0.0791661, 0.8791430);
const float DARKEST_STOP = -12.47393;
const float BRIGHTEST_STOP = 4.026069;
const float MIDDLE_GREY = 10.0 / 16.5; // on that scale, from 0 to 1
const float CONTRAST = 3.05;           // the sigmoid's slope there
const float SATURATION = 1.12;

// Two hyperbolas that meet at middle grey. The result is for a display with a gamma of 2.2.
vec3 sigmoid(vec3 stops) {
    const float PIVOT = 0.455;
    vec3 along = (stops - MIDDLE_GREY) * CONTRAST;
    vec3 room = mix(vec3(PIVOT + 0.02), vec3(1.0 - PIVOT + 0.055), step(0.0, along));
    return clamp(PIVOT + along * inversesqrt(1.0 + along * along / (room * room)), 0.0, 1.0);
}

vec3 on_scale(vec3 light) {
    return (log2(max(light, 1e-6)) - DARKEST_STOP) / (BRIGHTEST_STOP - DARKEST_STOP);
}

vec3 tone_curve(vec3 light) {
    vec3 shown = inverse(AGX_INSET) * sigmoid(on_scale(AGX_INSET * light));
    shown = mix(vec3(luminance(shown)), shown, SATURATION);
    // AgX alone turns flames peach. Bright, saturated light takes the curve channel by channel
    // instead, and so passes through amber and gold.
    float fiery = smoothstep(0.5, 1.5, most(light) - least(light));
    return pow(max(mix(shown, sigmoid(on_scale(light)), 0.85 * fiery), 0.0), vec3(2.2));
}
