/* Finds what is legal in a pack but cannot be what its author meant. Loading does not run this, so
 * a world opens whatever it finds. */
#ifndef TALUS_MATERIALS_LINT_LINT_H
#define TALUS_MATERIALS_LINT_LINT_H

#include "materials/pack.h"

/* `errors` takes rules and variants that can never apply. `warnings`, which may be NULL, takes what
 * merely has no effect. Either may get one message several times. It fails if the pack does not
 * compile, or memory runs out. */
bool tl_pack_lint(const Allocator *allocator, const Pack *pack, const Reporter *errors,
                  const Reporter *warnings, talus_error *error);

#endif
