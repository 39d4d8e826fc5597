// A dead particle tries one cell of one site. Each cell has a rate, in particles a second, and the
// chance of a birth is that rate times the cells and seconds that the try stands for. So births do
// not depend on the frame rate or the pool's size, until they slow down as the pool fills.
#include "particle.glsl"
#include "surroundings.glsl"

uniform usampler2D sites;
uniform int site_count, site_stride;

const float FULL_SPEED = 240.0;     // cells a second, at a cell a step
const float GLOWING_KELVIN = 950.0; // cooler matter throws no cinders
const float MIST_SHARE = 0.1;       // of what a liquid throws
const float LONGEST_LOOK_AHEAD = 3.0; // cells

// A ray in 3D passes many more cells of a surface than one, so each must give less.
const float RATE_SCALE = DIMENSIONS == 3 ? 0.2 : 1.0;

// What is happening to a cell. Speeds are in cells a step.
struct Stir {
    float speed;
    float impact; // the speed at which it closes on what is ahead
    float blast;  // 0 to 1
    vec3 normal;  // towards the open
    ivec3 outlet; // an open cell: this one, or one across a face
    bool is_exposed;
};

// From 0 to 1, in steps far finer than those of one die.
float fine(vec3 rolls) {
    return dot(rolls - 0.5 / 256.0, vec3(1.0, 1.0 / 256.0, 1.0 / 65536.0));
}

float impact_of(ivec3 at, vec3 velocity, float reach) {
    vec3 heading = unit_or_zero(velocity);
    ivec3 ahead = at + ivec3(round(heading * mix(1.0, LONGEST_LOOK_AHEAD, reach)));
    vec3 its_velocity = is_held(ahead) ? cell_at(ahead).velocity : vec3(0.0);
    return is_blocked(ahead) ? max(dot(velocity - its_velocity, heading), 0.0) : 0.0;
}

Stir stir_of(ivec3 at, Cell cell, vec4 rolls) {
    Stir stir = Stir(length(cell.velocity), impact_of(at, cell.velocity, rolls.w),
                     smoothstep(0.3, 0.6, cell.pressure), vec3(0.0), at, !is_blocked(at));
    vec3 leaning = rolls.xyz - 0.5 + 0.5 * upward(vec3(at));
    float best = stir.is_exposed ? 2.0 : -2.0;
    for (int face = 0; face < 2 * DIMENSIONS; face++) {
        ivec3 across = ivec3(equal(ivec3(face / 2), ivec3(0, 1, 2))) * (face % 2 * 2 - 1);
        if (is_held(at + across) && !holds_obstacle(at + across)) {
            float favour = dot(leaning, vec3(across));
            stir.outlet = favour > best ? at + across : stir.outlet;
            stir.normal += vec3(across);
            stir.is_exposed = true;
            best = max(best, favour);
        }
    }
    stir.normal = unit_or_zero(stir.normal);
    return stir;
}

int sort_from(Cell cell, Look look, Stir stir, float roll) {
    if (cell.kelvin > GLOWING_KELVIN) {
        bool is_loose = look.movement == MOVES_POWDER || look.movement == MOVES_LIQUID;
        return is_loose || stir.blast > 0.2 ? CINDER : FLECK;
    }
    return look.movement == MOVES_LIQUID && roll > MIST_SHARE ? DROPLET : MOTE;
}

// Particles a second. Nothing that is still gives any, unless it burns.
float rate_of(int sort, Cell cell, Look look, Stir stir) {
    float hit = smoothstep(0.2, 0.8, stir.impact);
    float rush = smoothstep(0.1, 0.8, stir.speed);
    if (look.movement == MOVES_GAS) {
        return sort == MOTE ? 0.0 : look.emissive * (0.12 + 12.0 * stir.blast);
    }
    if (look.movement == MOVES_STATIC) {
        return sort == FLECK && cell.life < 1.0 ? 0.4 : 0.0;
    }
    if (look.movement == MOVES_RAY) {
        return 0.0;
    }
    return sort == CINDER    ? 110.0 * hit + rush * (2.5 + 20.0 * stir.blast)
           : look.movement == MOVES_LIQUID ? 200.0 * hit + rush * (0.6 + 20.0 * stir.blast)
                             : 80.0 * hit + rush * (0.1 + 12.0 * stir.blast);
}

// Cells a second. What hits is thrown back and aside; what does not keeps some of its own way.
vec3 launch(Particle born, Cell cell, Stir stir, vec4 rolls) {
    const vec4 KEPT = vec4(0.6, 0.5, 0.25, 0.6);
    const vec4 REBOUND = vec4(0.8, 0.0, 0.4, 0.8);
    const vec4 SCATTER = vec4(60.0, 14.0, 14.0, 45.0); // cells a second
    const float BLAST_SPEED = 260.0;
    vec3 any_way = unit_or_zero((rolls.xyz - 0.5) * AXES);
    vec3 back = unit_or_zero(0.9 * any_way + 0.4 * stir.normal - 0.8 * unit_or_zero(cell.velocity));
    float vigour = mix(0.35, 1.0, rolls.w * rolls.w);
    float hit = saturate(2.0 * stir.impact / max(stir.speed, 0.01));
    vec3 kept = cell.velocity * (1.0 - hit) * by_sort(born, KEPT);
    vec3 rebound = back * min(stir.impact, 1.0) * vigour * by_sort(born, REBOUND);
    vec3 scatter = (any_way + 0.6 * stir.normal) * vigour;
    return FULL_SPEED * (kept + rebound) +
           scatter * (by_sort(born, SCATTER) + BLAST_SPEED * stir.blast);
}

// `seed` must differ for each slot and turn, and have 0 for its z.
Particle try_birth(ivec3 seed, float seconds) {
    int index = min(int(fine(dice(seed).xyz) * float(site_count)), site_count - 1);
    int row_length = textureSize(sites, 0).x;
    ivec4 site = ivec4(texelFetch(sites, ivec2(index % row_length, index / row_length), 0));
    vec3 size = vec3((ivec3(site.w, site.w >> 4, site.w >> 8) & 15) + 1);
    ivec3 at = site.xyz + ivec3(dice(seed + ivec3(0, 0, 1)).xyz * size);
    Cell cell = cell_at(at);
    Look look = look_of(cell.look);
    Stir stir = stir_of(at, cell, dice(seed + ivec3(0, 0, 2)));
    int sort = sort_from(cell, look, stir, dice(seed).w);

    ivec2 pool = textureSize(pool_places, 0);
    float cells_a_try =
        size.x * size.y * size.z * float(site_count * site_stride) / float(pool.x * pool.y);
    float chance = RATE_SCALE * rate_of(sort, cell, look, stir) * cells_a_try * seconds;
    if (cell.look == 0 || !stir.is_exposed || fine(dice(seed + ivec3(0, 0, 3)).xyz) >= chance) {
        return NO_PARTICLE;
    }
    vec4 rolls = dice(seed + ivec3(0, 0, 4));
    vec3 place = vec3(stir.outlet) + 0.5 + 0.9 * (rolls.xyz - 0.5) * AXES;
    Particle born = Particle(place, 1.0, vec3(0.0), 0.0, sort, cell.look, cell.kelvin, rolls.w);
    born.velocity = launch(born, cell, stir, dice(seed + ivec3(0, 0, 5)));
    return born;
}
