/* A small pack for trying rules on: `a` has the keys under test, and the rest only lie there. */
#ifndef TALUS_TESTS_LANGUAGE_BENCH_H
#define TALUS_TESTS_LANGUAGE_BENCH_H

#include "engine/support.h"

#define BENCH_MATERIALS                                                                            \
    "materials:\n"                                                                                 \
    "  b: {movement: static, color: '#00f', conductance: 0, tags: [blue]}\n"                       \
    "  c: {like: b}\n"                                                                             \
    "  d: {like: b, tags: [not blue]}\n"                                                           \
    "  wall: {like: d}\n"                                                                          \
    "  sand: {movement: powder, color: '#cc8'}\n"                                                  \
    "  water: {movement: liquid, color: '#38f'}\n"

/* `keys` may go on to further materials, after a "}\n". */
static inline talus_world *bench(void **state, const char *keys, int width, int height) {
    Bytes text = {0};
    append_text(&text, BENCH_MATERIALS "  a: {like: wall, %s}\n", keys);
    talus_world *world = world_of((char *)text.data, width, height, depth_for(state, 5));
    free(text.data);
    return world;
}

/* A cell in the world's middle plane. */
static inline talus_command at(const talus_world *world, int x, int y) {
    return dot(x, y, info_of(world).size[Z] / 2);
}

static inline talus_cell cell(const talus_world *world, int x, int y) {
    return cell_at(world, x, y, info_of(world).size[Z] / 2);
}

static inline bool is(const talus_world *world, int x, int y, const char *slug) {
    return cell(world, x, y).material == material(world, slug);
}

#endif
