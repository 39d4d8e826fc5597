#include "world/commands/shape.h"

#include "world/commands/distance.h"
#include "world/commands/noise.h"

#include <math.h>
#include <stdlib.h>

/* Keeps cells that lie exactly at the radius inside, whichever way a root rounds. */
static const double SLACK = 1e-6;

/* Bumps that were narrower for their height would break off, and float. */
static const float BREADTH_PER_HEIGHT = 3;

typedef struct Raster {
    const int32_t *size;
    RunVisitor *visit;
    void *context;
} Raster;

static void emit(const Raster *raster, int32_t first_x, int32_t last_x, int32_t y, int32_t z) {
    if (y < 0 || y >= raster->size[Y] || z < 0 || z >= raster->size[Z]) {
        return;
    }
    last_x = tl_min(last_x, raster->size[X] - 1);
    for (int32_t x = tl_max(first_x, 0); x <= last_x;) {
        int32_t last = tl_min(last_x, x | (BRICK_WIDTH - 1));
        raster->visit(raster->context, (Point){{x, y, z}}, last - x + 1);
        x = last + 1;
    }
}

static int32_t steps_of_line(const int32_t *from, const int32_t *to) {
    return tl_max(abs(to[X] - from[X]), tl_max(abs(to[Y] - from[Y]), abs(to[Z] - from[Z])));
}

/* One coordinate of a thin line's cell. */
static int32_t along_line(int32_t from, int32_t to, int64_t step, int64_t steps) {
    int64_t gone = steps ? (2 * step * abs(to - from) + steps) / (2 * steps) : 0;
    return from + (int32_t)(to < from ? -gone : gone);
}

/* One cell for each step along the longest axis. Such a line has corners that only touch, and it
 * holds water because nothing moves through a corner. */
static void visit_thin_line(const Raster *raster, const int32_t *from, const int32_t *to) {
    int32_t steps = steps_of_line(from, to);
    for (int32_t step = 0; step <= steps; step++) {
        int32_t x = along_line(from[X], to[X], step, steps);
        emit(raster, x, x, along_line(from[Y], to[Y], step, steps),
             along_line(from[Z], to[Z], step, steps));
    }
}

/* The first step at which a thin line has gone so far along an axis; it may be past the last. */
static int64_t first_step_at(int64_t gone, int64_t span, int64_t steps) {
    if (gone <= 0 || gone > span) {
        return gone <= 0 ? 0 : steps + 1;
    }
    return ((2 * gone - 1) * steps + 2 * span - 1) / (2 * span);
}

/* A swept square is a square round each cell of the thin line. Those that reach one row follow one
 * another, so the first and last of them give the run's ends. */
static void visit_square_row(const Raster *raster, const int32_t *from, const int32_t *to,
                             int32_t reach, Point row) {
    int32_t steps = steps_of_line(from, to);
    int64_t first = 0;
    int64_t last = steps;
    for (int axis = Y; axis < AXES; axis++) {
        int32_t span = abs(to[axis] - from[axis]);
        int32_t gone = (row.at[axis] - from[axis]) * (to[axis] < from[axis] ? -1 : 1);
        int64_t enters = first_step_at(gone - reach, span, steps);
        int64_t leaves = first_step_at(gone + reach + 1, span, steps);
        first = enters > first ? enters : first;
        last = leaves <= last ? leaves - 1 : last;
    }
    if (first <= last) {
        int32_t start = along_line(from[X], to[X], first, steps);
        int32_t end = along_line(from[X], to[X], last, steps);
        emit(raster, tl_min(start, end) - reach, tl_max(start, end) + reach, row.at[Y], row.at[Z]);
    }
}

/* Where a ball swept along a segment crosses one row. Seen along x, the centre passes the row
 * within a circle of radius `reach`; each end of the run comes from the place on that chord where
 * the ball's own width and the segment's slant together go furthest. */
static void visit_capsule_row(const Raster *raster, const int32_t *from, const int32_t *to,
                              double radius, int32_t y, int32_t z) {
    double span[AXES] = {to[X] - from[X], to[Y] - from[Y], to[Z] - from[Z]};
    double row[AXES] = {0, y - from[Y], z - from[Z]};
    double length = sqrt(span[Y] * span[Y] + span[Z] * span[Z]);
    double along = length > 0 ? (row[Y] * span[Y] + row[Z] * span[Z]) / length : 0;
    double crossing = row[Y] * span[Z] - row[Z] * span[Y];
    double aside = length > 0 ? crossing / length : sqrt(row[Y] * row[Y] + row[Z] * row[Z]);
    double reach_squared = radius * radius - aside * aside + SLACK;
    if (reach_squared < 0) {
        return;
    }
    double ends[2];
    for (int end = 0; end < 2; end++) {
        double sign = end ? 1 : -1;
        double passed = 0;
        double centre = sign * fmax(0, sign * span[X]);
        if (length > 0) {
            passed = sign * span[X] * sqrt(reach_squared / (span[X] * span[X] + length * length));
            passed = fmax(-along, fmin(length - along, passed));
            centre = span[X] * (passed + along) / length;
        }
        if (passed * passed > reach_squared) {
            return;
        }
        ends[end] = from[X] + centre + sign * sqrt(reach_squared - passed * passed);
    }
    emit(raster, (int32_t)ceil(ends[0]), (int32_t)floor(ends[1]), y, z);
}

/* Only cells near the smooth surface need the noise, and the distance from it says how many can be
 * passed over. */
static void visit_measured_row(const Raster *raster, const talus_command *command, Noise *noise,
                               Point point, int32_t last_x) {
    int32_t run_start = point.at[X];
    tl_noise_begin_row(noise, point.at[Y], point.at[Z]);
    while (point.at[X] <= last_x) {
        double distance = tl_shape_distance(command, point, raster->size[Z] == 1) - SLACK;
        double clearance = fabs(distance) - command->rough;
        if (clearance <= 0) {
            distance -= (double)command->rough * tl_noise_at(noise, point.at[X]) / NOISE_ONE;
        }
        int32_t next = point.at[X] + tl_max(1, (int32_t)clearance);
        if (distance > 0) {
            emit(raster, run_start, point.at[X] - 1, point.at[Y], point.at[Z]);
            run_start = next;
        }
        point.at[X] = next;
    }
    emit(raster, run_start, last_x, point.at[Y], point.at[Z]);
}

/* How far a shape may reach beyond its two points along an axis. A cone's ends are discs, which
 * have no thickness in the direction that it points. */
static int32_t margin_of(const talus_command *command, int axis) {
    double radius = command->shape == TALUS_BOX ? 0 : command->radius;
    if (command->shape == TALUS_CONE) {
        double squares[AXES];
        for (int i = 0; i < AXES; i++) {
            double span = command->to[i] - command->from[i];
            squares[i] = span * span;
        }
        double sine = sqrt(1 - squares[axis] / (squares[X] + squares[Y] + squares[Z]));
        radius = fmax(radius, command->end_radius) * sine + 1;
    }
    return (int32_t)radius + (command->rough > 0 ? (int32_t)command->rough + 1 : 0);
}

/* For cones and rough shapes, whose rows have no formula. */
static bool is_measured(const talus_command *command) {
    return command->shape == TALUS_CONE || command->rough > 0;
}

bool tl_shape_bounds(const talus_command *command, const int32_t size[AXES], int32_t low[AXES],
                     int32_t high[AXES]) {
    const int32_t *from = command->from;
    const int32_t *to = command->shape == TALUS_BALL ? from : command->to;
    for (int axis = 0; axis < AXES; axis++) {
        int32_t margin = margin_of(command, axis);
        low[axis] = tl_max(tl_min(from[axis], to[axis]) - margin, 0);
        high[axis] = tl_min(tl_max(from[axis], to[axis]) + margin, size[axis] - 1);
        if (low[axis] > high[axis]) {
            return false;
        }
    }
    return true;
}

void tl_shape_visit(const talus_command *command, const int32_t size[AXES], uint32_t salt,
                    RunVisitor *visit, void *context) {
    const Raster raster = {size, visit, context};
    const int32_t *from = command->from;
    const int32_t *to = command->shape == TALUS_BALL ? from : command->to;
    bool is_box = command->shape == TALUS_BOX;
    if (!is_box && !is_measured(command) && command->radius < 1) {
        visit_thin_line(&raster, from, to);
        return;
    }
    Noise noise = tl_noise_make(salt, (int32_t)(command->rough * BREADTH_PER_HEIGHT));
    int32_t low[AXES];
    int32_t high[AXES];
    if (!tl_shape_bounds(command, size, low, high)) {
        return;
    }
    for (int32_t z = low[Z]; z <= high[Z]; z++) {
        for (int32_t y = low[Y]; y <= high[Y]; y++) {
            if (is_measured(command)) {
                visit_measured_row(&raster, command, &noise, (Point){{low[X], y, z}}, high[X]);
            } else if (is_box) {
                emit(&raster, low[X], high[X], y, z);
            } else if (command->shape == TALUS_SQUARE) {
                visit_square_row(&raster, from, to, (int32_t)command->radius, (Point){{0, y, z}});
            } else {
                visit_capsule_row(&raster, from, to, command->radius, y, z);
            }
        }
    }
}

void tl_shape_visit_around(const talus_command *command, const int32_t size[AXES],
                           RunVisitor *visit, void *context) {
    talus_command bounds = {.shape = TALUS_BOX};
    if (tl_shape_bounds(command, size, bounds.from, bounds.to)) {
        tl_shape_visit(is_measured(command) ? &bounds : command, size, 0, visit, context);
    }
}
