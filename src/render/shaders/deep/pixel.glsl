// The outputs of a pixel of the traced picture.

layout(location = 0) out vec4 traced_light;
layout(location = 1) out vec4 traced_distance;

void put_pixel(vec3 light, float away) {
    // One bad value would spread through the bloom and stay in the history.
    traced_light = vec4(any(isnan(light)) ? vec3(0.0) : clamp(light, 0.0, 500.0), 1.0);
    traced_distance = vec4(away);
}
