// What is happening to a cell, as far as it and its neighbours show.
#include "surroundings.glsl"

// Speeds are in cells a step.
struct Stir {
    float speed;
    float impact; // the speed at which it closes on what is ahead
    vec3 normal;  // towards the open
    ivec3 outlet; // an open cell: this one, or one across a face
    bool is_exposed;
};

// From 0 at about 1 bar to 1 at about 20.
float blast_at(Cell cell) {
    return smoothstep(0.3, 0.6, cell.pressure);
}

// From 0 for a cell that only creeps to 1 for one in free fall.
float rush_of(Cell cell) {
    return smoothstep(0.1, 0.8, length(cell.velocity));
}

// A cell stops within a step of touching, which a frame would mostly miss, so this looks ahead.
float impact_of(ivec3 at, vec3 velocity, float roll) {
    const float FURTHEST = 3.0; // cells
    vec3 heading = unit_or_zero(velocity);
    ivec3 ahead = at + ivec3(round(heading * mix(1.0, FURTHEST, roll)));
    vec3 its_velocity = is_known(ahead) ? cell_at(ahead).velocity : vec3(0.0);
    return is_blocked(ahead) ? max(dot(velocity - its_velocity, heading), 0.0) : 0.0;
}

Stir stir_of(ivec3 at, Cell cell, vec4 rolls) {
    Stir stir = Stir(length(cell.velocity), impact_of(at, cell.velocity, rolls.w), vec3(0.0), at,
                     is_known(at) && !holds_obstacle(at));
    vec3 leaning = rolls.xyz - 0.5 + 0.5 * upward(vec3(at));
    float best = stir.is_exposed ? 2.0 : -2.0;
    for (int face = 0; face < 2 * DIMENSIONS; face++) {
        ivec3 across = ivec3(equal(ivec3(face / 2), ivec3(0, 1, 2))) * (face % 2 * 2 - 1);
        if (is_known(at + across) && !holds_obstacle(at + across)) {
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
