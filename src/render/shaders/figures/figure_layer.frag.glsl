// Lays the figures on the picture. In 2D a dark line round them parts them from any background.

uniform sampler2D layer;
uniform vec2 outline; // its width, as a share of the layer's
in vec2 screen;
out vec4 result;

void main() {
    result = textureLod(layer, screen, 0.0);
#if DIMENSIONS == 2
    const vec4 INK = vec4(0.03, 0.03, 0.06, 0.85);
    float near = 0.0;
    for (int tap = 0; tap < 4; tap++) {
        vec2 way = vec2(tap & 1, tap >> 1) * 2.0 - 1.0;
        near = max(near, textureLod(layer, screen + way * outline, 0.0).a);
    }
    result += INK * max(near - result.a, 0.0);
#endif
}
