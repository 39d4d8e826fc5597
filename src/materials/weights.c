#include "materials/weights.h"

#include "base/bits.h"
#include "rules/words.h"

#include <math.h>

typedef struct Band {
    bool gases;
    int lightest, heaviest;
    double lightest_density; /* kg/m³ */
    double weights_per_doubling;
} Band;

/* The C library's log2 may round differently from one platform to the next. */
static double rough_log2(double value) {
    int exponent = 0;
    double rest = 2 * frexp(value, &exponent) - 1;
    return exponent - 1 + rest + rest * (1 - rest) / 3;
}

static bool in_band(const Material *material, const Band *band) {
    return material->movement != TALUS_STATIC && material->movement != TALUS_RAY &&
           (material->movement == TALUS_GAS) == band->gases;
}

/* Lists the band's distinct densities in rising order. */
static int list_densities(const Pack *pack, const Band *band, double *densities) {
    for (int count = 0;; count++) {
        double next = INFINITY;
        for (int index = 0; index < pack->material_count; index++) {
            const Material *material = &pack->materials[index];
            if (in_band(material, band) &&
                (count == 0 || material->density > densities[count - 1])) {
                next = fmin(next, material->density);
            }
        }
        if (isinf(next)) {
            return count;
        }
        densities[count] = next;
    }
}

static void assign_band(const Pack *pack, const Band *band, uint8_t *weights) {
    double densities[TALUS_MAX_MATERIALS + 1];
    int count = list_densities(pack, band, densities);
    int gap = count <= band->heaviest - band->lightest + 1 ? 1 : 0;
    int weight = band->lightest - gap;
    for (int rank = 0; rank < count; rank++) {
        double doublings = rough_log2(densities[rank] / band->lightest_density);
        int natural = band->lightest + (int)(doublings * band->weights_per_doubling);
        weight = tl_clamp(natural, weight + gap, band->heaviest - gap * (count - 1 - rank));
        for (int index = 0; index < pack->material_count; index++) {
            const Material *material = &pack->materials[index];
            if (in_band(material, band) && material->density == densities[rank]) {
                weights[index] = (uint8_t)weight;
            }
        }
    }
}

void tl_assign_weights(const Pack *pack, uint8_t *weights) {
    static const Band gases = {true, 1, HEAVIEST_GAS, 0.04, 6};
    static const Band heavy = {false, HEAVIEST_GAS + 1, HEAVIEST, 100, 24};
    for (int index = 0; index < pack->material_count; index++) {
        weights[index] = 0;
    }
    assign_band(pack, &gases, weights);
    assign_band(pack, &heavy, weights);
}
