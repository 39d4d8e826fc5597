// Covers a pixel by its distance from a rounded box, or by a glyph of the atlas.

uniform sampler2D atlas;
uniform sampler2D images;

in vec2 local;
in vec2 clip_place;
flat in vec4 outline; // half_size, radius, stroke
flat in vec4 texels;  // glyph, image
flat in vec4 color;

out vec4 result;

float box_coverage() {
    vec2 beyond = abs(local) - outline.xy + outline.z;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - outline.z;
    float hole = outline.w > 0.0 ? clamp(0.5 - outside - outline.w, 0.0, 1.0) : 0.0;
    return clamp(0.5 - outside, 0.0, 1.0) - hole;
}

float glyph_coverage() {
    return texelFetch(atlas, ivec2(texels.xy + outline.xy + local), 0).r;
}

vec4 image_color() {
    vec2 place = clamp((local / outline.xy + 1.0) * 0.5 * texels.zw, vec2(0.5), texels.zw - 0.5);
    return textureLod(images, (texels.xy + place) / vec2(textureSize(images, 0)), 0.0);
}

void main() {
    vec2 inside = step(0.0, clip_place) * step(clip_place, vec2(1.0));
    bool is_image = texels.z > 0.0;
    float coverage = texels.x < 0.0 || is_image ? box_coverage() : glyph_coverage();
    result = (is_image ? color * image_color() : color) * inside.x * inside.y * coverage;
}
