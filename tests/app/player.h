/* The sandbox as a player meets it. A camera like the window's own says where to point, and saves
 * and pixels say what came of it. */
#ifndef TALUS_TESTS_APP_PLAYER_H
#define TALUS_TESTS_APP_PLAYER_H

#include "app/ui/theme.h"
#include "app/views/layout.h"
#include "desktop.h"
#include "render/camera.h"

extern Camera camera;
extern Layout layout;
extern float scale;

void expect_window(float width, float height, const int32_t size[3]);
void play(const char *scene, const int32_t size[3]);
Point on_screen(float x, float y, float z);
Point cell_2d(int32_t x, int32_t y);
void point_at(Point point, const char *then);
void drag(int button, Point from, Point to);
Point tile_center(const char *slug); /* from the palette's top left */
void choose(const char *slug);
bool shows_grit(Point point);
bool shows_brick(Point point);
int64_t count_saved(const char *slug);

#endif
