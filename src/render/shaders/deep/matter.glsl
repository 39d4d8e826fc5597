// What a ray has hit: which cell's matter it is, and the surface that makes.
#include "lighting.glsl"
#include "march.glsl"
#include "patterns.glsl"

const float BEVEL = 0.22; // cells
const vec3 CRUST_COLOR = vec3(0.035, 0.028, 0.026);

// A blend of the eight cells round a place that are of this kind. The look is the one with the most
// weight, found by a running vote, which draws smooth borders between materials.
Cell blend_cells(vec3 place, int kind) {
    vec3 corner = floor(place - 0.5);
    vec3 between = place - 0.5 - corner;
    Cell blend = Cell(0, 0.0, 0.0, 0.0, vec3(0.0), 0.0, vec4(0.0), false);
    float total = 1e-9;
    float lead = 0.0;
    for (int index = 0; index < 8; index++) {
        vec3 side = vec3(index & 1, index >> 1 & 1, index >> 2);
        vec3 shares = mix(1.0 - between, between, side) + 0.002;
        Cell cell = cell_at(ivec3(corner + side));
        float weight = look_of(cell.look).kind == kind ? shares.x * shares.y * shares.z : 0.0;
        total += weight;
        blend.shade += weight * cell.shade;
        blend.kelvin += weight * cell.kelvin;
        blend.life += weight * cell.life;
        blend.velocity += weight * cell.velocity;
        blend.pressure += weight * cell.pressure;
        blend.paint += weight * cell.paint;
        blend.in_body = blend.in_body || (weight > 0.0 && cell.in_body);
        lead += cell.look == blend.look ? weight : -weight;
        blend.look = lead < 0.0 ? cell.look : blend.look;
        lead = abs(lead);
    }
    return Cell(blend.look, blend.shade / total, blend.kelvin / total, blend.life / total,
                blend.velocity / total, blend.pressure / total, blend.paint / total, blend.in_body);
}

// The matter of this kind that lies behind a surface.
Cell cell_behind(vec3 place, vec3 normal, int kind) {
    bool is_crisp = kind >= KIND_CRISP_CLEAR;
    vec3 wander = 0.45 * billows((place + held_origin) / 1.3).xyz;
    wander -= normal * dot(wander, normal);
    Cell blend = blend_cells(place - 0.5 * normal + wander, kind);
    // A skin bridges hollows, where the matter may lie deeper.
    Cell nearest = cell_at(ivec3(place - normal * (is_crisp ? 0.05 : 1.7)));
#if HAS_LAND
    if (is_afar(place) || (blend.look == 0 && nearest.look == 0)) {
        return land_cell(place, normal, is_clear(kind));
    }
#endif
    if (is_crisp || blend.look == 0) {
        return nearest;
    }
    return blend;
}

// A cheaper guess, for see-through matter. It gives air if it finds none.
Cell clear_cell_behind(vec3 place, vec3 normal) {
    Cell near = cell_at(ivec3(place - 0.45 * normal));
    Cell far = cell_at(ivec3(place - 1.3 * normal));
#if HAS_LAND
    if (is_afar(place) || (near.look == 0 && inset_of(place) < 1.0)) {
        return land_cell(place, normal, true);
    }
#endif
    if (is_clear(look_of(near.look).kind)) {
        return near;
    }
    far.look = is_clear(look_of(far.look).kind) ? far.look : 0;
    return far;
}

// Near an edge with nothing beyond it, a cube's normal turns outwards.
vec3 rounded(vec3 place, vec3 normal, float pixel) {
    vec3 cell = floor(place - 0.05 * normal);
    vec3 offset = (place - cell - 0.5) * (1.0 - abs(normal));
    vec3 first = abs(normal.yzx) * sign(offset);
    vec3 second = abs(normal.zxy) * sign(offset);
    vec3 open =
        first * float(kind_at(cell + first) < KIND_SMOOTH || !is_inside(cell + first + 0.5)) +
        second * float(kind_at(cell + second) < KIND_SMOOTH || !is_inside(cell + second + 0.5));
    float bevel = clamp(pixel, BEVEL, 0.5);
    return normalize(normal + open * max(abs(offset) - 0.5 + bevel, 0.0) / bevel);
}

// Paint leaves it alone.
vec3 glow_of(Cell cell) {
    Look look = look_of(cell.look);
    float life = HAS(EFFECT_AGEING) ? 0.25 + 0.75 * cell.life : 1.0;
    return max(look.color.rgb * look.emissive * EMISSIVE_LIGHT * life, blackbody(cell.kelvin));
}

// A melt skins over as it cools, and tears open where it runs. One that is not hot at all, and
// glows only by its look, is drawn as half cooled.
void add_crust(inout Surface surface, Cell cell, float molten) {
    float heat =
        cell.kelvin < float(FIRST_GLOW_KELVIN) ? 0.6 : saturate((cell.kelvin - 1300.0) / 900.0);
    float bare =
        saturate(molten * (0.9 + 0.6 * heat) - 0.3 + 0.55 * heat + 0.8 * length(cell.velocity));
    surface.glow *=
        bare * bare * vec3(1.15, 0.45 + 0.95 * bare, 0.2 + 0.6 * bare) + vec3(0.03, 0.004, 0.0);
    surface.color = CRUST_COLOR;
}

Surface matter_surface(vec3 place, Hit hit, Cell cell, float pixel) {
    Look look = painted_look(cell.look, cell.paint);
    vec3 normal = hit.normal;
    vec3 fixed_place = place + held_origin;
    bool is_carried = HAS(EFFECT_CARRIED_GRAIN) && look.movement == MOVES_POWDER;
    // A grain's speckle is read from within its own cell, at a spot that its shade picks.
    float own_shade = cell_at(ivec3(place - 0.5 * normal)).shade;
    vec3 speckle = is_carried ? fract(place) + own_shade * vec3(19.0, 31.0, 47.0) : fixed_place;
    float shade = is_carried || look.movement != MOVES_POWDER ? cell.shade
                                                              : 2.0 * billows(fixed_place).w - 1.0;
    vec3 drift = look.movement == MOVES_LIQUID ? vec3(0.0, 0.5 * time, 0.0) : vec3(0.0);
    // A pattern fixed to the world would slide over a body.
    int style = HAS(EFFECT_TEXTURES) && !cell.in_body ? look.texture : TEXTURE_PLAIN;
    Pattern pattern = pattern_at(style, fixed_place + drift, speckle, normal, pixel);

    Surface surface = Surface(place, normal, normal, look.color.rgb, glow_of(cell),
                              saturate(look.gloss + pattern.gloss), look.metallic);
    // Where it has a texture, that does most of the varying.
    surface.color *=
        grain_gain(look, shade * (style > TEXTURE_GRAINY ? 0.4 : 0.8)) * max(pattern.tint, 0.0);
    if (HAS(EFFECT_ROUNDING) && hit.kind == KIND_CRISP) {
        surface.bumped = rounded(place, normal, pixel);
    }
    surface.bumped = normalize(surface.bumped - pattern.bump + normal * dot(pattern.bump, normal));
    if (HAS(EFFECT_CAPS)) {
        surface.color =
            mix(surface.color, look.cap.rgb, look.cap.a * smoothstep(0.55, 0.85, surface.bumped.y));
    }
    if (HAS(EFFECT_AGEING) && look.lifetime == 0.0) {
        surface.color *= mix(0.06, 1.0, smoothstep(0.45, 0.98, cell.life));
    }
    if (HAS(EFFECT_CRUSTS) && style == TEXTURE_CRUSTED) {
        add_crust(surface, cell, pattern.seam);
    } else {
        surface.glow *= look.emissive > 0.0 ? pattern.tint : vec3(0.45 + 0.9 * pattern.seam);
        surface.color /= 1.0 + 2.0 * most(surface.glow);
    }
    surface.color = min(surface.color, 0.92);
    return surface;
}
