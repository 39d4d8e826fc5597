// Copies the fields of fields.frag at half their size, through a tent filter.
uniform sampler2D sources, bulk, vapour, flame;
in vec2 screen;
layout(location = 0) out vec4 results[4];

vec4 halved(sampler2D field) {
    vec4 reach = vec4(0.85, 0.85, -0.85, -0.85) / vec2(textureSize(field, 0)).xyxy;
    return (textureLod(field, screen + reach.xy, 0.0) + textureLod(field, screen + reach.zy, 0.0) +
            textureLod(field, screen + reach.xw, 0.0) + textureLod(field, screen + reach.zw, 0.0)) /
           4.0;
}

void main() {
    results[0] = halved(sources);
    results[1] = halved(bulk);
    results[2] = halved(vapour);
    results[3] = halved(flame);
}
