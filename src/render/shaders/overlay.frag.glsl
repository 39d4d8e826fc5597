// Covers a pixel by its distance from a rounded box, or by a glyph of the atlas.

uniform sampler2D atlas;

in vec2 local;
in vec2 clip_place;
flat in vec4 outline; // half_size, radius, stroke
flat in vec2 glyph;
flat in vec4 color;

out vec4 result;

float box_coverage() {
    vec2 beyond = abs(local) - outline.xy + outline.z;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - outline.z;
    float hole = outline.w > 0.0 ? clamp(0.5 - outside - outline.w, 0.0, 1.0) : 0.0;
    return clamp(0.5 - outside, 0.0, 1.0) - hole;
}

float glyph_coverage() {
    return texelFetch(atlas, ivec2(glyph + outline.xy + local), 0).r;
}

void main() {
    vec2 inside = step(0.0, clip_place) * step(clip_place, vec2(1.0));
    result = color * inside.x * inside.y * (glyph.x < 0.0 ? box_coverage() : glyph_coverage());
}
