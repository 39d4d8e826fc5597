/* Taking pictures of small scenes, and measuring them. One studio serves a whole test program, so
 * each shader is compiled once. */
#ifndef TALUS_TESTS_RENDER_DARKROOM_H
#define TALUS_TESTS_RENDER_DARKROOM_H

#include "studio/studio.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

enum { PHOTO_WIDTH = 160, PHOTO_HEIGHT = 120 };

typedef struct Photo {
    Camera camera;
    uint8_t rgb[PHOTO_HEIGHT][PHOTO_WIDTH][3];
} Photo;

/* What is being photographed. A test may change the camera, the settings and the world. */
typedef struct Stage {
    Studio *studio;
    Renderer *renderer;
    talus_world *world;
    Camera camera;
    RenderSettings settings;
    int32_t refinements; /* the most, for each photo */
} Stage;

extern Stage stage;

/* For cmocka_run_group_tests. */
int darkroom_open(void **state);
int darkroom_close(void **state);

/* Opens a scene from its text, with a new camera and the settings of high quality. The scene may
 * name `pack: extra.yaml`, if stage_pack has been given that file's text. */
void stage_scene(const char *text);
void stage_pack(const char *text);

/* Words such as "bloom=0 view=heat". */
void stage_set(const char *words);

/* Looks at a place from a direction, in degrees, with `span` cells in the picture's height. */
void stage_aim(vec3s target, float yaw, float pitch, float span);

/* Steps a frame at a time, with the renderer following. */
void stage_run(int frames);

void stage_draw(const char *slug, talus_region box);
void stage_paint(Color color, talus_region box);

/* With TALUS_KEEP_PHOTOS set to a folder, each is also written there as a numbered PPM file. */
Photo take_photo(void);

/* The same with these settings for this one photo, and with no memory of earlier ones. */
Photo photo_with(const char *words);

/* The mean sRGB, 0 to 255, of the pixels within `radius` of where a place is seen. */
vec3s color_at(const Photo *photo, vec3s place, int radius);
float brightness_at(const Photo *photo, vec3s place, int radius);

/* The mean difference in brightness between neighbouring pixels there. */
float roughness_at(const Photo *photo, vec3s place, int radius);

float mean_brightness(const Photo *photo);

/* How many pixels differ by more than `levels` in any channel. */
int pixels_differing(const Photo *first, const Photo *second, int levels);

#define AT(x, y, z) ((vec3s){{x, y, z}})

/* Says both values when it fails. */
#define assert_above(value, bound)                                                                 \
    check_above(value, bound, #value " > " #bound, __FILE__, __LINE__)
void check_above(double value, double bound, const char *claim, const char *file, int line);

#endif
