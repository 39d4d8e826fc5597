/* What the player is asking of a character, from any device, and the few commands that say so. It
 * knows nothing of windows. */
#ifndef TALUS_APP_WALKING_REINS_H
#define TALUS_APP_WALKING_REINS_H

#include "render/camera.h"

#include <talus/character.h>

typedef struct Intent {
    Point stride; /* to the right and ahead, or in 2D upwards */
    vec3s aim;
    float yaw; /* of the head, as a camera's; 3D only */
    bool is_3d;
    bool swims; /* or floats without gravity */
    uint32_t buttons;
    talus_tool tool;
} Intent;

/* All zeros, which is also how to make it say everything again. */
typedef struct Reins {
    bool has_sent;
    talus_command sent;
    Point stride; /* that it was made from */
    double sent_time;
    uint32_t tapped; /* buttons pressed since, which count even if they have been let go */
} Reins;

/* False if there is nothing new to say, or it is too soon. Where commands `are_shared` with other
 * players, mere turning is told less often than starting, stopping and buttons. */
bool reins_pull(Reins *reins, const Intent *intent, double now, bool are_shared,
                talus_command *command);

/* The tool so many places along the hotbar, which wraps round. */
talus_tool tool_after(talus_tool tool, int32_t places);

#endif
