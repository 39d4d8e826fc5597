/* What constructions are built with, where there is a pack and no world. */
#ifndef TALUS_CLI_CONSTRUCT_CATALOGUE_H
#define TALUS_CLI_CONSTRUCT_CATALOGUE_H

#include "cli/line/values.h"
#include "construct/construct.h"

/* It takes the pack, and passes on NULL as a failure that `error` already holds. */
Catalogue *catalogue_of_pack(Pack *pack, talus_error *error);

/* Of these packs, on top of `standard`. */
Catalogue *catalogue_on_standard(const PackNames *packs, talus_error *error);

#endif
