/* Runs `talus play` on a display of its own, works its mouse and keyboard, and looks at the result.
 * Nothing here waits a fixed time: a test asks again until what it expects is so. */
#ifndef TALUS_TESTS_APP_DESKTOP_H
#define TALUS_TESTS_APP_DESKTOP_H

#include "render/draw_list.h"
#include "worlds.h"

/* The window fills the screen, so a place in one is the same place in the other. */
enum { SCREEN_WIDTH = 1200, SCREEN_HEIGHT = 720 };

/* For cmocka: the group's set-up and tear-down, and each test's tear-down. */
int desktop_start(void **state);
int desktop_stop(void **state);
int desktop_tidy(void **state);

/* Opens a scene, which uses TEST_PACK, and waits for its window. `scale` is for TALUS_SCALE. */
void desktop_play(const char *scene, const char *scale);
const char *desktop_scene(void); /* its name */

/* The same scene under `talus serve`, on loopback, with the window as its guest. The second stops
 * the server, and opens what that saved, as desktop_open does. */
void desktop_join(const char *scene);
const talus_world *desktop_end_game(void);

/* Opens anything, or with NULL the menu, and waits for a window with this world's name. It
 * starts in the root folder, as from a desktop. */
void desktop_launch(const char *source, const char *name);
void desktop_await_title(const char *name);
void desktop_kill(void);

/* Opens a file of the test's folder, with standard error going to another. It waits for a message
 * box, shuts that, and asserts that the program has failed. */
void desktop_launch_in_vain(const char *name, const char *log);

/* In the test's folder, which is the player's home too. It lasts until the next call. */
const char *desktop_path(const char *name);
bool desktop_file_has(const char *name, const char *part);

/* Sends lines to virtual_devices.c, all at once, and waits until they have been taken. */
__attribute__((format(printf, 1, 2))) void desktop_device(const char *format, ...);

/* Replaces a file in the test's folder, as an editor does, by renaming a new one over it. The
 * scene's pack is "pack.yaml", and the mods are in "talus/mods". Each test begins with nothing
 * in "talus". */
void desktop_write(const char *name, const char *text);

/* Writes one, and drops it on the window. */
void desktop_drop(const char *name, const char *text);

/* Presses Ctrl+Q, and asserts that the program ends well. */
void desktop_quit(void);

/* Runs a chain of xdotool commands. The word WINDOW stands for the sandbox's. */
__attribute__((format(printf, 1, 2))) void xdotool(const char *format, ...);

/* Presses Ctrl+S and opens the save, which shows the world after all earlier input. It lasts until
 * the next. */
const talus_world *desktop_save(void);
const char *desktop_last_save(void); /* its path */

/* The same for a save that is there already, or soon will be. */
const talus_world *desktop_open(const char *path);

Color desktop_pixel(Point point);

/* Whether any pixel of an area has exactly this colour. */
bool desktop_shows(Rect area, Color color);

/* The same within so many levels in each channel, for what the renderer has shaded. */
bool desktop_shows_near(Rect area, Color color, int levels);

/* Repeats until `condition` holds, and fails the test if it has not after a very long time. */
#define AWAIT(condition)                                                                           \
    for (double deadline = desktop_deadline(); !(condition);)                                      \
    desktop_pause(deadline, #condition)

double desktop_deadline(void);
void desktop_pause(double deadline, const char *awaited);

#endif
