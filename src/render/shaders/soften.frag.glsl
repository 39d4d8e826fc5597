// Copies a picture at half or twice its size, through a small tent filter.
uniform sampler2D source;
in vec2 screen;
out vec4 result;

void main() {
    vec4 reach = vec4(0.75, 0.75, -0.75, -0.75) / vec2(textureSize(source, 0)).xyxy;
    result =
        (textureLod(source, screen + reach.xy, 0.0) + textureLod(source, screen + reach.zy, 0.0) +
         textureLod(source, screen + reach.xw, 0.0) + textureLod(source, screen + reach.zw, 0.0)) /
        4.0;
}
