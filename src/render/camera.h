/* One camera for both kinds of world. It looks at a target, and `span` says how many cells fit in
 * the viewport's height there. In 2D it looks straight down the z axis with parallel rays; in 3D
 * it orbits the target, in perspective. Panning and zooming are then the same in both. */
#ifndef TALUS_RENDER_CAMERA_H
#define TALUS_RENDER_CAMERA_H

#include "render/geometry.h"
#include "render/roll.h"
#include <cglm/struct.h>

/* Cells from the origin of an endless world. Beyond it a float cannot name the middle of a cell. */
enum { CAMERA_REACH = 8000000 };

/* The most cells that the view of an endless 2D world may hold, since all of them run. */
enum { WIDEST_VIEW = 2304, TALLEST_VIEW = 1400 };

static const float DISTANCE_PER_SPAN = 1.3f; /* an orbit's field of view of 42 degrees */

/* A plane across one axis, beyond which a 3D world is not shown. */
typedef struct Slice {
    int32_t axis;
    int32_t side;  /* that is hidden: 1 for the high one, -1 for the low, 0 for neither */
    int32_t depth; /* cells that are hidden */
    int32_t start; /* where `world_size` is taken to begin along the axis */
} Slice;

/* A view that goes along with a character. */
typedef struct Ride {
    int32_t character;
    double place[3];  /* in 3D its eye, and in 2D the middle of the view */
    float span;       /* in 2D; 0 keeps the camera's */
    float yaw, pitch; /* in 3D, radians; a positive pitch looks down */
    float behind;     /* in 3D, cells from the place back to the eye; 0 is the first person */
    float field;      /* in 3D, degrees from the bottom of the view to its top; 0 is the usual */
} Ride;

enum { NARROWEST_FIELD = 30, USUAL_FIELD = 72, WIDEST_FIELD = 110 }; /* degrees */

typedef struct Camera {
    bool is_3d;
    bool moved; /* since the last reset; until then it fits the world to any viewport */
    Rect viewport;
    vec3s world_size;
    vec3s shown_size; /* the most cells that the renderer can show at once */
    vec3s target;
    float span;
    float yaw, pitch; /* radians */
    Slice slice;
    float roll; /* in 3D, the `rolling_horizon` that is in force; 0 is flat */

    /* From camera_ride until a reset. */
    bool is_riding;
    bool is_first_person; /* the rider's body is not drawn, and its tool is held before the eye */
    int32_t rider;        /* a character's number */
    float field;          /* radians, in 3D; 0 is the orbit's own */

    /* Only in a world without edges, where both sizes are those of a view that has been reset. */
    bool is_endless;
    bool is_rushing; /* in 3D, too fast for the finely drawn land to be worth bringing along */
    vec3s home;      /* the target after a reset */
    float home_yaw;  /* likewise */
    vec3s remainder; /* of its moves, that `target` is too coarse to hold far from the origin */
} Camera;

typedef struct Ray {
    vec3s origin;
    vec3s direction; /* of length 1 */
    Roll roll;       /* which curves a ray from the eye: follow it with ray_at */
} Ray;

static inline vec3s ray_at(Ray ray, float distance) {
    vec3s offset = glms_vec3_scale(ray.direction, distance);
    offset.y += roll_sinking(&ray.roll, offset);
    return glms_vec3_add(ray.origin, offset);
}

/* How far it goes to reach a height; not above 0 if it never does. It must not be level. */
static inline float ray_distance_to_level(Ray ray, float height) {
    const float straight = (height - ray.origin.y) / ray.direction.y;
    const float onwards = glms_vec3_dot(ray.direction, ray.roll.ahead);
    if (straight <= 0 || straight * onwards <= ray.roll.start) {
        return straight;
    }
    const float level = ray.roll.start / onwards;
    const float rise = (straight - level) * ray.direction.y;
    const float square = glm_pow2(ray.direction.y) + 2 * rise * glm_pow2(ray.roll.chords * onwards);
    return square > 0 ? level + 2 * fabsf(rise) / (sqrtf(square) + fabsf(ray.direction.y)) : 0;
}

/* The straight ray through the places at two distances along one that may curve. */
static inline Ray ray_chord(Ray ray, float from, float to) {
    const vec3s origin = ray_at(ray, from);
    ray.origin = glms_vec3_zero();
    return (Ray){.origin = origin,
                 .direction = glms_normalize(glms_vec3_sub(ray_at(ray, to), ray_at(ray, from)))};
}

/* The camera's position and axes, each axis of length 1. */
typedef struct CameraPose {
    vec3s eye, right, up, forward;
    float distance; /* from the eye to the target */
} CameraPose;

static inline vec3s cell_middle(const int32_t cell[3]) {
    return (vec3s){{(float)cell[0] + 0.5f, (float)cell[1] + 0.5f, (float)cell[2] + 0.5f}};
}

static inline float camera_aspect(const Camera *camera) {
    return camera->viewport.width / camera->viewport.height;
}

/* Cells across the view (axis 0) or up it (axis 1), at the target. */
static inline float camera_extent(const Camera *camera, int axis) {
    return camera->span * (axis == 0 ? camera_aspect(camera) : 1);
}

/* ---- Moving ---------------------------------------------------------------------------------- */

Camera camera_make(const int32_t world_size[3], const int32_t shown_size[3], Rect viewport);
Camera camera_make_endless(const int32_t view_size[3], vec3s home, float yaw, Rect viewport);
void camera_reset(Camera *camera);

/* Resets the angle and the zoom, but in an endless world stays over the same place, at this
 * height in 3D. If that changes nothing, it goes home. */
void camera_straighten(Camera *camera, float height);
void camera_set_viewport(Camera *camera, Rect viewport);

/* The nearest that the player may zoom to. */
float camera_allowed_span(const Camera *camera, float span);

/* `drag` is how far the pointer moved; the world follows it, along the ground if it is an endless
 * one in 3D. */
void camera_pan(Camera *camera, Point drag);

/* Magnifies by `factor`, keeping what is under `anchor` there. */
void camera_zoom(Camera *camera, Point anchor, float factor);

/* These three do nothing in 2D. The eye stays above the floor, and near the world. */
void camera_orbit(Camera *camera, vec3s pivot, Point drag);
void camera_look(Camera *camera, Point drag); /* turns the head the way that the pointer moved */
void camera_fly(Camera *camera, vec3s cells); /* to its right, straight up, and ahead */

/* Puts the target as far off as a place, and leaves the picture as it is. Panning and zooming then
 * hold on to that place. */
void camera_reach(Camera *camera, vec3s place);

/* Looks at a place from close by. */
void camera_focus(Camera *camera, vec3s place);

/* Moves the target and the span a share of the way to another camera's. */
void camera_approach(Camera *camera, const Camera *goal, float share);

/* Takes up a pose that came from outside, as nearly as is allowed. */
void camera_place(Camera *camera, vec3s target, float span, float yaw, float pitch);

/* Call it for each frame. None of the orbit's limits hold, so the eye may be anywhere. */
void camera_ride(Camera *camera, const Ride *ride);

/* ---- Slicing --------------------------------------------------------------------------------- */

/* Hides `depth` cells of the eye's side, or as many as can be. A negative `axis` ends the slice. */
void camera_slice(Camera *camera, int32_t axis, int32_t depth);
int32_t camera_deepest_slice(const Camera *camera);

/* The cells that the slice leaves. */
talus_region camera_kept(const Camera *camera);

/* ---- Seeing ---------------------------------------------------------------------------------- */

/* The cells that a 2D camera sees, and `margin` more each way. */
talus_region camera_seen(const Camera *camera, int32_t margin);

CameraPose camera_pose(const Camera *camera);
Roll camera_roll(const Camera *camera);
Ray camera_ray(const Camera *camera, Point point);

/* How far a distance on the screen is, in the plane through the target that faces the camera. */
vec3s camera_offset(const Camera *camera, Point points);

/* Finds where a place is on the screen, and returns the screen length of one cell there: 0 if the
 * place is behind the eye. */
float camera_project(const Camera *camera, vec3s place, Point *point);

/* Whether the two would take the same picture of the same cells. */
bool camera_equal(const Camera *a, const Camera *b);

#endif
