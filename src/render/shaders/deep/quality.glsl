// What each quality may spend in a pixel or a probe.

#define BY_QUALITY(low, medium, high, ultra)                                                       \
    (QUALITY == QUALITY_LOW      ? (low)                                                           \
     : QUALITY == QUALITY_MEDIUM ? (medium)                                                        \
     : QUALITY == QUALITY_HIGH   ? (high)                                                          \
                                 : (ultra))

const int MOST_STEPS = 2048;                           // of one walk
const int MOST_CROSSINGS = BY_QUALITY(5, 7, 9, 12);    // into or out of see-through matter
const int ROOT_STEPS = BY_QUALITY(1, 2, 2, 3);         // to find a skin
const int DEPTH_SAMPLES = BY_QUALITY(1, 2, 3, 4);      // of one stretch of liquid
const float GAS_STEP = BY_QUALITY(2.0, 1.5, 1.0, 0.7); // cells
const int MOST_GAS_STEPS = BY_QUALITY(20, 40, 64, 128);
const int PROBE_RAYS = BY_QUALITY(8, 12, 16, 20);
const float LAND_STEP = BY_QUALITY(1.5, 1.0, 0.8, 0.6); // columns of distant land
const int LAND_SHADOW_STEPS = BY_QUALITY(8, 11, 14, 20);
const float LAND_SHADOW_GROWTH = BY_QUALITY(1.8, 1.55, 1.42, 1.28); // from each step to the next
