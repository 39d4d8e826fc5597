// A pixel inside a texel takes its colour; one across a border is blended by how much of it lies on
// each side, using the bilinear filter.
uniform sampler2D source;
uniform vec2 corner; // the pixel at which the source begins
uniform float texels_per_pixel;
out vec4 result;

void main() {
    vec2 place = (gl_FragCoord.xy - corner) * texels_per_pixel;
    vec2 border = floor(place + 0.5);
    place = border + clamp((place - border) / min(texels_per_pixel, 1.0), -0.5, 0.5);
    result = textureLod(source, place / vec2(textureSize(source, 0)), 0.0);
}
