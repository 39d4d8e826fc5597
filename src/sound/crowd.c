#include "sound/crowd.h"

#include <math.h>

static const float SECTOR_PAN = 0.6f; /* of those at the sides */
static const float LEAST_POWER = 1e-6f;

void crowds_add(Crowd crowds[SECTORS], float count, Placing placing, float pitch) {
    const float aside = fminf(fabsf(placing.pan) / SECTOR_PAN, 1);
    const float shares[SECTORS] = {placing.pan < 0 ? aside : 0, 1 - aside,
                                   placing.pan < 0 ? 0 : aside};
    for (int sector = 0; sector < SECTORS; sector++) {
        const float power = count * shares[sector] * placing.gain * placing.gain;
        if (power < LEAST_POWER) {
            continue;
        }
        Crowd *crowd = &crowds[sector];
        crowd->power += power;
        crowd->gain += power * placing.gain;
        crowd->pan += power * placing.pan;
        crowd->cutoff += power * placing.cutoff;
        crowd->pitch += power * pitch;
    }
}

void crowd_fade(Crowd *crowd, float kept) {
    kept = crowd->power * kept < LEAST_POWER ? 0 : kept;
    *crowd = (Crowd){crowd->power * kept, crowd->gain * kept, crowd->pan * kept,
                     crowd->cutoff * kept, crowd->pitch * kept};
}

Placing crowd_placing(const Crowd *crowd) {
    return (Placing){crowd->gain / crowd->power, crowd->pan / crowd->power,
                     crowd->cutoff / crowd->power};
}

float crowd_count(const Crowd *crowd) {
    const float gain = crowd->gain / crowd->power;
    return crowd->power / (gain * gain);
}
