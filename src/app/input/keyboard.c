/* Keys go to the text field that has the focus, or else to the table of bindings. */
#include "app/sandbox.h"

#include "text/words.h"

static const float ARROW_KEY_POINTS = 32;

static void press_arrow(Camera *camera, const Event *event) {
    Point drag = {
        ARROW_KEY_POINTS * (float)((event->key == KEY_LEFT) - (event->key == KEY_RIGHT)),
        ARROW_KEY_POINTS * (float)((event->key == KEY_UP) - (event->key == KEY_DOWN)),
    };
    if (camera->is_3d && !(event->modifiers & MODIFIER_SHIFT)) {
        camera_orbit(camera, drag);
    } else {
        camera_pan(camera, drag);
    }
}

static void press_in_field(Sandbox *sandbox, int key) {
    Ui *ui = &sandbox->ui;
    Search *search = &sandbox->search;
    bool searching = ui->focus == &search->field;
    field_press(ui->focus, key);
    if (searching) {
        search_update(search, &sandbox->palette, *sandbox->world);
        search_move(search, (key == KEY_DOWN) - (key == KEY_UP));
    }
    if (searching && key == KEY_ENTER && search->count > 0) {
        sandbox_choose(sandbox, search->matches[search->highlighted].material);
    }
    if (key == KEY_ENTER || key == KEY_ESCAPE) {
        field_set(&search->field, "");
        ui->focus = NULL;
    }
}

void keyboard_press(Sandbox *sandbox, const Event *event) {
    Ui *ui = &sandbox->ui;
    sandbox->spent_key = 0;
    if (ui->focus && !(event->modifiers & MODIFIER_CONTROL)) {
        press_in_field(sandbox, event->key);
    } else if (ui->focus && event->key == 'a') {
        ui_focus(ui, ui->focus);
    } else if (event->key >= KEY_LEFT && event->key <= KEY_DOWN) {
        press_arrow(&sandbox->camera, event);
    } else {
        sandbox->spent_key = event->modifiers & MODIFIER_CONTROL ? 0 : event->key;
        sandbox_act(sandbox, binding_find((Chord){event->key, event->modifiers}, event->repeated,
                                          sandbox->clipboard.pasting));
    }
}

void keyboard_type(Sandbox *sandbox, const char *text) {
    char typed = tl_lower(text[0]);
    if (typed == sandbox->spent_key) {
        sandbox->spent_key = 0;
    } else if (sandbox->ui.focus) {
        field_type(sandbox->ui.focus, text);
    } else if (typed >= '0' && typed < '1' + VIEW_COUNT) {
        picture_set_view(sandbox, typed == '0' ? VIEW_PLAIN : typed - '1');
    } else if (typed > ' ' && (typed < 'a' || typed > 'z')) {
        sandbox_act(sandbox, binding_find((Chord){typed, 0}, false, sandbox->clipboard.pasting));
    }
}
