/* Paint follows the motion kernels, which know nothing of it. They carry each cell's fine heat word
 * without looking at it, and its high byte is spare. Before a strip with paint in it is stepped,
 * that byte is given a *tag*: the cell's corner in its block. Afterwards the tags say who went
 * where, and are wiped. */
#ifndef TALUS_WORLD_PAINT_CARRY_H
#define TALUS_WORLD_PAINT_CARRY_H

#include "world/stepping/strip.h"

/* Gives a coat to every chunk into which a planned pass may carry paint, and marks the jobs that
 * may. On failure no cell has changed. */
talus_status tl_carry_plan(Pass *pass, talus_error *error);

/* False, with nothing done, if there is no paint in the strip. */
bool tl_carry_tag(const Pass *pass, const Job *job, const Strip *strip);

/* For a strip that was tagged. */
void tl_carry_follow(const Pass *pass, const Job *job, const Strip *strip);

#endif
