/* A material's animations, as GIF files. */
#ifndef TALUS_GUIDE_CLIPS_H
#define TALUS_GUIDE_CLIPS_H

#include "guide/page.h"
#include "guide/set.h"

/* Saves those of the page's material, at least one unless it is air, and gives the page their
 * captions. */
talus_status save_clips(talus_world *world, Page *page, Folder *folder, talus_error *error);

#endif
