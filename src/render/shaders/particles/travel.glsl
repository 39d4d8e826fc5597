// A living particle's turn. It goes from cell to cell, one face at a time, so it cannot pass a wall
// however fast it is, nor slip between two cells that meet at a corner.
#include "particle.glsl"
#include "surroundings.glsl"

// For a cinder, a fleck, a mote and a droplet. They fall more slowly than cells, to be seen.
const vec4 FALL = vec4(260.0, -70.0, 3.0, 460.0); // cells/s²
const vec4 DRAG = vec4(1.3, 2.4, 3.5, 0.8);       // 1/s
const vec4 SWIRL = vec4(0.0, 260.0, 55.0, 0.0);   // cells/s²
const vec4 BOUNCE = vec4(0.45, 0.3, 0.1, 0.2);    // of the speed into a face
const vec4 WEAR = vec4(0.1, 0.1, 0.0, 0.35);      // the life that a bounce costs

const float SKID = 0.75; // of the speed along a face, that a bounce leaves
const float EDDY_CELLS = 14.0;
const float SKIN = 0.01;   // cells; more than a float's step anywhere in the mirror
const int MOST_FACES = 16; // in a turn; a particle that would cross more falls short

vec3 accelerated(Particle particle, float seconds) {
    vec3 up = upward(particle.place);
    vec3 slope = billows((particle.place + held_origin) / EDDY_CELLS + vec3(0.0, 0.0, time)).xyz;
    vec3 eddy = cross(slope, DIMENSIONS == 3 ? vec3(0.58) : vec3(0.0, 0.0, 1.0));
    vec3 push = eddy * by_sort(particle, SWIRL) - up * by_sort(particle, FALL);
    return (particle.velocity + push * AXES * seconds) * exp(-by_sort(particle, DRAG) * seconds);
}

Particle travel(Particle particle, float seconds) {
    particle.velocity = accelerated(particle, seconds);
    particle.straight += seconds;
    ivec3 at = ivec3(floor(particle.place));
    ivec3 struck = at;
    bool is_buried = is_blocked(at);
    for (int face = 0; face < MOST_FACES; face++) {
        vec3 gaps = abs(vec3(at) + step(0.0, particle.velocity) - particle.place);
        vec3 waits = (gaps + 1e-5) / max(abs(particle.velocity), 1e-6);
        float wait = min(least(waits), seconds);
        particle.place += particle.velocity * wait;
        seconds -= wait;
        if (seconds <= 0.0) {
            break;
        }
        vec3 axis = waits.x <= wait   ? vec3(1.0, 0.0, 0.0)
                    : waits.y <= wait ? vec3(0.0, 1.0, 0.0)
                                      : vec3(0.0, 0.0, 1.0);
        ivec3 next = at + ivec3(axis * sign(particle.velocity));
        if (is_blocked(next)) {
            particle.velocity *= mix(vec3(SKID), vec3(-by_sort(particle, BOUNCE)), axis);
            particle.life -= by_sort(particle, WEAR);
            particle.straight = seconds;
            struck = next;
        } else {
            at = next;
        }
    }
    particle.place = clamp(particle.place, vec3(at) + SKIN, vec3(at + 1) - SKIN);
    bool is_drowned = look_of(cell_at(struck).look).movement == MOVES_LIQUID;
    if (is_drowned || is_buried || !is_known(at)) {
        particle.life = 0.0;
    }
    return particle;
}
