/* What is drawn over the world. */
#ifndef TALUS_APP_VIEWS_MARKS_MARKS_H
#define TALUS_APP_VIEWS_MARKS_MARKS_H

#include "app/views/views.h"

void cursor_show(Sandbox *sandbox);
void cursor_tag_show(Sandbox *sandbox);
void joints_show(Sandbox *sandbox);
void signs_show(Sandbox *sandbox);
void slice_show(Sandbox *sandbox);
void awake_show(Sandbox *sandbox);
void profiler_show(Sandbox *sandbox);

/* outlines.c. The first two have a shadow, so they show on anything. */
void edge_show(Ui *ui, Point from, Point to, Color color);
void circle_show(Ui *ui, Point center, float radius, Color color);
Rect region_face(const Camera *camera, talus_region region); /* on the screen, in 2D */
void region_outline(Sandbox *sandbox, talus_region region, Color color);
void region_trace(Sandbox *sandbox, talus_region region, Color color); /* thinly */
void region_fill(Sandbox *sandbox, talus_region region, Color color);  /* only in 2D */

/* The way of a round brush. */
void sweep_show(Sandbox *sandbox, const int32_t from[3], const int32_t to[3], float radius,
                Color color);

/* company_view.c */
Color player_color(int32_t player);
void ghosts_show(Sandbox *sandbox);
void company_show(Sandbox *sandbox, Rect room);

/* hud.c and scores_view.c */
typedef struct CharacterName {
    char text[PLAYER_NAME_BYTES];
} CharacterName;
CharacterName character_name(const Sandbox *sandbox, int32_t number);
Icon held_icon(talus_tool tool);
void hud_show(Sandbox *sandbox);
void names_show(Sandbox *sandbox);
void feed_show(Sandbox *sandbox);
void scoreboard_show(Sandbox *sandbox);

#endif
