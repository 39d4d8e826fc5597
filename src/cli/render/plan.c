#include "cli/render/plan.h"

#include "base/file.h"
#include "cli/line/picture_options.h"
#include "image/reel.h"
#include "text/number.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <strings.h>

enum {
    FILM_STEPS = 5 * TALUS_STEPS_PER_SECOND,
    USUAL_FRAME_RATE = 30,
    HIGHEST_GIF_RATE = 50, /* browsers play anything faster slowly */
    STEEPEST_PITCH = 90,   /* degrees */
    NUMBER_BYTES = 48,
};

static const float LEAST_ZOOM = 0.1f;
static const float MOST_ZOOM = 1000;
static const double LARGEST_NUMBER = 1e9;

static const Format FORMATS[] = {
    {".png", MEDIUM_PICTURE, "png"},    {".jpg", MEDIUM_PICTURE, "jpeg"},
    {".jpeg", MEDIUM_PICTURE, "jpeg"},  {".gif", MEDIUM_GIF, NULL},
    {".mp4", MEDIUM_VIDEO, "mp4"},      {".webm", MEDIUM_VIDEO, "webm"},
    {".mkv", MEDIUM_VIDEO, "matroska"},
};

static bool refuse(talus_error *problem, const char *wanted, const char *text) {
    tl_fail(problem, TALUS_ERROR_ARGUMENT, "takes %s, not '%s'", wanted, text);
    return false;
}

static bool parse_numbers(const char *text, int fewest, int most, Numbers *numbers) {
    numbers->count = 0;
    do {
        size_t length = strcspn(text, ",");
        Span span = tl_trim((Span){text, length});
        char word[NUMBER_BYTES];
        double value = 0;
        if (numbers->count == most ||
            snprintf(word, sizeof word, "%.*s", (int)span.size, span.start) >= NUMBER_BYTES ||
            !tl_parse_number(word, &value) || fabs(value) > LARGEST_NUMBER) {
            return false;
        }
        numbers->items[numbers->count++] = (float)value;
        text += length;
    } while (*text++ == ',');
    return numbers->count >= fewest;
}

static bool is_zoom(float factor) {
    return factor >= LEAST_ZOOM && factor <= MOST_ZOOM;
}

static bool read_angles(const char *text, void *field, talus_error *problem) {
    Numbers *angles = field;
    return (parse_numbers(text, 2, 3, angles) && fabsf(angles->items[1]) <= STEEPEST_PITCH &&
            (angles->count == 2 || is_zoom(angles->items[2]))) ||
           refuse(problem,
                  "a yaw, a pitch from -90 to 90 and perhaps a zoom from 0.1 to 1000, such as "
                  "30,25 or 30,25,1.5",
                  text);
}

static bool read_zoom(const char *text, void *field, talus_error *problem) {
    Numbers zoom;
    if (!parse_numbers(text, 1, 1, &zoom) || !is_zoom(zoom.items[0])) {
        return refuse(problem, "a number from 0.1 to 1000, such as 1.5", text);
    }
    *(float *)field = zoom.items[0];
    return true;
}

static bool read_cell(const char *text, void *field, talus_error *problem) {
    return parse_numbers(text, 2, 3, field) ||
           refuse(problem, "a cell, such as 120,40 or 64,20,64", text);
}

static bool read_degrees(const char *text, void *field, talus_error *problem) {
    return parse_numbers(text, 1, 1, field) || refuse(problem, "degrees, such as 90 or -360", text);
}

static bool read_frame_rate(const char *text, void *field, talus_error *problem) {
    return read_between(text, 1, TALUS_STEPS_PER_SECOND, field, problem);
}

#define FIELD(name) offsetof(RenderPlan, name)

const Option render_options[] = {
    {"--output", "FILE", "a picture (.png, .jpg) or a film (.gif, .mp4, .webm, .mkv)", read_text,
     FIELD(output), "-o"},
    {"--steps", "N", "take this many steps; 240 are one second", read_steps, FIELD(steps), NULL},
    {"--seconds", "S", "simulate this long instead (default: 0, or 5 for a film)", read_seconds,
     FIELD(seconds), NULL},
    {"--size", "WxH", "in pixels, from 16 to 4096 each (default: to suit the world)", read_size,
     FIELD(size), NULL},
    PICTURE_OPTIONS(FIELD(choices)),
    {"--no-legend", NULL, "leave out a data view's legend", read_switch, FIELD(hides_legend), NULL},
    {"--camera", "YAW,PITCH", "look from there, in degrees, in 3D; a third number zooms",
     read_angles, FIELD(angles), NULL},
    {"--zoom", "FACTOR", "magnify; 1 fits the world", read_zoom, FIELD(zoom), NULL},
    {"--look-at", "X,Y[,Z]", "put this cell in the middle", read_cell, FIELD(look_at), NULL},
    {"--fps", "N", "a film's frames a second (default: 30)", read_frame_rate, FIELD(frame_rate),
     NULL},
    {"--from", "S", "begin the film this many seconds into the run", read_seconds, FIELD(from),
     NULL},
    {"--orbit", "DEGREES", "turn this far round a 3D world during the film", read_degrees,
     FIELD(orbit), NULL},
    WORLD_OPTIONS(FIELD(opening)),
    {0},
};

static const Format *format_of(const char *path) {
    const char *dot = strrchr(tl_path_name(path), '.');
    for (size_t index = 0; dot && index < TL_COUNT(FORMATS); index++) {
        if (strcasecmp(dot, FORMATS[index].extension) == 0) {
            return &FORMATS[index];
        }
    }
    return NULL;
}

static talus_status complete_picture(const RenderPlan *plan, talus_error *problem) {
    const char *misplaced = plan->frame_rate > 0    ? "--fps"
                            : plan->from.given      ? "--from"
                            : plan->orbit.count > 0 ? "--orbit"
                                                    : NULL;
    if (misplaced) {
        return tl_fail(problem, TALUS_ERROR_ARGUMENT,
                       "%s is for a film; name a .gif, .mp4, .webm or .mkv file", misplaced);
    }
    return TALUS_OK;
}

static talus_status check_film_length(const RenderPlan *plan, talus_error *problem) {
    if (plan->from.value >= plan->steps.value) {
        return tl_fail(problem, TALUS_ERROR_ARGUMENT,
                       "the film would be empty: it begins at %g s, and the run ends at %g s",
                       (double)plan->from.value / TALUS_STEPS_PER_SECOND,
                       (double)plan->steps.value / TALUS_STEPS_PER_SECOND);
    }
    if (plan->format->medium == MEDIUM_GIF && plan_frame_count(plan) > REEL_MOST_FRAMES) {
        return tl_fail(problem, TALUS_ERROR_LIMIT,
                       "this GIF would have %" PRIu64 " frames, and the limit is %d; shorten it, "
                       "lower --fps, or write an .mp4",
                       plan_frame_count(plan), REEL_MOST_FRAMES);
    }
    return TALUS_OK;
}

static talus_status complete_film(RenderPlan *plan, talus_error *problem) {
    plan->frame_rate = plan->frame_rate > 0 ? plan->frame_rate : USUAL_FRAME_RATE;
    if (plan->format->medium == MEDIUM_GIF && plan->frame_rate > HIGHEST_GIF_RATE) {
        return tl_fail(problem, TALUS_ERROR_LIMIT,
                       "a GIF plays at most %d frames a second; lower --fps, or write an .mp4",
                       HIGHEST_GIF_RATE);
    }
    return plan->steps.given ? check_film_length(plan, problem) : TALUS_OK;
}

talus_status render_plan_complete(RenderPlan *plan, talus_error *problem) {
    if (!plan->output) {
        return tl_fail(problem, TALUS_ERROR_ARGUMENT, "name the file to write with -o");
    }
    plan->format = format_of(plan->output);
    if (!plan->format) {
        return tl_fail(problem, TALUS_ERROR_ARGUMENT,
                       "'%.500s' must end in .png, .jpg, .gif, .mp4, .webm or .mkv", plan->output);
    }
    if (plan->steps.given && plan->seconds.given) {
        return tl_fail(problem, TALUS_ERROR_ARGUMENT, "give --steps or --seconds, not both");
    }
    if (plan->zoom > 0 && plan->angles.count == 3) {
        return tl_fail(problem, TALUS_ERROR_ARGUMENT,
                       "give a zoom in --camera or in --zoom, not both");
    }
    plan->steps = plan->seconds.given ? plan->seconds : plan->steps;
    plan->zoom = plan->angles.count == 3 ? plan->angles.items[2] : plan->zoom > 0 ? plan->zoom : 1;
    return plan->format->medium == MEDIUM_PICTURE ? complete_picture(plan, problem)
                                                  : complete_film(plan, problem);
}

talus_status render_plan_choose_length(RenderPlan *plan, uint64_t recorded_steps,
                                       talus_error *problem) {
    if (plan->steps.given) {
        return TALUS_OK;
    }
    if (plan->format->medium == MEDIUM_PICTURE) {
        plan->steps.value = recorded_steps;
        return TALUS_OK;
    }
    plan->steps.value = recorded_steps > 0 ? recorded_steps : plan->from.value + FILM_STEPS;
    return check_film_length(plan, problem);
}

uint64_t plan_frame_count(const RenderPlan *plan) {
    uint64_t steps = plan->steps.value - plan->from.value;
    return (steps * (uint64_t)plan->frame_rate + TALUS_STEPS_PER_SECOND - 1) /
           TALUS_STEPS_PER_SECOND;
}

uint64_t plan_frame_step(const RenderPlan *plan, uint64_t frame) {
    return plan->from.value + frame * TALUS_STEPS_PER_SECOND / (uint64_t)plan->frame_rate;
}
