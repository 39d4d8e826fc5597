/* What `talus render` is asked to make: the choices of its command line. */
#ifndef TALUS_CLI_RENDER_PLAN_H
#define TALUS_CLI_RENDER_PLAN_H

#include "app/settings/choices.h"
#include "cli/opening/source.h"

typedef enum Medium { MEDIUM_PICTURE, MEDIUM_GIF, MEDIUM_VIDEO } Medium;

typedef struct Format {
    const char *extension;
    Medium medium;
    const char *container; /* of a video, as ffmpeg names it */
} Format;

/* A list with commas. It is empty if its option was not given. */
typedef struct Numbers {
    int count;
    float items[3];
} Numbers;

typedef struct RenderPlan {
    const char *source, *output;
    Opening opening;
    Count steps, seconds, from; /* all in steps */
    int32_t size[2];            /* zeros if it is to suit the world */
    PictureChoices choices;
    Numbers angles;  /* yaw and pitch, in degrees, and perhaps a zoom */
    Numbers look_at; /* a cell */
    Numbers orbit;   /* degrees */
    float zoom;
    int32_t frame_rate;
    bool hides_legend;
    const Format *format;
} RenderPlan;

extern const Option render_options[];

/* Finds the format and fills in the defaults, with any length that was given in `steps`. It fails
 * for options that do not go together. */
talus_status render_plan_complete(RenderPlan *plan, talus_error *problem);

/* Then fills in `steps`, if no length was given. `recorded_steps` is 0 unless it is a recording. */
talus_status render_plan_choose_length(RenderPlan *plan, uint64_t recorded_steps,
                                       talus_error *problem);

/* A film's frames, at least one; and the step of the run that each shows. */
uint64_t plan_frame_count(const RenderPlan *plan);
uint64_t plan_frame_step(const RenderPlan *plan, uint64_t frame);

#endif
