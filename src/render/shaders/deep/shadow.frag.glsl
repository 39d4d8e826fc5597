// One ray of the key light. Depths run from 0 to 1 through the map.
#include "optics.glsl"
#include "walk.glsl"

uniform vec4 shadow_axes[3];
in vec2 screen;
layout(location = 0) out vec4 depths; // where it ends, where it meets clear matter, and its gas
layout(location = 1) out vec4 tints;  // the optical depth of all that clear matter, and of the gas

// The place that has this share of an axis, and nothing of the others.
vec3 along(vec4 axis, float share) {
    return axis.xyz * (share - axis.w) / dot(axis.xyz, axis.xyz);
}

void main() {
    vec3 origin = along(shadow_axes[0], screen.x) + along(shadow_axes[1], screen.y) +
                  along(shadow_axes[2], 0.0);
    Walk walk = start_walk(origin, normalize(shadow_axes[2].xyz));
    depths = vec4(FAR, FAR, FAR, 0.0);
    tints = vec4(0.0);
    vec2 before = vec2(walk.at, 0.0); // a distance, and the opaque field there
    vec2 liquid = vec2(0.0);          // the length of the way in it, and a distance that is in it
    for (int count = 0; count < MOST_STEPS && walk.at < walk.end && depths.x == FAR; count++) {
        int kind = kind_at(walk.cell);
        float entry = walk.at;
        bool leapt = advance(walk);
        float at = leapt ? walk.at : 0.5 * (entry + walk.at);
        vec3 shape = leapt ? vec3(0.0) : shape_at(origin + walk.direction * at);
        float skin = mix(before.x, at, saturate((SKIN - before.y) / (shape.x - before.y + 1e-9)));
        depths.x = kind == KIND_CRISP                           ? entry
                   : shape.x > SKIN && kind != KIND_CRISP_CLEAR ? skin
                                                                : FAR;
        before = vec2(at, shape.x);
        if (is_clear(kind)) {
            depths.y = min(depths.y, entry);
            liquid.x += walk.at - entry;
            liquid.y = liquid.y == 0.0 || kind == KIND_SMOOTH_CLEAR ? at : liquid.y;
        }
        depths.zw = shape.z > 0.0 ? vec2(min(depths.z, entry), walk.at) : depths.zw;
        tints.a += GAS_EXTINCTION * shape.z * (walk.at - entry);
    }
    // One look stands for all the clear matter on the way. Scattered light mostly still arrives,
    // and the surfaces reflect a little.
    Optics optics = optics_of(look_of(cell_at(ivec3(origin + walk.direction * liquid.y)).look));
    tints.rgb =
        (optics.absorption + 0.2 * optics.scattering) * liquid.x + 0.15 * min(liquid.x, 1.0);
    float scale = length(shadow_axes[2].xyz);
    gl_FragDepth = min(depths.x * scale, 1.0);
    // Light that reaches the floor ends there, so that a tint has its full depth by then.
    depths.x = min(depths.x, -origin.y * walk.inverse.y + 2.0);
    depths *= scale;
}
