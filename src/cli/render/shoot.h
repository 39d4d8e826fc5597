/* Runs a world before the renderer, and writes the picture or film that a plan asks for. */
#ifndef TALUS_CLI_RENDER_SHOOT_H
#define TALUS_CLI_RENDER_SHOOT_H

#include "cli/render/plan.h"
#include "studio/studio.h"

/* The plan must be complete, and fitted to the world. */
bool render_as_planned(const RenderPlan *plan, const Opened *opened, Studio *studio,
                       talus_error *error);

#endif
