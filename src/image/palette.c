#include "image/palette.h"

#include <math.h>
#include <stdlib.h>

typedef struct Shade {
    double rgb[3];
    double weight;
    uint16_t bin;
} Shade;

/* A run of shades that will share one colour. */
typedef struct Group {
    Shade *shades;
    int count;
    double mean[3];
    int widest_channel;
    double spread; /* the weighted squared error along that channel */
} Group;

static Group measure_group(Shade *shades, int count) {
    Group group = {.shades = shades, .count = count};
    for (int channel = 0; channel < 3; channel++) {
        double weight = 0;
        double sum = 0;
        double squares = 0;
        for (const Shade *shade = shades; shade < shades + count; shade++) {
            weight += shade->weight;
            sum += shade->weight * shade->rgb[channel];
            squares += shade->weight * shade->rgb[channel] * shade->rgb[channel];
        }
        group.mean[channel] = sum / weight;
        double spread = squares - sum * group.mean[channel];
        if (count > 1 && spread > group.spread) {
            group.spread = spread;
            group.widest_channel = channel;
        }
    }
    return group;
}

/* Cuts a group at the mean of its widest channel, and returns the upper part. */
static Group split_group(Group *group) {
    Shade *shades = group->shades;
    int channel = group->widest_channel;
    int count = group->count;
    int lower = 0;
    for (int i = 0; i < count; i++) {
        if (shades[i].rgb[channel] < group->mean[channel]) {
            Shade moved = shades[i];
            shades[i] = shades[lower];
            shades[lower++] = moved;
        }
    }
    if (lower == 0 || lower == count) { /* only rounding can leave a side empty */
        lower = count / 2;
    }
    *group = measure_group(shades, lower);
    return measure_group(shades + lower, count - lower);
}

static void cut_into_colors(Palette *palette, Shade *shades, int count) {
    Group groups[PALETTE_COLORS] = {measure_group(shades, count)};
    for (palette->count = 1; palette->count < PALETTE_COLORS; palette->count++) {
        Group *worst = groups;
        for (Group *group = groups; group < groups + palette->count; group++) {
            worst = group->spread > worst->spread ? group : worst;
        }
        if (worst->spread <= 0) {
            break;
        }
        groups[palette->count] = split_group(worst);
    }
    for (int index = 0; index < palette->count; index++) {
        for (int channel = 0; channel < 3; channel++) {
            palette->colors[index][channel] = (uint8_t)lround(groups[index].mean[channel]);
        }
    }
}

static uint8_t nearest_color(const Palette *palette, const double rgb[3]) {
    int nearest = 0;
    double nearest_distance = INFINITY;
    for (int index = 0; index < palette->count; index++) {
        double distance = 0;
        for (int channel = 0; channel < 3; channel++) {
            double difference = rgb[channel] - palette->colors[index][channel];
            distance += difference * difference;
        }
        if (distance < nearest_distance) {
            nearest = index;
            nearest_distance = distance;
        }
    }
    return (uint8_t)nearest;
}

bool palette_choose(Palette *palette, const Census *census, double exponent) {
    Shade *shades = calloc(COLOR_BINS, sizeof *shades);
    if (!shades) {
        return false;
    }
    int count = 0;
    for (int bin = 0; bin < COLOR_BINS; bin++) {
        const ColorBin *counted = &census->bins[bin];
        if (counted->pixels > 0) {
            Shade shade = {.weight = pow((double)counted->pixels, exponent), .bin = (uint16_t)bin};
            for (int channel = 0; channel < 3; channel++) {
                shade.rgb[channel] = (double)counted->sum[channel] / (double)counted->pixels;
            }
            shades[count++] = shade;
        }
    }
    cut_into_colors(palette, shades, count);
    for (int i = 0; i < count; i++) {
        palette->index_of_bin[shades[i].bin] = nearest_color(palette, shades[i].rgb);
    }
    free(shades);
    return true;
}
