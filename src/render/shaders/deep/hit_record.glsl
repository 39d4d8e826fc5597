// A Hit in one texel, since a shader may count on only 16 samplers.
#include "march.glsl"

uvec4 pack_hit(Hit hit) {
    uvec3 normal = uvec3(hit.normal * 255.0 + 255.5);
    uint bits = normal.x | normal.y << 9 | normal.z << 18 | uint(hit.kind - BEYOND) << 27 |
                uint(hit.is_face) << 31;
    return uvec4(floatBitsToUint(vec3(hit.at, hit.gas)), bits);
}

Hit unpack_hit(uvec4 texel) {
    vec3 distances = uintBitsToFloat(texel.xyz);
    vec3 normal = vec3(uvec3(texel.w, texel.w >> 9, texel.w >> 18) & 511u) - 255.0;
    return Hit(distances.x, int(texel.w >> 27 & 7u) + BEYOND, normalize(normal),
               texel.w >> 31 != 0u, distances.yz);
}
