/* Sines and cosines from arithmetic alone, since C libraries differ in their last bits. Box2D is
 * given them too, so C++ reads this. */
#ifndef TALUS_BODIES_TURN_H
#define TALUS_BODIES_TURN_H

#include <math.h>

#define TL_PI 3.14159265358979323846

typedef struct Turn {
    double cosine, sine;
} Turn;

/* The same angle, from -pi to pi. */
static inline double tl_wrap_angle(double angle) {
    return angle - 2 * TL_PI * floor(angle / (2 * TL_PI) + 0.5);
}

/* Taylor's series, within an eighth of a turn of the nearest axis. It is good to 1e-11. */
static inline Turn tl_turn(double angle) {
    double quarters = floor(angle * (2 / TL_PI) + 0.5);
    double x = angle - quarters * (TL_PI / 2);
    double s = x * x;
    double sine =
        x *
        (1 + s * (-1.0 / 6 +
                  s * (1.0 / 120 + s * (-1.0 / 5040 + s * (1.0 / 362880 - s * (1.0 / 39916800))))));
    double cosine =
        1 + s * (-0.5 + s * (1.0 / 24 +
                             s * (-1.0 / 720 + s * (1.0 / 40320 + s * (-1.0 / 3628800 +
                                                                       s * (1.0 / 479001600))))));
    const Turn turns[4] = {{cosine, sine}, {-sine, cosine}, {-cosine, -sine}, {sine, -cosine}};
    return turns[(unsigned)(int)quarters % 4];
}

#endif
