/* Surveys a listed brick. Each invocation takes a cell, and then some of them sum a word each. */
#include "gpu/shaders/common.glsl"
#include "gpu/shaders/site.glsl"
#include "rules/blocks/survey.h"

/* This builds on those. */
#include "gpu/shaders/foresee.glsl"

layout(std430, binding = BUFFER_SURVEYS) writeonly buffer Surveys {
    SurveyReport reports[];
};

shared uint seen[GROUP_SIZE]; /* a bit for each of the masks */
shared uint classes[GROUP_SIZE];
shared uint liquids[GROUP_SIZE];

uint both_halves(int low, int high) {
    return uint(low & 0xffff) | uint(high) << 16;
}

void survey_cell(Row strip, int x) {
    Site site = Site(brick_origin(strip.brick) + ivec3(x, 0, 0), strip.wind);
    int index = strip.brick * GROUP_SIZE + x;
    ivec4 cell = ivec4(MATERIAL_BORDER, 0, 0, 0);
    mask mixed = nowhere();
    if (is_inside(site.origin)) {
        cell = cells[index];
    }
    if ((x & 1) == 0 && site.origin.x + 1 < order.terms.width) {
        mixed = is_mixed_pair(word_of(cell, PLANE_TRAITS), cells[index + 1].x >> 16);
    }
    block[0] = cell;
    Finding found = survey_site(order.terms, site);
    if (block[0] != cell) {
        cells[index].z = block[0].z; /* the velocity */
    }
    mark(strip.brick, (block[0] != cell ? MARK_WRITTEN : 0) | (found.dragged & MARK_DRAGGED) |
                          (found.ending & watch_within(1)) |
                          (found.timed & watch_within(LIFETIME_HORIZON)));
    seen[x] = uint((found.calm & 1 << SEEN_CALM) | (found.fluid & 1 << SEEN_FLUID) |
                   (found.gas & 1 << SEEN_GAS) | (found.immobile & 1 << SEEN_FIXED) |
                   (found.flagged & 1 << SEEN_FLAGGED) | (found.flying & 1 << SEEN_FLYING) |
                   (found.warm & 1 << SEEN_WARM) | (found.pressing & 1 << SEEN_PRESSING) |
                   (mixed & 1 << SEEN_MIXED));
    classes[x] = both_halves(found.is, found.wants);
    liquids[x] = both_halves(found.calm & found.shown, found.calm & ~found.shown);
}

void sum_word(int index, int word) {
    if (word < 2 * SEEN_MASKS) {
        uint sum = 0U;
        for (int bit = 0; bit < 32; bit++) {
            sum |= (seen[(word & 1) * 32 + bit] >> (word >> 1) & 1U) << bit;
        }
        reports[index].masks[word] = sum;
    } else if (word == 2 * SEEN_MASKS) {
        uvec2 sums = uvec2(0U);
        for (int x = 0; x < GROUP_SIZE; x++) {
            sums |= uvec2(classes[x], liquids[x]);
        }
        reports[index].brick = strips[index].brick;
        reports[index].classes = sums.x;
        reports[index].liquids = sums.y;
    }
}

bool is_churning() {
    int mixed = 0;
    for (int x = 0; x < GROUP_SIZE; x += 2) {
        mixed += int(seen[x] >> SEEN_MIXED & 1U);
    }
    return mixed > MOST_MIXED_PAIRS;
}

void foresee(int brick, int x) {
    ivec3 place = brick_origin(brick) + ivec3(x, 0, 0);
    if ((seen[x] >> SEEN_CALM & 1U) != 0U && !is_churning()) {
        want_shore(place, word_of(block[0], PLANE_TRAITS));
    }
    if ((seen[x] >> SEEN_FLYING & 1U) != 0U) {
        want_flight(place, block[0]);
    }
}

void main() {
    int index = group_index();
    bool listed = index < lists.passes[order.list].count;
    if (listed) {
        survey_cell(strips[index], own_index());
    }
    memoryBarrierShared();
    barrier();
    if (listed) {
        sum_word(index, own_index());
        foresee(strips[index].brick, own_index());
    }
}
