#include "bodies/stamp.h"

enum { QUARTER_TURN = WHOLE_TURN / 4 };

static const double RADIANS = 2 * TL_PI / WHOLE_TURN;

/* Cells. A body this nearly square to the grid is stamped so, with straight sides. */
static const double SQUARE_WITHIN = 0.45;

static int32_t nearest(double value) {
    return (int32_t)floor(value + 0.5);
}

Shears tl_shears_of(Stamp stamp) {
    int quarters = (stamp.turn + QUARTER_TURN / 2) / QUARTER_TURN;
    Turn rest = tl_turn((stamp.turn - quarters * QUARTER_TURN) * RADIANS);
    return (Shears){stamp.origin, quarters % 4, nearest(-rest.sine / (1 + rest.cosine) * (1 << 16)),
                    nearest(rest.sine * (1 << 16))};
}

Box tl_stamped_box(Stamp stamp, Box cells) {
    Shears shears = tl_shears_of(stamp);
    Box box = NO_BOX;
    tl_box_cover(&box, tl_sheared(&shears, cells.low));
    tl_box_cover(&box, tl_sheared(&shears, cells.high));
    if (stamp.turn % QUARTER_TURN == 0) {
        return box;
    }
    tl_box_cover(&box, tl_sheared(&shears, (Point){{cells.low.at[X], cells.high.at[Y], 0}}));
    tl_box_cover(&box, tl_sheared(&shears, (Point){{cells.high.at[X], cells.low.at[Y], 0}}));
    /* The rounding of three shears, at a corner and at any other cell. */
    const Point error = {{2, 2, 0}};
    return (Box){tl_point_add(box.low, error, -1), tl_point_add(box.high, error, 1)};
}

Stamp tl_stamp_follow(Stamp stamp, const Motion *motion, double reach) {
    Vec middle = tl_middle_of(stamp.origin);
    for (int axis = 0; axis < AXES; axis++) {
        if (fabs(motion->position.at[axis] - middle.at[axis]) > STAMP_SLACK) {
            stamp.origin.at[axis] = tl_cell_of(motion->position).at[axis];
        }
    }
    int32_t square = nearest(motion->angle / RADIANS / QUARTER_TURN) * QUARTER_TURN;
    if (fabs(motion->angle - square * RADIANS) * reach < SQUARE_WITHIN) {
        stamp.turn = square & (WHOLE_TURN - 1);
    } else if (fabs(tl_wrap_angle(motion->angle - stamp.turn * RADIANS)) * reach > STAMP_SLACK) {
        stamp.turn = nearest(motion->angle / RADIANS) & (WHOLE_TURN - 1);
    }
    return stamp;
}
