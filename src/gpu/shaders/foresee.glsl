/* Guesses which bricks the processor's passes will touch, so that they go back with the frame. A
 * wrong guess changes no result, but a brick that is missed costs a wait of its own. */

/* Levelling looks this far above an opening, for what would make it a bubble. */
const int SHORE_HEIGHT = 8;

/* Where calm liquid meets another fluid that is lighter, levelling will read the cells on both
 * sides. */
void want_shore(ivec3 place, int traits) {
    for (int face = 0; face < 2 * DIMENSIONS; face++) {
        ivec3 beside = place + axes_of(1 << (face >> 1)) * ((face & 1) * 2 - 1);
        if (!is_inside(beside)) {
            continue;
        }
        int other = cells[cell_at(beside)].x >> 16;
        if ((other & TRAIT_FLUID) == 0 || (other & TRAIT_WEIGHT) >= (traits & TRAIT_WEIGHT)) {
            continue;
        }
        mark(brick_at(place), MARK_WANTED);
        for (int y = max(beside.y - 1, 0); y < min(beside.y + SHORE_HEIGHT, order.terms.height);
             y++) {
            mark(brick_at(ivec3(beside.x, y, beside.z)), MARK_WANTED);
        }
    }
}

/* A cell in flight will trace a line, and may bounce back along it. */
void want_flight(ivec3 place, ivec4 cell) {
    Vector stored = unpack_velocity(word_of(cell, PLANE_RISE), word_of(cell, PLANE_DRIFT));
    ivec3 velocity = ivec3(stored.x, stored.y, stored.z);
    int cells_in_frame = (longest(stored) << flight_exponent(word_of(cell, PLANE_TRAITS))) / 32 + 2;
    for (int gone = -cells_in_frame / 2; gone <= cells_in_frame; gone++) {
        ivec3 reached =
            place + sign(velocity * gone) * (abs(velocity * gone) / max(longest(stored), 1));
        for (int y = -1; y <= 1; y++) {
            if (is_inside(reached + ivec3(0, y, 0))) {
                mark(brick_at(reached + ivec3(0, y, 0)), MARK_WANTED);
            }
        }
    }
}
