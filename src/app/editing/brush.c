#include "app/editing/brush.h"

#include "base/bits.h"

#include <string.h>

void brush_resize(Brush *brush, int32_t notches) {
    static const int32_t RADII[] = {0,  1,  2,  3,  4,  5,  6,  8,
                                    10, 12, 16, 20, 24, 32, 48, LARGEST_BRUSH_RADIUS};
    int32_t last = (int32_t)(sizeof RADII / sizeof *RADII) - 1;
    int32_t index = 0;
    while (index < last && RADII[index] < brush->radius) {
        index++;
    }
    brush->radius = RADII[tl_clamp(index + notches, 0, last)];
}

bool brush_draws(const Brush *brush) {
    return brush->tool == TOOL_DRAW && !brush_erases(brush);
}

bool brush_adds(const Brush *brush) {
    return brush_draws(brush) && brush->overwrite == OVERWRITE_NOTHING;
}

bool brush_erases(const Brush *brush) {
    return brush->tool == TOOL_ERASE ||
           (brush->tool == TOOL_DRAW &&
            (brush->overwrite == OVERWRITE_DELETE || brush->material == TALUS_EMPTY));
}

bool brush_builds_up(const Brush *brush) {
    return tool_is_force(brush->tool) || brush->tool == TOOL_GRAINS ||
           (brush->tool == TOOL_DECORATE && brush->paint_mode > TALUS_PAINT_CLEAR);
}

talus_command brush_command(const Brush *brush) {
    talus_command command =
        brush->tool == TOOL_PROPERTY ? brush->setting : TOOLS[brush->tool].command;
    command.struct_size = sizeof command;
    if (brush->tool == TOOL_DECORATE) {
        Color color = tint_color(brush->tint);
        command.paint_mode = brush->paint_mode;
        memcpy(command.color, &color, sizeof command.color);
    }
    if (brush->tool == TOOL_GRAINS) {
        command.material = brush->material;
    }
    if (brush->tool != TOOL_DRAW && brush->tool != TOOL_ERASE) {
        return command;
    }
    bool keeps_to_target = brush->overwrite == OVERWRITE_DELETE ||
                           (brush->overwrite == OVERWRITE_REPLACE && brush->tool == TOOL_DRAW);
    command.material = brush_erases(brush) ? TALUS_EMPTY : brush->material;
    if (keeps_to_target && brush->target != TALUS_EMPTY) {
        command.flags = TALUS_DRAW_ONLY_OVER;
        command.over = brush->target;
    } else if (brush_adds(brush)) {
        command.flags = TALUS_DRAW_ONLY_EMPTY;
    }
    return command;
}
