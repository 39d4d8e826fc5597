// A small tent filter, in four taps that each lie `texels` off the place along both axes.

vec4 tent(sampler2D field, vec2 place, float texels) {
    vec4 reach = vec4(texels, texels, -texels, -texels) / vec2(textureSize(field, 0)).xyxy;
    return (textureLod(field, place + reach.xy, 0.0) + textureLod(field, place + reach.zy, 0.0) +
            textureLod(field, place + reach.xw, 0.0) + textureLod(field, place + reach.zw, 0.0)) /
           4.0;
}
