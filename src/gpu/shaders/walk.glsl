/* Steps one block of a listed strip. The including shader has defined step_block, and STIRS: the
 * lowest bit of each stir that it makes. */

ivec4 loaded[CORNERS];

ivec3 corner_of(Site site, int corner) {
    return looped_round(site.origin + axes_of(corner));
}

void load_corner(Site site, int corner) {
    if ((corner & ~SHAPE) == 0) {
        ivec3 place = corner_of(site, corner);
        if (is_inside(place)) {
            loaded[corner] = cells[cell_at(place)];
        } else {
            loaded[corner] = cell_outside(site);
        }
        block[corner] = loaded[corner];
    }
}

void store_corner(Site site, int corner) {
    if ((corner & ~SHAPE) == 0) {
        ivec3 place = corner_of(site, corner);
        if (block[corner] != loaded[corner] && is_inside(place)) {
            cells[cell_at(place)] = block[corner];
            mark(brick_at(place), MARK_WRITTEN);
        }
    }
}

void main() {
    const int WIDE = SHAPE & ALONG_X;
    int index = (group_index() * GROUP_SIZE + own_index()) >> (6 - WIDE);
    if (index >= lists.passes[order.list].count) {
        return;
    }
    Row strip = strips[index];
    ivec3 origin = brick_origin(strip.brick);
    int x = (own_index() << WIDE & LAST_X) + (order.terms.shifted & ALONG_X);
    bool in_margin = (strip.margins & ALONG_X) != 0;
    Site site = Site(origin + ivec3(in_margin ? 0 : x, 0, 0) - axes_of(strip.margins),
                     strip.margins != 0 ? -1 : strip.wind);
    if (site.origin.x >= order.terms.width || (in_margin && x != LAST_X)) {
        return;
    }

    for (int corner = 0; corner < CORNERS; corner++) {
        load_corner(site, corner);
    }
    mask stirred = step_block(order.terms, site);
    for (int corner = 0; corner < CORNERS; corner++) {
        store_corner(site, corner);
    }
    if (somewhere(stirred)) {
        bool at_end = x >= LAST_X - 1 || origin.x + GROUP_SIZE > order.terms.width;
        mark(strip.brick, STIRS * (1 | (x < 2 ? 2 : 0) | (at_end && !in_margin ? 4 : 0)));
    }
}
