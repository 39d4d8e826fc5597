#include "app/editing/tools.h"

/* What one frame adds. */
#define NUDGE_SHARE 0.01
#define HEAT_DEGREES 15.0f
#define AIR_DEGREES 2.0f
#define PRESSURE_BARS 4.0
#define MIX_SHARE 0.1f
#define WIND_SPEED 120.0f /* cells a second, as are the next two */
#define SWIRL_SPEED 100.0
#define PULL_SPEED 90.0

const ToolInfo TOOLS[TOOL_COUNT] = {
    [TOOL_DRAW] = {"Draw", "Puts down the chosen material", .digs = false},
    [TOOL_ERASE] = {"Erase", "Takes matter away; so does the right button", .digs = true},
    [TOOL_EYEDROPPER] = {"Eyedropper", "Click a cell to draw with its material", .digs = true},
    [TOOL_PROPERTY] = {"Property", "Gives what is under the brush a temperature, a speed, or more",
                       .digs = true},
    [TOOL_SELECT] = {"Select", "Drag round something to copy it, or to make it a body",
                     .digs = false},
    [TOOL_DECORATE] = {"Decorate", "Colours matter, and leaves it what it is", .digs = true,
                       .command = {.kind = TALUS_PAINT, .amount = NUDGE_SHARE}},
    [TOOL_SIGN] = {"Sign", "Click to pin a label, or click one to change it", .digs = true},
    [TOOL_BUILD] = {"Build", "Puts down a whole construction, such as a house or a tree",
                    .digs = false},
    [TOOL_GRAB] = {"Grab", "Drag a body, and let go to throw it", .digs = true,
                   .command = {.kind = TALUS_BODY_GRAB}},
    [TOOL_HINGE] =
        {"Hinge",
         "Click a body to give it an axle, or drag to another to join them. Right-click frees it",
         .digs = true, .command = {.kind = TALUS_BODY_HINGE}},
    [TOOL_PIN] =
        {"Pin",
         "Click a body to fix it in place, or drag to another to glue them. Right-click frees it",
         .digs = true, .command = {.kind = TALUS_BODY_PIN}},
    [TOOL_GRAINS] = {"Grains", "Pours free grains of the chosen material",
                     .command = {.kind = TALUS_GRAINS_POUR,
                                 .grain_radius = {1, 1.75f},
                                 .mass_spread = 0.2f}},
    [TOOL_HEAT] = {"Heat", "Heats matter for as long as you hold it", .digs = true,
                   .command = {.kind = TALUS_ADD,
                               .property = TALUS_PROPERTY_TEMPERATURE,
                               .temperature = HEAT_DEGREES}},
    [TOOL_COOL] = {"Cool", "Cools matter for as long as you hold it", .digs = true,
                   .command = {.kind = TALUS_ADD,
                               .property = TALUS_PROPERTY_TEMPERATURE,
                               .temperature = -HEAT_DEGREES}},
    [TOOL_WARM_AIR] = {"Warm air", "Heats the air, and not the matter in it",
                       .command = {.kind = TALUS_ADD,
                                   .flags = TALUS_DRAW_ONLY_EMPTY,
                                   .property = TALUS_PROPERTY_TEMPERATURE,
                                   .temperature = AIR_DEGREES}},
    [TOOL_COOL_AIR] = {"Cool air", "Cools the air, and not the matter in it",
                       .command = {.kind = TALUS_ADD,
                                   .flags = TALUS_DRAW_ONLY_EMPTY,
                                   .property = TALUS_PROPERTY_TEMPERATURE,
                                   .temperature = -AIR_DEGREES}},
    [TOOL_PRESSURE] = {"Pressure", "Raises the pressure",
                       .command = {.kind = TALUS_ADD,
                                   .property = TALUS_PROPERTY_PRESSURE,
                                   .amount = PRESSURE_BARS}},
    [TOOL_VACUUM] = {"Vacuum", "Lowers the pressure",
                     .command = {.kind = TALUS_ADD,
                                 .property = TALUS_PROPERTY_PRESSURE,
                                 .amount = -PRESSURE_BARS}},
    [TOOL_WIND] = {"Wind", "Blows the way that you drag",
                   .command = {.kind = TALUS_BLOW, .velocity = {WIND_SPEED}}},
    [TOOL_CYCLONE] = {"Cyclone", "Swirls air and loose matter round the brush",
                      .command = {.kind = TALUS_SWIRL, .amount = SWIRL_SPEED}},
    [TOOL_MIX] = {"Mix", "Stirs powders, liquids and gases", .digs = true,
                  .command = {.kind = TALUS_MIX, .share = MIX_SHARE}},
    [TOOL_ATTRACT] = {"Attract", "Pulls loose matter to the middle of the brush",
                      .command = {.kind = TALUS_ATTRACT, .amount = PULL_SPEED}},
    [TOOL_REPEL] = {"Repel", "Pushes loose matter out of the brush",
                    .command = {.kind = TALUS_ATTRACT, .amount = -PULL_SPEED}},
};

bool tool_is_force(Tool tool) {
    return tool >= TOOL_HEAT;
}

bool tool_takes_body(Tool tool) {
    return tool == TOOL_GRAB || tool == TOOL_HINGE || tool == TOOL_PIN;
}
