/* How large a picture is, and where its camera stands. */
#ifndef TALUS_CLI_RENDER_FRAMING_H
#define TALUS_CLI_RENDER_FRAMING_H

#include "cli/render/plan.h"
#include "render/viewpoint.h"

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720 }; /* pixels */

/* Fills in the plan's size, if none was given. False if its camera cannot be had in this world. */
bool framing_fit(RenderPlan *plan, const talus_world *world, talus_error *error);

/* A 2D world that can be shown whole touches two sides of the picture, or all four. */
Camera framing_whole(const Renderer *renderer, const talus_world *world, const int32_t pixels[2]);

/* Turns, moves and zooms that camera as the plan says. */
void framing_aim(Camera *camera, const RenderPlan *plan);

#endif
