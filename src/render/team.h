/* The colours that tell people apart. A player's cursor and character share one. */
#ifndef TALUS_RENDER_TEAM_H
#define TALUS_RENDER_TEAM_H

#include "render/draw_list.h"

static inline Color team_color(int32_t number) {
    static const Color COLORS[] = {
        {255, 196, 87, 255},  {94, 200, 255, 255},  {255, 128, 190, 255}, {130, 230, 130, 255},
        {190, 160, 255, 255}, {255, 146, 96, 255},  {96, 232, 214, 255},  {226, 236, 104, 255},
        {142, 168, 255, 255}, {255, 160, 160, 255}, {232, 140, 255, 255}, {200, 214, 226, 255}};
    return COLORS[(size_t)number % (sizeof COLORS / sizeof *COLORS)];
}

#endif
