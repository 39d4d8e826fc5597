#include "app/editing/rigging.h"

#include <string.h>
#include <talus/bodies.h>

enum { NEAR = 6 }; /* cells */

bool rigging_make_body(Ledger *ledger, talus_region selection, talus_error *error) {
    const talus_command command = command_over(TALUS_BODY_MAKE, selection);
    return ledger_step(ledger, "Make a body", &command, error);
}

bool rigging_free(Ledger *ledger, const int32_t cell[3], talus_error *error) {
    talus_command command = {.struct_size = sizeof command, .kind = TALUS_BODY_FREE};
    memcpy(command.from, cell, sizeof command.from);
    return ledger_step(ledger, "Free a body", &command, error);
}

bool rigging_aim_at_body(Aim *aim, int32_t cell[3]) {
    Pick pick;
    if (!pick_surface(aim, &pick)) {
        return false;
    }
    int32_t reach = aim->bounds.size[2] > 1 ? 0 : NEAR;
    int32_t least = INT32_MAX;
    for (int32_t y = -reach; y <= reach; y++) {
        for (int32_t x = -reach; x <= reach; x++) {
            const int32_t near[3] = {pick.cell[0] + x, pick.cell[1] + y, pick.cell[2]};
            if (x * x + y * y < least && talus_body_at(aim->world, near[0], near[1], near[2])) {
                least = x * x + y * y;
                memcpy(cell, near, sizeof near);
            }
        }
    }
    if (least != INT32_MAX) {
        aim->ray.origin.x += (float)(cell[0] - pick.cell[0]);
        aim->ray.origin.y += (float)(cell[1] - pick.cell[1]);
    }
    return least != INT32_MAX;
}
