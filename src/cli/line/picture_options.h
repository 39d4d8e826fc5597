/* The options by which a command line chooses the settings of the picture. */
#ifndef TALUS_CLI_LINE_PICTURE_OPTIONS_H
#define TALUS_CLI_LINE_PICTURE_OPTIONS_H

#include "app/settings/choices.h"
#include "cli/line/command.h"

/* The rows for the PictureChoices at `offset`. */
/* clang-format off */
#define PICTURE_OPTIONS(offset) \
    {"--view", "VIEW", "realistic, heat, pressure, flow, xray or plain", read_view, (offset), NULL}, \
    {"--quality", "QUALITY", "low, medium, high or ultra", read_quality, (offset), NULL}, \
    {"--set", "SETTING=VALUE", "change a setting, of those below; may be repeated", read_setting, \
     (offset), NULL}
/* clang-format on */

OptionReader read_view, read_quality, read_setting; /* PictureChoices */

#endif
