/* One camera for both kinds of world. It looks at a target, and `span` says how many cells fit in
 * the viewport's height there. In 2D it looks straight down the z axis with parallel rays; in 3D
 * it orbits the target, in perspective. Panning and zooming are then the same in both. */
#ifndef TALUS_RENDER_CAMERA_H
#define TALUS_RENDER_CAMERA_H

#include "render/geometry.h"
#include <cglm/struct.h>

typedef struct Camera {
    bool is_3d;
    bool moved; /* since the last reset; until then it fits the world to any viewport */
    Rect viewport;
    vec3s world_size;
    vec3s shown_size; /* the most cells that the renderer can show at once */
    vec3s target;
    float span;
    float yaw, pitch; /* radians */
} Camera;

typedef struct Ray {
    vec3s origin;
    vec3s direction; /* of length 1 */
} Ray;

/* The camera's position and axes, each axis of length 1. */
typedef struct CameraPose {
    vec3s eye, right, up, forward;
    float distance; /* from the eye to the target */
} CameraPose;

Camera camera_make(const int32_t world_size[3], const int32_t shown_size[3], Rect viewport);
void camera_reset(Camera *camera);
void camera_set_viewport(Camera *camera, Rect viewport);

/* `drag` is how far the pointer moved; the world follows it. Orbiting does nothing in 2D. */
void camera_pan(Camera *camera, Point drag);
void camera_orbit(Camera *camera, Point drag);

/* Magnifies by `factor`, keeping what is under `anchor` there. */
void camera_zoom(Camera *camera, Point anchor, float factor);

CameraPose camera_pose(const Camera *camera);
Ray camera_ray(const Camera *camera, Point point);

/* Finds where a place is on the screen, and returns the screen length of one cell there: 0 if the
 * place is behind the eye. */
float camera_project(const Camera *camera, vec3s place, Point *point);

/* Whether the two would take the same picture. */
bool camera_equal(const Camera *a, const Camera *b);

#endif
