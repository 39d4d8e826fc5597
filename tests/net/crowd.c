/* Many guests, for a long time. */
#include "net/table.h"

#include <stdio.h>

enum { HEADER_BYTES = 58 }; /* of WebSocket, TCP and IP, for each message */

static void sixteen_paint_for_a_minute(void **state) {
    (void)state;
    static const talus_options KINDS[] = {
        {.backend = TALUS_BACKEND_SCALAR, .threads = 1},
        {.backend = TALUS_BACKEND_SIMD, .threads = 2},
        {.backend = TALUS_BACKEND_AUTO, .threads = 3},
        {.backend = TALUS_BACKEND_SIMD, .threads = 1, .flags = TALUS_OPTION_NO_SLEEP},
    };
    Table *table = table_open(POOL_SCENE, false);
    for (int i = 0; i < 16; i++) {
        table_call(table, "Pat", NULL, i < 4 ? &KINDS[i] : NULL)->paints = true;
        table_run(table, 0.1);
    }
    table_run(table, 60);
    table_agree(table);
    assert_true(host_counts(table->host).commands > 16 * 60 * 55);
    assert_int_equal(host_counts(table->host).resyncs, 0);
    for (Sitter *sitter = table->sitters; sitter < table->sitters + table->count; sitter++) {
        assert_int_equal(info_of(sitter).state, GUEST_PLAYING);
        assert_int_equal(sitter->worlds, 1);
        assert_true(info_of(sitter).matches >= 55);
    }
    assert_true(count_of(table->world, "sand") > 50);
    table_close(table);
}

static void four_need_little_bandwidth(void **state) {
    (void)state;
    const double seconds = 10;
    Table *table = table_open(POOL_SCENE, false);
    for (int i = 0; i < 4; i++) {
        table_seat(table, "Pat")->paints = true;
    }
    const Detour *detour = table->sitters[0].detour;
    const Detour before = *detour;
    table_run(table, seconds);
    for (int way = 0; way < 2; way++) {
        const double own = (double)(detour->bytes[way] - before.bytes[way]) * 8e-3 / seconds;
        const double headers =
            (double)(detour->counts[way] - before.counts[way]) * HEADER_BYTES * 8e-3 / seconds;
        printf("%s: %.1f kbit/s, and %.1f with headers\n", way ? "up" : "down", own, own + headers);
        assert_true(own > 1 && own + headers < 50);
    }
    table_close(table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sixteen_paint_for_a_minute),
        cmocka_unit_test(four_need_little_bandwidth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
