/* Events, into strokes, camera moves and actions. */
#ifndef TALUS_APP_INPUT_INPUT_H
#define TALUS_APP_INPUT_INPUT_H

#include "app/editing/editor.h"
#include "app/editing/property.h"
#include "app/editing/stamps.h"
#include "app/input/devices.h"
#include "app/ui/field.h"

typedef struct Sandbox Sandbox;

/* What the held button is doing. */
typedef enum Drag {
    DRAG_NONE,
    DRAG_INTERFACE,
    DRAG_PAINT, /* the editor has it */
    DRAG_PAN,
    DRAG_ORBIT,
    DRAG_LOOK,
    DRAG_PIN,       /* Alt: it pans or orbits if it moves, and pins a cell if not */
    DRAG_UNDECIDED, /* the right button in 3D: it looks if it moves, and erases if not */
} Drag;

/* A sign while its text is typed. */
typedef struct SignDraft {
    bool is_open;
    int32_t at[3];
    TextField field;
} SignDraft;

/* keyboard.c */
Keys sandbox_keys(const Sandbox *sandbox);
ChordText sandbox_key_text(const Sandbox *sandbox, Action action); /* of its first chord */
void keyboard_press(Sandbox *sandbox, const Event *event);
void keyboard_type(Sandbox *sandbox, const Event *event);

/* controls.c */
void controls_take_events(Sandbox *sandbox, double seconds);
bool controls_is_on_world(const Sandbox *sandbox, Point point);

Point controls_spot(const Sandbox *sandbox); /* the pointer if it is, or else the view's middle */
/* The pointer, as a gamepad or a finger works it. */
void controls_point(Sandbox *sandbox, Point to);
void controls_press(Sandbox *sandbox, Button button);
void controls_release(Sandbox *sandbox, Button button);
void controls_scroll(Sandbox *sandbox, float notches);

/* Ends whatever is held or being typed. */
void controls_let_go(Sandbox *sandbox);

/* pad.c and touch.c */
void pad_handle(Sandbox *sandbox, const Event *event);
bool pad_update(Sandbox *sandbox, double seconds);   /* true while it is doing anything */
Point pad_push(const Sandbox *sandbox, Point stick); /* past the dead zone */
void touch_handle(Sandbox *sandbox, const Event *event);
void touch_update(Sandbox *sandbox);

/* steering.c: the camera, as the player moves it. */
void steering_grip(Sandbox *sandbox); /* on what is pointed at, to orbit, pan or zoom by */
void steering_drag(Sandbox *sandbox, Drag drag, Point moved);
void steering_zoom(Sandbox *sandbox, Point anchor, float factor);
void steering_slice(Sandbox *sandbox, int32_t axis);
bool steering_act(Sandbox *sandbox, Action action); /* false if it is not one of the camera's */
void steering_key_up(Sandbox *sandbox, int key);
bool steering_update(Sandbox *sandbox, double seconds); /* true while it moves */

/* signing.c */
void signing_begin(Sandbox *sandbox, const int32_t at[3], const char *text);
void signing_finish(Sandbox *sandbox); /* pins the draft, if there is one */

/* ringing.c */
void ringing_open(Sandbox *sandbox, bool on_tools);
void ringing_turn(Sandbox *sandbox, int32_t pages);
void ringing_choose(Sandbox *sandbox); /* what is pointed at, and shuts the ring */

/* handling.c: the tools, as the pointer and the keys work them. */
Aim sandbox_aim(const Sandbox *sandbox);
Brush handling_brush(const Sandbox *sandbox, Button button); /* as the held keys change it */
PropertyText handling_property(const Sandbox *sandbox);
void handling_choose_tool(Sandbox *sandbox, Tool tool);
void handling_set_target(Sandbox *sandbox, talus_material material);
bool handling_press(Sandbox *sandbox, Button button); /* false if it missed the world */
void handling_continue(Sandbox *sandbox, void (*edit)(Editor *, const Aim *));
void handling_resize(Sandbox *sandbox, int32_t notches); /* the brush, or the construction */
bool handling_cancel(Sandbox *sandbox);                  /* false if nothing was under way */
bool handling_act(Sandbox *sandbox, Action action);      /* false if it is not one of the tools' */

/* copying.c */
bool copying_act(Sandbox *sandbox, Action action); /* false if it is not one of the clipboard's */
void copying_select(Sandbox *sandbox);             /* as the select tool is let go */
void copying_paste(Sandbox *sandbox);
bool copying_cancel(Sandbox *sandbox); /* false if nothing was under way */
void copying_list_stamps(Sandbox *sandbox);
void copying_take_stamp(Sandbox *sandbox, Stamp *stamp);

#endif
