/* Compiling what depends on selectors. Every row must exist by then. */
#ifndef TALUS_MATERIALS_COMPILE_RULES_H
#define TALUS_MATERIALS_COMPILE_RULES_H

#include "materials/tables.h"

/* Gives every row its rules, variants' tests, leavings and rays' sets. False if memory ran out. */
bool tl_compile_rules(Tables *tables, const Pack *pack);

/* Works out what must be there for each row to change, so that the survey can flag only those. */
void tl_compile_triggers(Tables *tables);

#endif
