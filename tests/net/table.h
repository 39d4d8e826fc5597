/* A host and its guests in one thread, over real sockets on loopback. They share a clock of the
 * test's, which runs as fast as they can all keep up with; or with TALUS_TEST_REAL_TIME set, no
 * faster than the real one. */
#ifndef TALUS_TESTS_NET_TABLE_H
#define TALUS_TESTS_NET_TABLE_H

#include "base/clock.h"
#include "base/describe.h"
#include "net/detour.h"
#include "net/guest.h"
#include "net/host.h"
#include "net/relay.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

typedef struct Heard {
    char text[8192]; /* a line each: "3: hello", "* notice" or "! trouble" */
} Heard;

typedef struct Sitter {
    Guest *guest; /* NULL once it has gone */
    Detour *detour;
    talus_world *world;
    Heard heard;
    int worlds, other_worlds; /* that it has been given */
    bool paints, is_frozen;
} Sitter;

typedef struct Table {
    double now, began;
    uint64_t frame;
    talus_world *world;
    Host *host;
    Relay *relay;
    Heard heard, relay_heard;
    bool is_paused;
    Sitter sitters[MOST_PLAYERS + 8];
    int count;
} Table;

/* A small one, with a small pack. */
extern const char POOL_SCENE[];

talus_world *load_scene(const char *scene);
Table *table_open(const char *scene, bool has_relay);
void table_close(Table *table);

/* `invite` and `options` may be NULL. The second waits until it plays. */
Sitter *table_call(Table *table, const char *name, const char *invite,
                   const talus_options *options);
Sitter *table_seat(Table *table, const char *name);
void table_unseat(Sitter *sitter);

/* One frame, or a wait for those who are behind. */
void table_turn(Table *table);
void table_run(Table *table, double seconds);

#define UNTIL(table, condition)                                                                    \
    for (const double limit = tl_seconds_now() + 120; !(condition); table_turn(table))             \
    assert_true(tl_seconds_now() < limit)

/* Pauses and stops the painting, until every guest that plays has the host's hash. */
void table_agree(Table *table);

GuestInfo info_of(const Sitter *sitter);
int32_t number_of(const Sitter *sitter);
void order(Sitter *sitter, talus_command command);
uint64_t count_of(const talus_world *world, const char *slug);

#endif
