/* What the tests of constructions share. `standard` is read once, by open_yard. */
#ifndef TALUS_TESTS_CONSTRUCT_YARD_H
#define TALUS_TESTS_CONSTRUCT_YARD_H

#include "construct/parts.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* For cmocka_run_group_tests. */
int open_yard(void **state);
int close_yard(void **state);

const Catalogue *yard_catalogue(void);

/* The program is called test.lua. NULL on failure. */
Construction *try_building(const char *program, const Order *order, talus_error *error);

/* These assert success. What they return lasts until the next call of any of them. */
const Construction *build_with(const char *program, Order order);
const Construction *build_2d(const char *program);
const Construction *build_3d(const char *program);
const Construction *build_built_in(const char *name, Order order);

/* Each lasts until the next call of either. */
talus_world *empty_world(int32_t width, int32_t height, int32_t depth);
talus_world *stage(const Construction *construction);

void place_at(const Construction *construction, talus_world *world, Site site);
void fill_box(talus_world *world, Box box, const char *slug);
void run_for(talus_world *world, double seconds);

talus_cell cell_in(const talus_world *world, int32_t x, int32_t y, int32_t z);
const char *slug_in(const talus_world *world, int32_t x, int32_t y, int32_t z);
uint64_t count_in(const talus_world *world, const char *slug);
uint64_t count_within(const talus_world *world, Box box, const char *slug);

/* "-" where nothing was drawn. */
const char *drawn_at(const Construction *construction, int32_t x, int32_t y, int32_t z);
uint64_t count_drawn(const Construction *construction, const char *slug);

/* Of all its cells and where they are. */
uint32_t fingerprint(const Construction *construction);

void assert_mentions(const char *text, const char *part);

#endif
