// One triangle that covers the viewport, at the depth of one SORT of pixel: see
// sort_pixels.frag.glsl.

void main() {
    float depth = SORT_DEPTH(float(SORT));
    gl_Position =
        vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 2.0 * depth - 1.0, 1.0);
}
