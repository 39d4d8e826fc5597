/* A pack's guide: static pages and animations that need no server or network. */
#ifndef TALUS_GUIDE_GUIDE_H
#define TALUS_GUIDE_GUIDE_H

#include "materials/pack.h"

typedef struct GuideTotals {
    int32_t materials, clips;
} GuideTotals;

/* Writes the guide into `folder`, which it makes if need be, in place of any earlier guide there.
 * It fails before writing anything if another file is in the way. It owns `pack` from here on.
 * `play` is the address of the sandbox's web page, for links to try each material; or NULL. */
talus_status guide_write(Pack *pack, const char *folder, const char *play, GuideTotals *totals,
                         talus_error *error);

#endif
