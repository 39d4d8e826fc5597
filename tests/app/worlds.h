/* Small worlds for the sandbox's tests, with materials of their own. */
#ifndef TALUS_TESTS_APP_WORLDS_H
#define TALUS_TESTS_APP_WORLDS_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <talus/talus.h>

/* brick (static, blue), grit (powder, red) and mist (gas). */
extern const char TEST_PACK[];

talus_world *make_world(int32_t width, int32_t height, int32_t depth);

/* A flat world of 16 by 16 cells, from a pack's name or path, or else its text. */
talus_world *make_world_of(const char *pack, const char *pack_text);

void fill(talus_world *world, const char *slug, talus_region region);

talus_region whole(const talus_world *world);
uint64_t step_of(const talus_world *world);
int64_t count_in(const talus_world *world, const char *slug, talus_region region);

#endif
