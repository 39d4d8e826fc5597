// Turns one Shape of draw_list.h into a quad.

layout(location = 0) in vec4 box;  // center, half_size
layout(location = 1) in vec4 form; // axis, radius, stroke
layout(location = 2) in vec4 clip_rect;
layout(location = 3) in vec4 source; // glyph, image
layout(location = 4) in vec4 straight_color;

uniform vec2 window;

out vec2 local;        // from the shape's centre, along its own axes
out vec2 clip_place;   // 0 to 1 inside the clip rectangle
flat out vec4 outline; // half_size, radius, stroke
flat out vec4 texels;
flat out vec4 color;

void main() {
    vec2 side = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    float soft_edge = source.x < 0.0 ? 1.0 : 0.0;
    local = side * (box.zw + soft_edge);
    vec2 place = box.xy + local.x * form.xy + local.y * vec2(-form.y, form.x);
    clip_place = (place - clip_rect.xy) / clip_rect.zw;
    outline = vec4(box.zw, form.zw);
    texels = source;
    color = vec4(straight_color.rgb * straight_color.a, straight_color.a);
    gl_Position = vec4((place / window * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
