/* What ties a camera to a world: where it begins, and in an endless one, what it keeps active. */
#ifndef TALUS_RENDER_VIEWPOINT_H
#define TALUS_RENDER_VIEWPOINT_H

#include "render/renderer.h"

/* For a renderer that has just turned to this world. In an endless one it looks at the start, or at
 * focus 0 if that has left the start. */
Camera viewpoint_camera(const Renderer *renderer, const talus_world *world, Rect viewport);

/* Gives the command that brings a focus to the camera. False if it is there already, or if the
 * world has edges. */
bool viewpoint_focus(const Renderer *renderer, const talus_world *world, const Camera *camera,
                     int32_t focus, talus_command *command);

#endif
