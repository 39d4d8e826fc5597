/* Free grains: discs in 2D and spheres in 3D, of any size and at any place. They pile on one
 * another, on boxes and on static matter and powders, and float or sink in liquids. A grain has its
 * material's `density`, `friction`, `bounce` and `cohesion`, and no heat or reactions. Cells do not
 * feel grains.
 *
 *     TALUS_GRAINS_POUR  Puts up to `count` grains of `material` at random in the shape,
 *                        with `velocity`, where there is room. Repeated, it is a funnel.
 *                        Radii are within `grain_radius` (zeros: 1), masses vary by up to the share
 *                        `mass_spread` each way, and `value` is a talus_grain_tint. With
 *                        TALUS_DRAW_SETTLING, each turns into cells where it rests on the ground.
 *     TALUS_GRAINS_BOX   Makes a box round the cells from `from` to `to`, whose walls only grains
 *                        feel, from either side. `value` has a TALUS_FACE_ bit for each open face.
 *                        It is cut to the world, and refused if it is wholly outside.
 *
 * Drawing TALUS_EMPTY over everything in a shape also takes away the grains there, and any box
 * whose two corners are. */
#ifndef TALUS_GRAINS_H
#define TALUS_GRAINS_H

#include <talus/talus.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TALUS_MAX_GRAINS 1048576 /* a pour stops here */
#define TALUS_MAX_GRAIN_BOXES 64
#define TALUS_MIN_GRAIN_RADIUS 0.5f
#define TALUS_MAX_GRAIN_RADIUS 8.0f
#define TALUS_MAX_GRAIN_SPEED 120.0f /* along each axis; anything faster is held to this */

enum {
    TALUS_FACE_LEFT = 1 << 0,
    TALUS_FACE_RIGHT = 1 << 1,
    TALUS_FACE_BOTTOM = 1 << 2,
    TALUS_FACE_TOP = 1 << 3,
    TALUS_FACE_BACK = 1 << 4,
    TALUS_FACE_FRONT = 1 << 5, /* +z */
};

/* What a grain's colour is to show. */
typedef enum talus_grain_tint {
    TALUS_TINT_MATERIAL,
    TALUS_TINT_ALTITUDE,
    TALUS_TINT_SPEED,
} talus_grain_tint;

/* It never grows, so an array of them can go straight to a GPU. */
typedef struct talus_grain {
    float position[3]; /* z is 0.5 in 2D */
    float radius;
    float velocity[3];
    uint16_t material;
    uint8_t tint; /* a talus_grain_tint */
    uint8_t is_asleep;
} talus_grain;

/* Copies grains, and returns how many there are, which may be more than `capacity`. Their order
 * changes as they move. */
TALUS_API size_t talus_world_grains(const talus_world *world, talus_grain *grains, size_t capacity);

/* Colours grains from that call as their tints say, with 4 bytes of sRGB and alpha for each.
 * Altitudes run from blue at the lowest of them to red at the highest that is slow. */
TALUS_API void talus_grains_color(const talus_world *world, const talus_grain *grains, size_t count,
                                  uint8_t *rgba);

typedef struct talus_grain_box {
    uint32_t struct_size;
    uint32_t open_faces; /* TALUS_FACE_ bits */
    talus_region region;
} talus_grain_box;

/* Boxes count up from 0. Fails past the last. */
TALUS_API talus_status talus_world_grain_box(const talus_world *world, int32_t index,
                                             talus_grain_box *box, talus_error *error);

#ifdef __cplusplus
}
#endif

#endif
