/* Two cells meet along one axis and trade momentum. */
#ifndef TALUS_RULES_COLLIDE_H
#define TALUS_RULES_COLLIDE_H

#include "rules/mover.h"

/* The speed that each side gives up. */
RECORD(Recoil) {
    lane a;
    lane b;
};

/* The part of a collision, in 128ths, that falls to a: the lighter gives way more. Weight is
 * close to the logarithm of mass, so a difference stands in for the ratio. */
RULE lane recoil_share(Mover a, Mover b) {
    lane share = each(64) + within(weight(b) - weight(a), 48);
    return choose(is_heavy(a), choose(is_heavy(b), share, each(128)), each(0));
}

/* The share of the closing speed that comes back, in eighths. Static matter has none of its own. */
RULE lane bounciness(Mover a, Mover b) {
    return max(a.traits & each(TRAIT_BOUNCE), b.traits & each(TRAIT_BOUNCE));
}

/* `closing` is not negative, so a mirrored collision rounds the same way. */
RULE Recoil collide(lane closing, lane share, lane bounce) {
    lane parting = closing + ((closing * bounce) >> 3);
    Recoil recoil;
    recoil.a = mul_high(parting << 3, share << 6);
    recoil.b = mul_high(parting << 3, (each(128) - share) << 6);
    return recoil;
}

#endif
