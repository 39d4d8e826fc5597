// A dead particle picks a cell of one site. Each cell has a rate, in particles a second, and the
// chance of a birth is that rate times the cells and seconds that the pick stands for. So births
// depend on neither the frame rate nor the pool's size, until they slow down as the pool fills.
#include "particle.glsl"
#include "stir.glsl"

uniform usampler2D sites;
uniform int site_count, site_stride;

// Particles a second from a cell: when it hits, when it rushes, and when it does so in a blast.
const vec3 HOT_RATES = vec3(70.0, 2.5, 20.0);
const vec3 LIQUID_RATES = vec3(160.0, 0.5, 20.0);
const vec3 POWDER_RATES = vec3(130.0, 0.2, 25.0);
// And from a flame, a flame in a blast, and static matter that burns.
const float FLAME_RATE = DIMENSIONS == 3 ? 0.06 : 0.15;
const float FIREBALL_RATE = 7.0;
const float FUEL_RATE = 0.4;
const float HIGHEST_RATE = LIQUID_RATES.x;
// One sees through many cells at once in 3D, so each must give less.
const float RATE_SCALE = DIMENSIONS == 3 ? 0.5 : 1.0;

const float MIST_SHARE = 0.2;       // of what a liquid throws
const float GLOWING_KELVIN = 950.0; // cooler matter throws no cinders
const int MOST_GLANCES = 6 << QUALITY;

// From 0 to 1, in steps far finer than those of one die.
float fine(vec3 rolls) {
    return dot(rolls - 0.5 / 256.0, vec3(1.0, 1.0 / 256.0, 1.0 / 65536.0));
}

int sort_from(Cell cell, Look look, float roll) {
    if (cell.kelvin > GLOWING_KELVIN) {
        bool is_loose = look.movement == MOVES_POWDER || look.movement == MOVES_LIQUID;
        return is_loose || blast_at(cell) > roll ? HOT_SPECK : FLECK;
    }
    return look.movement == MOVES_LIQUID && roll > MIST_SHARE ? DROPLET : MOTE;
}

// Nothing that is still gives any, unless it burns.
float rate_of(Cell cell, Look look, Stir stir) {
    bool is_hot = cell.kelvin > GLOWING_KELVIN;
    if (look.movement == MOVES_POWDER || look.movement == MOVES_LIQUID) {
        vec3 rates = is_hot                          ? HOT_RATES
                     : look.movement == MOVES_LIQUID ? LIQUID_RATES
                                                     : POWDER_RATES;
        float hit = smoothstep(0.2, 0.8, stir.impact);
        return rush_of(cell) * dot(rates, vec3(hit, 1.0, blast_at(cell)));
    }
    float burning = look.movement == MOVES_GAS
                        ? look.emissive * mix(FLAME_RATE, FIREBALL_RATE, blast_at(cell))
                        : FUEL_RATE * float(look.movement == MOVES_STATIC && look.lifetime == 0.0 &&
                                            cell.life < 1.0);
    return is_hot ? burning : 0.0;
}

// A guess at a cell's rate from its texel alone, which is above 0 wherever the rate is.
float promise_of(Cell cell) {
    float burning =
        cell.kelvin > GLOWING_KELVIN ? mix(FUEL_RATE, FIREBALL_RATE, blast_at(cell)) : 0.0;
    return cell.look == 0 ? 0.0 : burning + 0.25 * HIGHEST_RATE * rush_of(cell);
}

// Few cells have any rate, and a chance cannot pass 1. So it glances at several and keeps one, by
// their promise. Returns the rate's multiplier: the seconds of cells that this one stands for.
float pick_cell(ivec3 seed, float seconds, out ivec3 picked) {
    int index = min(int(fine(dice(seed).xyz) * float(site_count)), site_count - 1);
    int row_length = textureSize(sites, 0).x;
    ivec4 site = ivec4(texelFetch(sites, ivec2(index % row_length, index / row_length), 0));
    vec3 size = vec3((ivec3(site.w, site.w >> 4, site.w >> 8) & 15) + 1);
    ivec2 pool = textureSize(pool_places, 0);
    float weight = RATE_SCALE * seconds * size.x * size.y * size.z *
                   float(site_count * site_stride) / float(pool.x * pool.y);
    int glances = clamp(int(ceil(weight * HIGHEST_RATE)), 1, MOST_GLANCES);
    float total = 0.0;
    float kept = 1.0;
    picked = site.xyz;
    for (int glance = 1; glance <= glances; glance++) {
        vec4 rolls = dice(seed - ivec3(0, 0, glance));
        ivec3 at = site.xyz + ivec3(rolls.xyz * size);
        float promise = promise_of(cell_at(at));
        total += promise;
        if (rolls.w * total < promise) {
            picked = at;
            kept = promise;
        }
    }
    return weight * total / (kept * float(glances));
}

// Cells a second. What hits is thrown back and aside; what does not keeps some of its own way.
vec3 launch(Particle born, Cell cell, Stir stir, vec4 rolls) {
    const vec4 KEPT = vec4(0.6, 0.5, 0.25, 0.6);       // of the cell's velocity
    const vec4 REBOUND = vec4(0.8, 0.0, 0.4, 0.8);     // of its impact
    const vec4 SCATTER = vec4(60.0, 14.0, 14.0, 45.0); // cells a second
    const float BLAST_SPEED = 260.0;                   // the same
    const float THROW = DIMENSIONS == 3 ? 0.65 : 1.0;  // 3D worlds are fewer cells across
    const float STEPS_A_SECOND = 240.0;
    vec3 any_way = unit_or_zero((rolls.xyz - 0.5) * AXES);
    vec3 back = unit_or_zero(0.9 * any_way + 0.4 * stir.normal - 0.8 * unit_or_zero(cell.velocity));
    float vigour = mix(0.35, 1.0, rolls.w * rolls.w);
    float stopped = saturate(2.0 * stir.impact / max(stir.speed, 0.01));
    vec3 kept = cell.velocity * (1.0 - stopped) * by_sort(born, KEPT);
    vec3 rebound = back * min(stir.impact, 1.0) * vigour * by_sort(born, REBOUND);
    vec3 scatter = (any_way + 0.6 * stir.normal) * vigour;
    scatter *= by_sort(born, SCATTER) + BLAST_SPEED * blast_at(cell);
    return STEPS_A_SECOND * kept + THROW * (STEPS_A_SECOND * rebound + scatter);
}

// `seed` must differ for each slot and turn, and have 0 for its z.
Particle try_birth(ivec3 seed, float seconds) {
    ivec3 at;
    float weight = pick_cell(seed, seconds, at);
    Cell cell = cell_at(at);
    Look look = look_of(cell.look);
    Stir stir = stir_of(at, cell, dice(seed + ivec3(0, 0, 1)));
    vec4 fate = dice(seed + ivec3(0, 0, 2));
    if (!stir.is_exposed || fine(fate.xyz) >= weight * rate_of(cell, look, stir)) {
        return NO_PARTICLE;
    }
    vec4 rolls = dice(seed + ivec3(0, 0, 3));
    vec3 place = vec3(stir.outlet) + 0.5 + 0.9 * (rolls.xyz - 0.5) * AXES;
    Particle born = Particle(place, 1.0, vec3(0.0), 0.0, sort_from(cell, look, fate.w), cell.look,
                             cell.kelvin, rolls.w);
    born.velocity = launch(born, cell, stir, dice(seed + ivec3(0, 0, 4)));
    return born;
}
