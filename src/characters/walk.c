/* How a character wants to move, and what moves it. Speeds are in tenths of its height a second,
 * and changes of speed in those each second. */
#include "characters/characters.h"

#include "world/gravity.h"

enum {
    WALK = 30,
    SPRINT = 50,
    SWIM = 22,
    GRIP = 360,
    AIR_GRIP = 140,
    WEIGHT = 150,
    JUMP = 52, /* which clears nine tenths of its height */
    JET = 330,
    JET_CLIMB = 42,
    STROKE = 110,
    LONGEST_FALL = 150,
    SAFE_CRASH = 75,
    DEADLY_CRASH = 200,
    HARD_LANDING = 25,
    THROW = 5, /* that a frame of one bar across it adds */
    HARDEST_THROW = 12 * BAR,
    STRIDE = 11, /* tenths of its height */

    LATE_JUMP_FRAMES = 6,  /* after it has walked off an edge */
    EARLY_JUMP_FRAMES = 6, /* before it lands */
    JET_DELAY_FRAMES = 14, /* after a jump, so that a tap is only that */
    REFUEL = 2,
    SWIMMING_SHARE = ONE * 2 / 5,
    WATER_DRAG = ONE / 14, /* of its speed in a frame; a thick liquid has several times that */
};

static int32_t towards(int32_t value, int32_t goal, int32_t most) {
    return value + tl_clamp(goal - value, -most, most);
}

static float cells_a_second(int32_t speed) {
    return (float)abs(speed) * FRAMES_PER_SECOND / ONE;
}

/* Out of ONE. */
static Point gravity_at(const talus_world *world, const Figure *figure) {
    Point point = {{0}};
    tl_locate(world, tl_cell_of(figure->place), &point);
    const Downward down = tl_downward(world, point, 1);
    return (Point){
        {down.pull[X] * ONE / GRAVITY, down.pull[Y] * ONE / GRAVITY, down.pull[Z] * ONE / GRAVITY}};
}

/* One that is thrown keeps most of its speed until it lands. */
static void steer(Figure *figure, bool floats) {
    const bool is_standing = figure->flags & TALUS_CHARACTER_STANDING;
    const bool is_swimming = figure->flags & TALUS_CHARACTER_SWIMMING;
    const int32_t pace = tl_pace(figure, is_swimming                               ? SWIM
                                         : tl_presses(figure, TALUS_BUTTON_SPRINT) ? SPRINT
                                                                                   : WALK);
    Point move = figure->move;
    move.at[Y] = tl_presses(figure, TALUS_BUTTON_JUMP)   ? ONE
                 : tl_presses(figure, TALUS_BUTTON_DIVE) ? -ONE
                                                         : move.at[Y];
    for (int axis = 0; axis < AXES; axis++) {
        int32_t *speed = &figure->velocity.at[axis];
        const bool is_thrown = abs(*speed) > tl_pace(figure, SPRINT + 5);
        const int32_t grip = is_thrown     ? (is_standing ? GRIP : AIR_GRIP / 4)
                             : is_standing ? GRIP
                                           : AIR_GRIP;
        if (axis != Y || floats) {
            *speed = towards(*speed, tl_times(pace, move.at[axis]), tl_haste(figure, grip));
        } else if (is_swimming) {
            *speed += tl_times(tl_haste(figure, STROKE), move.at[Y]);
        }
    }
}

static void jump_or_jet(talus_world *world, Character *character, const Senses *senses) {
    Figure *figure = &character->figure;
    const bool holds = tl_presses(figure, TALUS_BUTTON_JUMP);
    const bool is_swimming = figure->flags & TALUS_CHARACTER_SWIMMING;
    const bool is_standing = figure->flags & TALUS_CHARACTER_STANDING;
    int32_t *rise = &figure->velocity.at[Y];
    figure->since_asked = holds && !(figure->held & TALUS_BUTTON_JUMP) ? 0 : figure->since_asked;
    figure->flags &= ~TALUS_CHARACTER_JETTING;
    if (figure->since_asked < EARLY_JUMP_FRAMES && figure->since_ground < LATE_JUMP_FRAMES &&
        !is_swimming) {
        *rise = tl_max(*rise, tl_pace(figure, JUMP));
        figure->since_asked = figure->since_ground = LONG_AGO;
        figure->since_jump = 0;
        tl_tell_of(world, character, (talus_event){.kind = TALUS_EVENT_JUMP}, senses->ground);
    } else if (holds && !is_standing && figure->since_jump > JET_DELAY_FRAMES &&
               !senses->is_under && figure->fuel > 0 &&
               (!is_swimming || figure->since_asked < JET_DELAY_FRAMES)) {
        *rise = tl_max(*rise, tl_min(*rise + tl_haste(figure, JET), tl_pace(figure, JET_CLIMB)));
        figure->fuel--;
        figure->flags |= TALUS_CHARACTER_JETTING;
    } else if (is_standing || is_swimming) {
        figure->fuel = tl_min(figure->fuel + REFUEL, FULL_FUEL);
    }
}

static void feel_forces(Figure *figure, const Senses *senses, Point gravity) {
    const int32_t weight = tl_times(tl_haste(figure, WEIGHT), ONE - tl_min(senses->lift, 3 * ONE));
    const bool is_standing = figure->flags & TALUS_CHARACTER_STANDING;
    /* A dense liquid drags more, or it would bounce on one for ever. */
    const int32_t depth = tl_clamp(senses->lift, senses->wet, 3 * ONE);
    const int32_t drag = tl_times(depth, WATER_DRAG * (2 + senses->viscosity) / 2);
    for (int axis = 0; axis < AXES; axis++) {
        int32_t *speed = &figure->velocity.at[axis];
        if (tl_times(*speed, gravity.at[axis]) < tl_pace(figure, LONGEST_FALL)) {
            *speed += tl_times(weight, gravity.at[axis]);
        }
        /* Only the steep part of the pressure throws, so that a draught or a vessel does not. It
         * lifts one who stands off their feet. It has a top speed, as one could ride a blast's
         * front. */
        const int32_t push =
            senses->push.at[axis] - tl_clamp(senses->push.at[axis], -BAR / 4, BAR / 4);
        const int32_t gain =
            tl_pace(figure, THROW) * tl_clamp(push, -HARDEST_THROW, HARDEST_THROW) / BAR;
        if (gain != 0 && (gain > 0 ? *speed : -*speed) < tl_pace(figure, DEADLY_CRASH)) {
            *speed += gain;
            figure->velocity.at[Y] += axis != Y && is_standing ? abs(gain) / 2 : 0;
        }
        *speed = tl_clamp(*speed - tl_times(*speed, drag), -FASTEST, FASTEST);
    }
}

static void meet(talus_world *world, Character *character, const Senses *senses, Point lost,
                 bool was_standing) {
    Figure *figure = &character->figure;
    const int32_t crash = tl_max(lost.at[Y], tl_max(abs(lost.at[X]), abs(lost.at[Z])));
    if (crash > tl_pace(figure, SAFE_CRASH)) {
        const int64_t amount = (int64_t)(crash - tl_pace(figure, SAFE_CRASH)) * ONE /
                               tl_pace(figure, DEADLY_CRASH - SAFE_CRASH);
        tl_hurt(world, character, amount, TALUS_CAUSE_IMPACT, TALUS_NO_MATERIAL, NULL);
    }
    if (!(figure->flags & TALUS_CHARACTER_STANDING)) {
        return;
    }
    figure->since_ground = 0;
    figure->stride += tl_max(abs(figure->velocity.at[X]), abs(figure->velocity.at[Z]));
    const bool lands = !was_standing && -lost.at[Y] > tl_pace(figure, HARD_LANDING);
    if (lands || figure->stride > figure->height * STRIDE * (ONE / 10)) {
        const talus_material ground = lands ? tl_sense(world, figure).ground : senses->ground;
        figure->stride = 0;
        tl_tell_of(world, character,
                   (talus_event){.kind = TALUS_EVENT_STEP,
                                 .speed = lands ? cells_a_second(lost.at[Y]) : 0},
                   senses->wet > 0 ? senses->liquid : ground);
    }
}

void tl_walk(talus_world *world, Character *character, const Senses *senses) {
    Figure *figure = &character->figure;
    const bool was_standing = figure->flags & TALUS_CHARACTER_STANDING;
    const bool swims = senses->wet > SWIMMING_SHARE;
    if (swims && !(figure->flags & TALUS_CHARACTER_SWIMMING) &&
        -figure->velocity.at[Y] > tl_pace(figure, HARD_LANDING)) {
        tl_tell_of(world, character,
                   (talus_event){.kind = TALUS_EVENT_SPLASH,
                                 .speed = cells_a_second(figure->velocity.at[Y])},
                   senses->liquid);
    }
    figure->flags =
        (figure->flags & ~TALUS_CHARACTER_SWIMMING) | (swims ? TALUS_CHARACTER_SWIMMING : 0);
    const bool floats = world->modes[TALUS_MODE_GRAVITY] != TALUS_GRAVITY_DOWN;
    const bool strives =
        tl_presses(figure, TALUS_BUTTON_JUMP) || figure->move.at[X] || figure->move.at[Z];
    /* It wades out of a drift as it moves, but one who stands still is buried. */
    if (senses->sunk > 0 && 3 * senses->sunk <= 2 * figure->height &&
        (strives || senses->sunk == 1)) {
        tl_figure_climb(world, figure);
    }
    steer(figure, floats);
    if (!floats) {
        jump_or_jet(world, character, senses);
    }
    Point gravity = gravity_at(world, figure);
    for (int axis = 0; floats && axis < AXES; axis++) {
        gravity.at[axis] =
            strives || figure->move.at[Y] ? gravity.at[axis] / 2 : gravity.at[axis] * 2;
    }
    feel_forces(figure, senses, gravity);
    meet(world, character, senses, tl_figure_move(world, figure), was_standing);
}
