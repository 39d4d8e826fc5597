// Copies the fields of fields.frag at half their size, through a tent filter.
#include "tent.glsl"

uniform sampler2D sources, bulk, vapour, flame;
in vec2 screen;
layout(location = 0) out vec4 results[4];

const float REACH = 0.85; // texels

void main() {
    results[0] = tent(sources, screen, REACH);
    results[1] = tent(bulk, screen, REACH);
    results[2] = tent(vapour, screen, REACH);
    results[3] = tent(flame, screen, REACH);
}
