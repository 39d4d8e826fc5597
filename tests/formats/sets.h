/* A *set* is one small file of each format, as one version of Talus wrote them. make.c writes a set
 * from the files in sources/, and the readers say what each file must mean for ever. They all work
 * in the current folder. docs/compatibility.md has the promise. */
#ifndef TALUS_TESTS_FORMATS_SETS_H
#define TALUS_TESTS_FORMATS_SETS_H

#include "base/describe.h"
#include "base/file.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

#define SOURCES FORMATS_FOLDER "/sources/"

enum {
    SAVED_STEP = 8,
    WAITING_STEP = 40, /* before which the waiting commands run, as in the scenes */
    RECORDED_STEPS = 300,
    CHARACTER = 3,
    FAR_X = -70000, /* of the cells that are changed in a world without edges */
};

static const uint8_t PAINT[4] = {10, 20, 30, 255};
static const talus_options ONE_THREAD = {sizeof(talus_options), .threads = 1};

/* SURE(call(..., &error)) fails the test, with that error's message, unless the call gives true or
 * a pointer. DONE is the same for a status. */
extern talus_error error;
#define SURE(call) assert_sure((call) ? NULL : error.message)
#define DONE(call) SURE((call) == TALUS_OK)
void assert_sure(const char *failure);

/* Give its bytes to tl_release, with an allocator of zeros. A NUL follows them. */
FileBytes read_whole(const char *path);

/* The z of all that a scene has put in one layer. */
static inline int32_t layer_of(const talus_world *world) {
    return describe_world(world).size[2] / 2;
}

void make_set(void);
void read_worlds(void);
void read_sources(void);
void read_sandbox_files(void);

/* A guest's first message. */
void make_greeting(void);
void read_greeting(void);

#endif
