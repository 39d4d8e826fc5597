// One triangle that covers the viewport, with no vertex data.

out vec2 screen; // 0 to 1 across the viewport

void main() {
    screen = vec2(gl_VertexID == 1 ? 2.0 : 0.0, gl_VertexID == 2 ? 2.0 : 0.0);
    gl_Position = vec4(2.0 * screen - 1.0, 0.0, 1.0);
}
