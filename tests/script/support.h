/* A small world with a script, and what that has said. */
#ifndef TALUS_TESTS_SCRIPT_SUPPORT_H
#define TALUS_TESTS_SCRIPT_SUPPORT_H

#include "base/describe.h"
#include "script/script.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

typedef struct Stage {
    talus_world *world;
    Script *script;
    char said[4096]; /* a line each; an error's begins with "!" */
    int changes;
} Stage;

#define FLAT "size: [32, 32]\ngravity: off\n"
#define DEEP "size: [16, 16, 8]\ngravity: off\n"

talus_world *load_world(const char *scene);

/* `desc` gets the callbacks. */
void stage_open(Stage *stage, const char *scene, ScriptDesc desc);
void stage_close(Stage *stage);

/* As the file test.lua. The test fails if the script does, so Lua's `assert` is the test's. */
void run(Stage *stage, const char *text);
void step(Stage *stage, uint64_t steps);

void assert_fails(Stage *stage, const char *text, const char *mention);
void assert_says(const char *text, const char *mention);
talus_cell cell_at(const Stage *stage, int32_t x, int32_t y, int32_t z);
const char *slug_at(const Stage *stage, int32_t x, int32_t y, int32_t z);

#endif
