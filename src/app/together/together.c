#include "app/sandbox.h"

#include "text/encoding.h"

#include <string.h>

static const double GLIDE_SECONDS = 0.06; /* about the time between two reports of a cursor */
static const double MOVES_A_SECOND = 150, MOST_MOVES = 12;

void together_begin(Sandbox *sandbox) {
    Together *together = &sandbox->together;
    const AppHost *host = sandbox->host;
    together->game.network = host->network;
    together->relay.kind = together->invite.kind = FIELD_LONG;
    const char *name = host->name ? host->name : sandbox->habits.name;
    tl_plain_line(together->told_name, PLAYER_NAME_BYTES, name, strlen(name));
    field_set(&together->name, together->told_name);
    field_set(&together->relay, sandbox->habits.relay);
    if (host->invite) {
        menu_turn_to(sandbox, PAGE_JOIN);
        joining_begin(sandbox, host->invite);
    }
}

bool together_is_guest(const Sandbox *sandbox) {
    return sandbox->runner.ledger.guest != NULL;
}

void together_end(Sandbox *sandbox) {
    Together *together = &sandbox->together;
    if (!game_is_on(&together->game)) {
        return;
    }
    talus_world *world = sandbox_world(sandbox);
    game_end(&together->game);
    sandbox->runner.ledger.guest = NULL;
    memset(together->gliders, 0, sizeof together->gliders);
    if (together->idle_script) {
        script_set_world(together->idle_script, world);
        sandbox->scripting.interpreter.script = sandbox->runner.script = together->idle_script;
        together->idle_script = NULL;
    }
    if (sandbox->ui.focus == &together->remark) {
        sandbox->ui.focus = NULL;
    }
    if (sandbox->drawer == DRAWER_TOGETHER) {
        sandbox_show_drawer(sandbox, DRAWER_NONE);
    }
}

const char *together_forbids(const Sandbox *sandbox, Action action) {
    static const char UNDO[] = "Only the host can undo, since that takes back everyone's work";
    static const char TIME[] = "Only the host can pause, rewind or change the speed";
    static const char SCENE[] = "Only the host can clear or restart the world";
    static const char RULES[] = "Only the host can change the world's modes, tunables and mods";
    static const char *const REASONS[ACTION_COUNT] = {
        [ACTION_UNDO] = UNDO,          [ACTION_REDO] = UNDO,
        [ACTION_PAUSE] = TIME,         [ACTION_STEP] = TIME,
        [ACTION_EARLIER] = TIME,       [ACTION_LATER] = TIME,
        [ACTION_SLOWER] = TIME,        [ACTION_FASTER] = TIME,
        [ACTION_RESTART] = SCENE,      [ACTION_CLEAR] = SCENE,
        [ACTION_GRAVITY] = RULES,      [ACTION_AIR] = RULES,
        [ACTION_AMBIENT_HEAT] = RULES, [ACTION_MODS] = RULES,
        [ACTION_TUNABLES] = RULES,     [ACTION_CONSOLE] = "Only the host can run scripts",
    };
    return together_is_guest(sandbox) ? REASONS[action] : NULL;
}

bool together_refuses(Sandbox *sandbox, Action action) {
    const char *reason = together_forbids(sandbox, action);
    if (reason) {
        sandbox_notify(sandbox, false, "%s.", reason);
    }
    return reason != NULL;
}

bool together_takes_move(Sandbox *sandbox) {
    double *moves = &sandbox->together.moves;
    const bool takes = !together_is_guest(sandbox) || *moves >= 1;
    *moves = fmax(0, *moves - takes);
    return takes;
}

void together_glide(Sandbox *sandbox, double seconds) {
    Together *together = &sandbox->together;
    const Roster *roster = &together->game.seen.roster;
    together->moves = fmin(together->moves + MOVES_A_SECOND * seconds, MOST_MOVES);
    for (int32_t number = 0; number < MOST_PLAYERS; number++) {
        const Player *player = &roster->players[number];
        Glider *glider = &together->gliders[number];
        const float share = glider->is_shown ? (float)-expm1(-seconds / GLIDE_SECONDS) : 1;
        glider->is_shown = player->is_present && !player->is_away && player->cursor.is_shown &&
                           number != roster->own;
        glider->has_been_seen = glider->is_shown || (glider->has_been_seen && player->is_present);
        if (glider->is_shown) {
            const vec3s goal = cell_middle(player->cursor.at);
            /* It must arrive, or the picture would be drawn again for ever. */
            const bool arrives = glms_vec3_distance(glider->at, goal) < 0.05f;
            glider->at = arrives ? goal : glms_vec3_lerp(glider->at, goal, share);
            glider->radius = (float)player->cursor.radius;
        }
    }
}

void together_go_to(Sandbox *sandbox, int32_t player) {
    Camera *camera = &sandbox->camera;
    camera_place(camera, sandbox->together.gliders[player].at, camera->span, camera->yaw,
                 camera->pitch);
}

static Cursor own_cursor(const Sandbox *sandbox) {
    Stroke stroke = sandbox->editor.stroke;
    const Aim aim = sandbox_aim(sandbox);
    if (!sandbox->editor.stroking &&
        (!sandbox->points_at_world ||
         !stroke_begin(&stroke, handling_brush(sandbox, BUTTON_LEFT), &aim))) {
        return (Cursor){0};
    }
    const Brush *brush = &stroke.brush;
    const bool has_tip = (brush->figure == FIGURE_FREEHAND || brush->figure == FIGURE_LINE) &&
                         !tool_takes_body(brush->tool) && brush->tool != TOOL_SIGN &&
                         brush->tool != TOOL_EYEDROPPER && brush->tool != TOOL_BUILD &&
                         !sandbox->clipboard.pasting;
    return (Cursor){true,
                    {stroke.at[0], stroke.at[1], stroke.at[2]},
                    has_tip ? sandbox->editor.brush.radius : 0};
}

static void take_name(Sandbox *sandbox) {
    Together *together = &sandbox->together;
    const char *typed = together->name.text;
    if (sandbox->ui.focus == &together->name || strcmp(typed, together->told_name) == 0) {
        return;
    }
    const Span words = field_words(&together->name);
    tl_plain_line(together->told_name, PLAYER_NAME_BYTES, words.start, words.size);
    field_set(&together->name, together->told_name);
    memcpy(sandbox->habits.name, together->told_name, sizeof sandbox->habits.name);
    habit_changed(sandbox, HABIT_NAME);
    game_rename(&together->game, together->told_name);
}

void together_update(Sandbox *sandbox) {
    Game *game = &sandbox->together.game;
    take_name(sandbox);
    if (!game_is_on(game)) {
        return;
    }
    const Cursor cursor = own_cursor(sandbox);
    game_point(game, &cursor);
    (game->host ? hosting_update : joining_update)(sandbox);
}

bool together_act(Sandbox *sandbox, Action action) {
    Together *together = &sandbox->together;
    const bool is_on = game_is_on(&together->game);
    if (action == ACTION_TOGETHER && !is_on) {
        hosting_begin(sandbox, AUDIENCE_MACHINE);
        if (sandbox->host->page) {
            hosting_choose(sandbox, AUDIENCE_RELAY); /* nothing can call a browser */
        }
        return true;
    }
    if (action == ACTION_CHAT && is_on) {
        controls_let_go(sandbox);
        sandbox->popup = POPUP_NONE;
        ui_focus(&sandbox->ui, &together->remark);
    }
    return action == ACTION_CHAT || together_refuses(sandbox, action);
}

static void say(Sandbox *sandbox) {
    TextField *remark = &sandbox->together.remark;
    if (field_words(remark).size > 0) {
        sandbox_world(sandbox);
        game_say(&sandbox->together.game, remark->text);
    }
    field_set(remark, "");
    sandbox->ui.focus = NULL;
}

bool together_press(Sandbox *sandbox, const Event *event) {
    Together *together = &sandbox->together;
    const TextField *focus = sandbox->ui.focus;
    if (event->key != KEY_ENTER ||
        (focus != &together->remark && focus != &together->relay && focus != &together->invite)) {
        return false;
    }
    if (event->repeated) {
        return true;
    }
    if (focus == &together->remark) {
        say(sandbox);
    } else if (focus == &together->invite) {
        joining_begin(sandbox, focus->text);
    } else if (hosting_may_move(sandbox)) {
        hosting_begin(sandbox, AUDIENCE_RELAY);
    }
    return true;
}
