/* The tiny world of the tile that is pointed at. Its scenes are chosen on a thread. */
#ifndef TALUS_APP_PALETTE_PREVIEW_H
#define TALUS_APP_PALETTE_PREVIEW_H

#include "app/time/pace.h"
#include "base/worker.h"
#include "guide/demo.h"

/* All zeros to begin with. */
typedef struct Preview {
    Worker worker;
    Demo *demo;
    talus_material material; /* that the demo has turned to, or is turning to */
    bool is_cast;
    Pacer pacer;
    double played_time;
} Preview;

/* Call in each frame that wants it. It plays until `now`, or shows one moment if it `is_still`, and
 * gives NULL until it is ready. */
const Demo *preview_play(Preview *preview, const talus_world *world, talus_material material,
                         double now, bool is_still);

void preview_end(Preview *preview);

#endif
