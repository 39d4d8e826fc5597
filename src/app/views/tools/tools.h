/* Each tool's options, with the popups that drop from them and the ghosts of what they place. */
#ifndef TALUS_APP_VIEWS_TOOLS_TOOLS_H
#define TALUS_APP_VIEWS_TOOLS_TOOLS_H

#include "app/views/views.h"

/* options.c */
void options_show(Sandbox *sandbox);
void dock_show(Sandbox *sandbox);
void brush_size_show(Sandbox *sandbox, Rect *row, int32_t size);

/* property_view.c */
void property_options_show(Sandbox *sandbox, Rect row);
void property_menu_show(Sandbox *sandbox);

/* decoration_view.c and color_picker.c */
void decoration_options_show(Sandbox *sandbox, Rect row);
void paint_menu_show(Sandbox *sandbox);
void color_picker_show(Sandbox *sandbox);

/* clipboard_view.c */
typedef struct SizeText {
    char text[48];
} SizeText;
SizeText size_text(const int32_t size[3]);
Aim placing_aim(const Sandbox *sandbox);
void clipboard_options_show(Sandbox *sandbox, Rect row);
void clipboard_mark(Sandbox *sandbox); /* the selection and the ghost, in the world */

/* build_view.c */
void build_options_show(Sandbox *sandbox, Rect row);
void build_mark(Sandbox *sandbox); /* the ghost, in the world */
void variant_menu_show(Sandbox *sandbox);
Phrase findings_text(bool has_failed, int32_t problem_count); /* empty if all is well */

#endif
