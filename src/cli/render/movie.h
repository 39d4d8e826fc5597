/* Where a film's frames go: to a GIF, or through ffmpeg to a video. */
#ifndef TALUS_CLI_RENDER_MOVIE_H
#define TALUS_CLI_RENDER_MOVIE_H

#include "cli/render/plan.h"

typedef struct Movie Movie;

/* The plan must last as long. */
Movie *movie_begin(const RenderPlan *plan, talus_error *error);

/* `rgb` has three bytes a pixel, top row first, and shows this step of the run. */
bool movie_add(Movie *movie, const uint8_t *rgb, uint64_t step, talus_error *error);

/* Until this succeeds, an old file of that name stays as it was. */
bool movie_finish(Movie *movie, talus_error *error);

/* Accepts NULL. */
void movie_destroy(Movie *movie);

#endif
