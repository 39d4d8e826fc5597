#include "world/paint/blend.h"

/* A product is rounded away from the old value, so that dark channels move too. */
static int64_t nudged(int64_t value, talus_paint_mode mode, int64_t share) {
    int64_t step = (share * UINT8_MAX + FULL_NUDGE / 2) / FULL_NUDGE;
    switch (mode) {
    case TALUS_PAINT_ADD:
        return value + step;
    case TALUS_PAINT_SUBTRACT:
        return value - step;
    case TALUS_PAINT_MULTIPLY:
        return value + (value * share + FULL_NUDGE - 1) / FULL_NUDGE;
    default:
        return value * FULL_NUDGE / (FULL_NUDGE + share);
    }
}

Paint tl_paint_nudged(Paint paint, talus_paint_mode mode, Paint colour, int32_t strength) {
    uint8_t rgba[PAINT_CHANNELS] = {[PAINT_ALPHA] = (uint8_t)tl_paint_channel(paint, PAINT_ALPHA)};
    for (int channel = 0; channel < PAINT_ALPHA; channel++) {
        int64_t share = (int64_t)strength * tl_paint_channel(colour, channel) *
                        tl_paint_channel(colour, PAINT_ALPHA) / UINT8_MAX / UINT8_MAX;
        int32_t value = (int32_t)nudged(tl_paint_channel(paint, channel), mode, share);
        rgba[channel] = (uint8_t)tl_clamp(value, 0, UINT8_MAX);
    }
    return tl_paint_of(rgba);
}

/* The light of an sRGB value, in a unit of its own: a cubic that keeps close to the curve, and is
 * the same on every machine, as pow is not. */
static int64_t light_of(int64_t value) {
    enum { CUBED = 305, SQUARED = 682 * UINT8_MAX, PLAIN = 13 * UINT8_MAX * UINT8_MAX };
    return value * (value * (value * CUBED + SQUARED) + PLAIN);
}

/* The value whose light is nearest. */
static uint8_t value_of(int64_t light) {
    int value = 0;
    for (int bit = (UINT8_MAX + 1) / 2; bit > 0; bit /= 2) {
        value += light_of(value + bit - 1) + light_of(value + bit) <= 2 * light ? bit : 0;
    }
    return (uint8_t)value;
}

/* Colours are weighed by their alpha, so bare matter thins the paint and does not darken it. */
Paint tl_paint_smudged(const Grid *grid, Point centre) {
    int64_t lights[PAINT_ALPHA] = {0};
    int alphas = 0;
    int count = 0;
    for (int index = 0; index < tl_neighbourhood_size(grid); index++) {
        Point point = centre;
        bool inside = true;
        for (int axis = 0, rest = index; axis < grid->dimensions; axis++, rest /= 3) {
            inside &= tl_step_point(grid, &point, axis, rest % 3 - 1);
        }
        if (!inside || tl_material_at(grid, point) == TALUS_EMPTY) {
            continue;
        }
        Paint paint = tl_paint_at(grid, point);
        int alpha = tl_paint_channel(paint, PAINT_ALPHA);
        for (int channel = 0; channel < PAINT_ALPHA; channel++) {
            lights[channel] += alpha * light_of(tl_paint_channel(paint, channel));
        }
        alphas += alpha;
        count++;
    }
    if (alphas == 0) {
        return 0;
    }
    uint8_t rgba[PAINT_CHANNELS] = {[PAINT_ALPHA] = (uint8_t)((alphas + count / 2) / count)};
    for (int channel = 0; channel < PAINT_ALPHA; channel++) {
        rgba[channel] = value_of(lights[channel] / alphas);
    }
    return tl_paint_of(rgba);
}
