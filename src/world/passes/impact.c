#include "world/passes/impact.h"

#include "world/changes/product.h"

#include <math.h>

enum {
    ENERGY_PER_HEAT = 16000, /* mass times speed squared, for one unit of heat */
    MOST_WARMING = 600 * KELVIN,
    EIGHTHS = 8,
};

static const Kind *kind_of(const Impact *impact, const Cell *cell) {
    return &impact->world->tables->kinds[cell->material];
}

static void warm(const Tables *tables, Cell *cell, int64_t energy) {
    int64_t most = tl_heat_hiding(tables, cell->material, MOST_WARMING);
    int64_t heat = energy / ENERGY_PER_HEAT;
    cell->heat = tl_heat_in_range(tables, cell->material, cell->heat + (heat < most ? heat : most));
}

/* An insulator takes no share. */
static void dissipate(Impact *impact, int64_t energy) {
    const Tables *tables = impact->world->tables;
    bool shares = tables->thermal[impact->target.material].words[THERMAL_CONDUCTANCE] != 0;
    warm(tables, impact->flyer, shares ? energy / 2 : energy);
    if (shares) {
        warm(tables, &impact->target, energy / 2);
    }
}

static int16_t in_flight_range(int64_t speed) {
    return (int16_t)(speed < -FLIGHT_LIMIT  ? -FLIGHT_LIMIT
                     : speed > FLIGHT_LIMIT ? FLIGHT_LIMIT
                                            : speed);
}

/* Throws the target sideways at random, at up to `reach`. */
static void scatter_target(Impact *impact, int32_t reach) {
    for (int axis = 0; axis < impact->world->grid.dimensions; axis++) {
        int32_t roll = (int32_t)(tl_mix(impact->dice, (uint32_t)axis) % (uint32_t)(2 * reach + 1));
        if (axis != impact->axis) {
            impact->target.velocity[axis] =
                in_flight_range(impact->target.velocity[axis] + roll - reach);
        }
    }
}

static int bounce_of(const Impact *impact) {
    return tl_max(kind_of(impact, impact->flyer)->traits & TRAIT_BOUNCE,
                  kind_of(impact, &impact->target)->traits & TRAIT_BOUNCE);
}

/* Going through something only drags on it: the two part at half of their closing speed. */
static void collide(Impact *impact, bool goes_through) {
    int16_t *own = &impact->flyer->velocity[impact->axis];
    int16_t *other = &impact->target.velocity[impact->axis];
    int64_t closing = *own - *other;
    if (closing * *own <= 0) {
        return;
    }
    int64_t own_mass = kind_of(impact, impact->flyer)->mass;
    int64_t other_mass = kind_of(impact, &impact->target)->mass;
    int64_t bounce = goes_through ? -EIGHTHS / 2 : bounce_of(impact);
    int64_t parting = closing * (EIGHTHS + bounce) / EIGHTHS;
    *own = in_flight_range(*own - parting * other_mass / (own_mass + other_mass));
    *other = in_flight_range(*other + parting * own_mass / (own_mass + other_mass));
    scatter_target(impact, abs((int32_t)parting) / (goes_through ? 2 : 8));
    int64_t reduced_mass = own_mass * other_mass / (own_mass + other_mass);
    dissipate(impact, reduced_mass * closing * closing * (EIGHTHS * EIGHTHS - bounce * bounce) /
                          (EIGHTHS * EIGHTHS));
}

static void rebound(Impact *impact) {
    int64_t mass = kind_of(impact, impact->flyer)->mass;
    int grip = tl_grip(kind_of(impact, impact->flyer)->traits);
    int bounce = bounce_of(impact);
    int64_t lost = 0;
    for (int axis = 0; axis < AXES; axis++) {
        int64_t before = impact->flyer->velocity[axis];
        int64_t after = axis == impact->axis ? -before * bounce / EIGHTHS
                                             : before * (2 * EIGHTHS - 1 - grip) / (2 * EIGHTHS);
        impact->flyer->velocity[axis] = (int16_t)after;
        lost += mass * (before * before - after * after);
    }
    dissipate(impact, lost);
}

bool tl_impact(Impact *impact) {
    const Kind *flyer = kind_of(impact, impact->flyer);
    const Kind *target = kind_of(impact, &impact->target);
    if (!tl_is_static(target->traits)) {
        bool wades = tl_is_liquid(target->traits) && flyer->mass > target->mass;
        collide(impact, wades);
        return wades;
    }
    int64_t speed = impact->flyer->velocity[impact->axis];
    int64_t spare = flyer->mass * speed * speed - target->hardness;
    if (impact->target.material == MATERIAL_BORDER || target->debris == TALUS_NO_MATERIAL ||
        spare < 0) {
        rebound(impact);
        return false;
    }
    int64_t left = spare / flyer->mass;
    int32_t size = tl_max(1, (int32_t)sqrt((double)left));
    impact->flyer->velocity[impact->axis] = (int16_t)(speed < 0 ? -size : size);
    impact->target = tl_product(impact->world, impact->place, &impact->target, target->debris);
    warm(impact->world->tables, &impact->target, target->hardness);
    if (tl_is_static(kind_of(impact, &impact->target)->traits)) {
        rebound(impact);
        return false;
    }
    collide(impact, true);
    return true;
}
