/* The tools, and what each asks of the world. */
#ifndef TALUS_APP_EDITING_TOOLS_H
#define TALUS_APP_EDITING_TOOLS_H

#include <stdbool.h>
#include <talus/talus.h>

/* In the order shown. */
typedef enum Tool {
    TOOL_DRAW,
    TOOL_ERASE,
    TOOL_EYEDROPPER,
    TOOL_PROPERTY,
    TOOL_SELECT,
    TOOL_DECORATE,
    TOOL_SIGN,
    TOOL_BUILD,
    TOOL_GRAB,
    TOOL_HINGE,
    TOOL_PIN,
    TOOL_GRAINS,
    TOOL_HEAT,
    TOOL_COOL,
    TOOL_WARM_AIR,
    TOOL_COOL_AIR,
    TOOL_PRESSURE,
    TOOL_VACUUM,
    TOOL_WIND,
    TOOL_CYCLONE,
    TOOL_MIX,
    TOOL_ATTRACT,
    TOOL_REPEL,
    TOOL_COUNT,
} Tool;

typedef struct ToolInfo {
    const char *name, *help;
    bool digs; /* in 3D it centres on the matter pointed at, and not on the air before that */
    talus_command command; /* for one frame of holding it, with no shape */
} ToolInfo;

extern const ToolInfo TOOLS[TOOL_COUNT];

/* Whether it is a heat or a force. Those do not fill. */
bool tool_is_force(Tool tool);

/* Whether it works on one body, and so has no shape. */
bool tool_takes_body(Tool tool);

#endif
