// The data views. Matter is a surface in its legend's colour, shaded just enough to read its shape;
// air and gas are a mist that thickens as they depart from calm. In the X-ray view all is mist.
#include "matter.glsl"
#include "measure.glsl"
#include "pixel.glsl"
#include "view.glsl"

const float MIST_STEP = BY_QUALITY(3.0, 2.0, 1.5, 1.0);      // cells
const float MIST_DENSITY = VIEW == VIEW_XRAY ? 0.035 : 0.06; // for each cell, at an alpha of 1
const float BORDER_OPACITY = 0.16; // where one material meets another, in the X-ray view

vec3 floor_color(vec3 direction) {
    float away = ground_distance(eye, direction);
    vec3 place = eye + direction * away;
    float line = grid_line(place, footprint(away));
    return DATA_BACKDROP *
           (!HAS_LAND && is_inside(vec3(place.x, 0.5, place.z)) ? 2.0 + 2.5 * line : 1.0);
}

// A level surface has exactly its legend's colour.
vec3 matter_color(Hit hit, vec3 place) {
    Cell cell = cell_behind(place, hit.normal, hit.kind);
#if VIEW == VIEW_PRESSURE
    // Static matter has no pressure, so it shows what presses on it.
    float outside = cell_at(ivec3(place + 0.9 * hit.normal)).pressure;
    cell.pressure = abs(outside) > abs(cell.pressure) ? outside : cell.pressure;
#endif
    float shade = 0.55 + 0.45 * hit.normal.y + dot(hit.normal.xz, vec2(-0.2, 0.2));
    return measure(cell).rgb * shade * min(unoccluded(place, hit.normal), 1.0);
}

void main() {
    vec3 direction = view_direction();
    vec3 behind = floor_color(direction);
    float away = FAR;
#if VIEW == VIEW_XRAY
    Walk walk = start_walk(eye, direction);
#else
    Walk walk = walk_within(eye, direction, vec3(0.0), held_size);
    Hit hit = march(eye, direction, KIND_AIR);
    if (hit.kind != BEYOND) {
        away = hit.at;
        walk.end = min(walk.end, away);
        behind = matter_color(hit, eye + direction * away);
    }
#endif
    vec3 light = vec3(0.0);
    float through = 1.0;
    int last_look = 0;
    float at = walk.at + MIST_STEP * pixel_luck().w;
    for (int count = 0; count < MOST_STEPS && at < walk.end && through > 0.01;
         count++, at += MIST_STEP) {
        Cell cell = cell_at(ivec3(eye + direction * at));
        vec4 mist = measure(cell);
        float stopped =
            through *
            (1.0 - exp(-MIST_DENSITY * MIST_STEP * mist.a * (VIEW == VIEW_XRAY ? 1.0 : mist.a)));
        if (VIEW == VIEW_XRAY && cell.look != last_look) {
            stopped += (through - stopped) * BORDER_OPACITY * saturate(4.0 * mist.a);
        }
        last_look = cell.look;
        light += stopped * mist.rgb;
        through -= stopped;
    }
    put_pixel(light + through * behind, HAS_LAND ? away : min(away, max(walk.end, 1.0)));
}
