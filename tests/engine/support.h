/* What the engine's tests share. Everything goes through talus.h, and a call that should succeed
 * fails the test with the library's message if it does not. */
#ifndef TALUS_TESTS_ENGINE_SUPPORT_H
#define TALUS_TESTS_ENGINE_SUPPORT_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <talus/talus.h>

#include <cmocka.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { X, Y, Z, AXES };
enum { FRAME = TALUS_STEPS_PER_FRAME, SECOND = TALUS_STEPS_PER_SECOND };

/* ---- 2D and 3D ------------------------------------------------------------------------------- */

/* Lists a test twice. It passes its `state` to is_3d() or depth_for() to learn which it is. */
#define IN_2D_AND_3D(test) IN_DIMENSIONS(test, "2"), IN_DIMENSIONS(test, "3")
#define IN_DIMENSIONS(test, digit)                                                                 \
    { .name = #test "_in_" digit "d", .test_func = (test), .initial_state = (digit) }

bool is_3d(void **state);

/* 1 in 2D, and `depth` in 3D. */
int depth_for(void **state, int depth);

/* ---- Assertions ------------------------------------------------------------------------------ */

#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
#define assert_near(value, wanted, tolerance)                                                      \
    assert_between(value, (wanted) - (tolerance), (wanted) + (tolerance))
#define assert_same_hash(a, b) assert_int_equal(talus_world_hash(a), talus_world_hash(b))
#define assert_mentions(text, words) check_mentions(text, words, __FILE__, __LINE__)

void check_mentions(const char *text, const char *words, const char *file, int line);
void check_between(double value, double low, double high, const char *what, const char *file,
                   int line);

/* ---- Making worlds --------------------------------------------------------------------------- */

/* Options for one thread, with the fields given: OPTIONS(.backend = TALUS_BACKEND_SCALAR). */
#define OPTIONS(...) (&(talus_options){sizeof(talus_options), .threads = 1, __VA_ARGS__})

/* An empty world. `pack_text` may be NULL for `standard`, and `options` for one thread. */
talus_world *world_of(const char *pack_text, int width, int height, int depth);
talus_world *world_with(const char *pack_text, int width, int height, int depth,
                        const talus_options *options);

/* Lists every instruction set that this machine can run, scalar first, and returns how many. */
enum { MOST_BACKENDS = 8 };
int list_backends(talus_backend backends[MOST_BACKENDS]);

/* ---- Changing them --------------------------------------------------------------------------- */

/* Shapes for draw(). box() takes x and y, and reaches through the whole depth. */
talus_command box(int x0, int y0, int x1, int y1);
talus_command box_3d(int x0, int y0, int z0, int x1, int y1, int z1);
talus_command dot(int x, int y, int z);
talus_command everywhere(void);

/* The same shape, with something more said of its cells. */
talus_command heated(talus_command shape, float celsius);
talus_command thrown(talus_command shape, float x, float y, float z);
talus_command sprinkled(talus_command shape, float share);

void draw(talus_world *world, const char *slug, talus_command shape);
void set_mode(talus_world *world, talus_mode mode, int32_t value);
void submit(talus_world *world, talus_command command);
void step(talus_world *world, uint64_t steps);

/* Steps until nothing is awake, and returns the steps taken. Fails after `most_steps`. */
int step_until_asleep(talus_world *world, int most_steps);

/* ---- Reading them ---------------------------------------------------------------------------- */

talus_world_info info_of(const talus_world *world);
talus_material material(const talus_world *world, const char *slug);
talus_cell cell_at(const talus_world *world, int x, int y, int z);
bool holds(const talus_world *world, int x, int y, int z, const char *slug);
size_t volume_of(const talus_world *world);

/* One field of the whole world, packed. Free it. */
void *read_all(const talus_world *world, talus_field field);

/* Where one material's cells are. The rest is 0 if there are none. */
typedef struct Census {
    int count;
    int low[AXES], high[AXES]; /* their bounds, both included */
    double centre[AXES];       /* these three are means */
    double velocity[AXES];
    double temperature;
} Census;

Census census(const talus_world *world, const char *slug);
Census census_in(const talus_world *world, const char *slug, talus_command box);
int count(const talus_world *world, const char *slug);

/* ---- Saves ----------------------------------------------------------------------------------- */

/* Free `data`. */
typedef struct Bytes {
    unsigned char *data;
    size_t size;
} Bytes;

void append(Bytes *bytes, const void *data, size_t size);

/* Adds formatted text, and a NUL that `size` does not count. */
__attribute__((format(printf, 2, 3))) void append_text(Bytes *text, const char *format, ...);

Bytes saved(const talus_world *world);

/* A second world, made by saving the first. */
talus_world *copy_of(const talus_world *world);

/* ---- Dice ------------------------------------------------------------------------------------ */

typedef struct Dice {
    uint64_t state;
} Dice;

/* From `low` to `high`, both included. */
int roll(Dice *dice, int low, int high);
bool one_in(Dice *dice, int odds);
#define PICK(dice, array) (array)[roll(dice, 0, COUNT(array) - 1)]

/* Fills `order` with 0 to count - 1, in a random order. */
void shuffle(Dice *dice, int32_t *order, int count);

#endif
