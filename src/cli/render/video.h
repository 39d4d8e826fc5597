/* A video, encoded by an ffmpeg that reads raw frames from a pipe. There may be one at a time,
 * because it handles the program's signals while it lasts. */
#ifndef TALUS_CLI_RENDER_VIDEO_H
#define TALUS_CLI_RENDER_VIDEO_H

#include "cli/render/plan.h"

typedef struct Video Video;

/* If there is no ffmpeg, the error says what to install. The plan must last as long. */
Video *video_begin(const RenderPlan *plan, talus_error *error);

bool video_add(Video *video, const uint8_t *rgb, talus_error *error);
bool video_finish(Video *video, talus_error *error);

/* Accepts NULL. An unfinished video leaves no file, and no ffmpeg running. */
void video_destroy(Video *video);

#endif
