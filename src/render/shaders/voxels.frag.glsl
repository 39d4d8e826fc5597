#version 300 es
// A 3D world as lit voxels, standing in an open room. A ray walks from cell to cell, leaping where
// the clearance texture shows empty space, and gathers see-through matter as a veil over the first
// opaque cell. Lengths are cells. Light is summed on squared colours, which is close to linear.
precision highp float;
precision highp sampler3D;

uniform sampler3D cells;     // straight alpha
uniform sampler3D clearance; // see clearance.h
uniform vec3 size;
uniform vec3 filled_low, filled_high; // a box around all matter
uniform vec3 eye, forward;
uniform vec3 across, upward; // the picture's width and height, at a distance of 1
uniform vec2 pixel;          // as a share of the picture
uniform vec3 backdrop;

out vec4 result;

const float BRICK_SIDE = 4.0;
const int MOST_STEPS = 1024;
const float OPAQUE = 0.98;      // alpha
const float DARK = 0.03;        // a ray that lets less light through has ended
const float THICKNESS = 0.085;  // of one see-through cell, at an alpha of 1
const float GRID_SPACING = 16.0;
const vec3 SUN = normalize(vec3(-0.58, 0.68, 0.45));
const vec3 SUN_LIGHT = vec3(0.88, 0.81, 0.70);
const vec3 SKY_LIGHT = vec3(0.33, 0.32, 0.42);
const vec3 GROUND_LIGHT = vec3(0.20, 0.18, 0.17);
const vec3 FLOOR_COLOR = vec3(0.046, 0.050, 0.062);
const vec3 WALL_COLOR = vec3(0.0105, 0.0135, 0.0225);

struct Walk {
    vec3 origin, direction, inverse;
    float at, end; // distances along the ray
    vec3 cell;
    vec3 face; // 1 on the axis along which the cell was entered
};

float least(vec3 v) {
    return min(v.x, min(v.y, v.z));
}

// Marks the axis on which `v` is least: exactly one, even in a tie.
vec3 least_axis(vec3 v) {
    return v.x <= min(v.y, v.z) ? vec3(1, 0, 0) : v.y <= v.z ? vec3(0, 1, 0) : vec3(0, 0, 1);
}

Walk start_walk(vec3 origin, vec3 direction, vec3 low, vec3 high) {
    Walk walk;
    walk.origin = origin;
    walk.direction = mix(direction, vec3(1e-6), lessThan(abs(direction), vec3(1e-6)));
    walk.inverse = 1.0 / walk.direction;
    vec3 to_low = (low - origin) * walk.inverse;
    vec3 to_high = (high - origin) * walk.inverse;
    vec3 entries = min(to_low, to_high);
    walk.at = max(-least(-entries), 0.0);
    walk.end = least(max(to_low, to_high)) - 1e-3;
    walk.cell = clamp(floor(origin + walk.direction * walk.at), low, high - 1.0);
    walk.face = least_axis(-entries);
    return walk;
}

vec4 cell_color(Walk walk) {
    return texelFetch(cells, ivec3(clamp(walk.cell, vec3(0.0), size - 1.0)), 0);
}

// Leaves the cell, or the whole empty cube around it. Returns the distance covered.
float advance(inout Walk walk) {
    vec3 brick = floor(clamp(walk.cell, vec3(0.0), size - 1.0) / BRICK_SIDE);
    float room = floor(texelFetch(clearance, ivec3(brick), 0).r * 255.0 + 0.5);
    vec3 low = room > 0.0 ? (brick - room + 1.0) * BRICK_SIDE : walk.cell;
    vec3 high = room > 0.0 ? (brick + room) * BRICK_SIDE : walk.cell + 1.0;
    vec3 ahead = step(0.0, walk.direction);
    vec3 exits = (mix(low, high, ahead) - walk.origin) * walk.inverse;
    float covered = max(least(exits) - walk.at, 0.0);
    walk.at += covered;
    walk.face = least_axis(exits);
    vec3 within = clamp(floor(walk.origin + walk.direction * walk.at), low, high - 1.0);
    walk.cell = mix(within, mix(low - 1.0, high, ahead), walk.face);
    return covered;
}

// The share of light that a stretch of see-through matter stops.
float absorbed(float alpha, float stretch) {
    return min(alpha * THICKNESS * stretch, 1.0);
}

float sunlight(vec3 place) {
    Walk walk = start_walk(place, SUN, filled_low, filled_high);
    float light = 1.0;
    for (int count = 0; count < MOST_STEPS && walk.at < walk.end && light > DARK; count++) {
        float alpha = cell_color(walk).a;
        light *= alpha > OPAQUE ? 0.0 : 1.0 - absorbed(alpha, advance(walk));
    }
    return light;
}

// How much matter is around a place, 0 to 1, smoothed by the texture filter.
float matter(vec3 place) {
    vec3 inside = clamp(min(place, size - place) + 0.5, 0.0, 1.0);
    return textureLod(cells, place / size, 0.0).a * inside.x * inside.z;
}

// Lights a cell's face. Samples at the corners of a tetrahedron give both the slope of the
// surroundings, which calms the staircase of a pile, and how much of the sky they hide.
vec3 light_on(vec3 place, vec3 face_normal, out vec3 normal) {
    const vec2 REACH = vec2(1.0, -1.0);
    vec3 center = place + face_normal * 0.5;
    vec4 near = vec4(matter(center + 1.5 * REACH.xyy), matter(center + 1.5 * REACH.yyx),
                     matter(center + 1.5 * REACH.yxy), matter(center + 1.5 * REACH.xxx));
    vec3 slope = near.x * REACH.xyy + near.y * REACH.yyx + near.z * REACH.yxy + near.w * REACH.xxx;
    normal = normalize(face_normal - 0.8 * slope);
    float crease = 1.0 - 0.45 * matter(center);
    float hollow = 1.0 - clamp(dot(near, vec4(0.25)) - 0.5, 0.0, 0.5);
    vec3 ambient = mix(GROUND_LIGHT, SKY_LIGHT, 0.5 + 0.5 * normal.y);
    // Starting a little way out keeps each step of a slope from shading the next.
    float sun = max(dot(normal, SUN), 0.0);
    sun *= sun > 0.0 ? sunlight(place + face_normal * 0.02 + normal * 0.9) : 0.0;
    return crease * (ambient * hollow + SUN_LIGHT * sun);
}

// Lines on a plane, about a pixel wide wherever they are.
float grid(vec3 place, vec3 face, float pixel_size) {
    vec3 to_line = abs(fract(place / GRID_SPACING + 0.5) - 0.5) * GRID_SPACING + face * 1e3;
    return clamp(1.0 - least(to_line) / pixel_size, 0.0, 1.0) * min(1.0, 0.4 / pixel_size);
}

// What lies behind all matter: the floor, the two far walls, or nothing. The floor is returned
// unlit, with its place, so that one piece of code lights it and the cells.
vec3 room_color(vec3 direction, out vec3 place, out bool is_floor) {
    Walk walk = start_walk(eye, direction, vec3(0.0), size);
    vec3 face = least_axis((size * step(0.0, walk.direction) - eye) * walk.inverse);
    place = eye + direction * walk.end;
    is_floor = walk.at < walk.end && face.y > 0.0 && direction.y < 0.0;
    float lines = grid(place, face, walk.end * length(upward) * pixel.y * 1.2);
    if (is_floor) {
        return FLOOR_COLOR * (1.0 + 0.5 * lines);
    }
    float wall = walk.at < walk.end && face.y == 0.0 ? 1.0 - 0.75 * place.y / size.y : 0.0;
    return mix(backdrop * backdrop, WALL_COLOR * (1.0 + 0.35 * face.z + 1.1 * lines), wall);
}

struct Sight {
    vec3 veil;     // the unlit colour of the see-through matter, premultiplied
    float through; // the share of what lies behind it that is seen
    Walk surface;  // where the veil begins
    float surface_alpha;
    Walk solid;       // the first opaque cell
    vec4 solid_color; // its alpha is 0 if there is none
};

Sight look(vec3 direction) {
    Walk walk = start_walk(eye, direction, filled_low, filled_high);
    Sight sight = Sight(vec3(0.0), 1.0, walk, 0.0, walk, vec4(0.0));
    for (int count = 0; count < MOST_STEPS && walk.at < walk.end && sight.through > DARK; count++) {
        vec4 color = cell_color(walk);
        if (color.a > OPAQUE) {
            sight.solid_color = color;
            break;
        }
        // The first face counts for more than its depth, so that a lone drop or wisp shows.
        float skin = 0.0;
        if (sight.surface_alpha == 0.0) {
            sight.surface.at = walk.at;
            sight.surface.face = walk.face;
            sight.surface_alpha = color.a;
            skin = 0.42 * color.a * color.a;
        }
        float stopped = sight.through * min(skin + absorbed(color.a, advance(walk)), 1.0);
        // Less light reaches the deeper parts.
        sight.veil += stopped * color.rgb * color.rgb * (0.25 + 0.75 * sight.through);
        sight.through -= stopped;
    }
    sight.solid = walk;
    sight.through = max(sight.through - DARK, 0.0) / (1.0 - DARK);
    return sight;
}

vec3 lit_veil(Sight sight, vec3 direction) {
    vec3 normal;
    vec3 light = light_on(eye + direction * sight.surface.at,
                          -sight.surface.face * sign(direction), normal);
    float dense = sight.surface_alpha * sight.surface_alpha;
    float grazing = pow(1.0 - abs(dot(normal, direction)), 4.0);
    return sight.veil * mix(vec3(0.9), light + 0.15, dense) + 0.25 * dense * grazing * SKY_LIGHT;
}

void main() {
    vec2 picture = gl_FragCoord.xy * pixel - 0.5;
    vec3 direction = normalize(forward + picture.x * across + picture.y * upward);
    Sight sight = look(direction);

    vec3 place;
    bool is_lit;
    vec3 color = room_color(direction, place, is_lit);
    vec3 face_normal = vec3(0.0, 1.0, 0.0);
    if (sight.solid_color.a > 0.0) {
        color = sight.solid_color.rgb * sight.solid_color.rgb;
        place = eye + direction * sight.solid.at;
        face_normal = -sight.solid.face * sign(direction);
        is_lit = true;
    }
    if (is_lit && sight.through > 0.0) {
        vec3 normal;
        color *= light_on(place, face_normal, normal);
    }
    color *= sight.through;
    if (sight.surface_alpha > 0.0) {
        color += lit_veil(sight, direction);
    }
    // Half a level of noise breaks up the bands in dark gradients.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
    result = vec4(sqrt(color) + dither / 255.0, 1.0);
}
