// The tone curve of 2D. It leaves a pack's colours as they are, and rolls brighter light off
// towards white.

vec3 tone_curve(vec3 light) {
    const float KNEE = 0.75;
    vec3 spill = vec3(0.012 * max(most(light) - 1.0, 0.0));
    vec3 over = max(light + spill - KNEE, 0.0);
    return min(light + spill, KNEE) + (1.0 - KNEE) * over / (over + 1.0 - KNEE);
}
