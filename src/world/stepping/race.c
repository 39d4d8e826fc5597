#include "world/stepping/race.h"

/* These frames of a lap are not counted: they pay for moving the cells and compiling shaders. */
enum { WARM_UP_FRAMES = 4 };

/* A cheaper frame is not worth a driver. */
static const double LEAST_COST = 0.002;
/* The GPU has the picture to draw as well, so it must win clearly. */
static const double HANDICAP = 1.25;

static void end_lap(Race *race, double cost) {
    if (race->trying) {
        double gpu = race->on_gpu ? cost : race->cost;
        double processor = race->on_gpu ? race->cost : cost;
        race->on_gpu = processor > LEAST_COST && gpu * HANDICAP < processor;
        race->cost = race->on_gpu ? gpu : processor;
        race->trying = false;
        return;
    }
    bool grew = cost > 2 * race->cost;
    if (race->on_gpu ? grew || cost < race->cost / 2 : grew && cost > LEAST_COST) {
        race->on_gpu = !race->on_gpu;
        race->cost = cost;
        race->trying = true;
    }
}

bool tl_race_note(Race *race, double seconds) {
    race->seconds += race->frames >= WARM_UP_FRAMES ? seconds : 0;
    if (++race->frames == LAP_FRAMES) {
        end_lap(race, race->seconds / (LAP_FRAMES - WARM_UP_FRAMES));
        race->frames = 0;
        race->seconds = 0;
    }
    return race->on_gpu;
}
