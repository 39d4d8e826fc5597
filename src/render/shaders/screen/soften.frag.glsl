// Copies a picture at half or twice its size, through a small tent filter.
#include "tent.glsl"

uniform sampler2D source;
in vec2 screen;
out vec4 result;

void main() {
    result = tent(source, screen, 0.75);
}
