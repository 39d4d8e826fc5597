/* Functions that scripts have registered for events, and stepping the world between them. */
#include "script/inside.h"

#include "base/clock.h"
#include "base/describe.h"

#include <math.h>
#include <string.h>

static const double LIVE_HANDLER_SECONDS = 0.25;
static const double TICK_SECONDS = 0.008; /* of each frame, on average */

/* USB's numbers for the places of keys, as on a US keyboard. */
enum { SCAN_A = 4, SCAN_1 = 30, SCAN_0 = 39, SCAN_ENTER = 40, SCAN_OF_KEY = 0x1ff };

typedef struct Delivery {
    const ScriptEvent *event;
    Handler handler;
    bool is_swallowed;
} Delivery;

double handler_patience(const Script *script) {
    return script->desc.is_live ? LIVE_HANDLER_SECONDS : script_patience(script);
}

static bool is_function_at(lua_State *lua, Handler handler, int index) {
    if (!handler.function) {
        return false;
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, handler.function);
    const bool is_same = lua_rawequal(lua, -1, index);
    lua_pop(lua, 1);
    return is_same;
}

static void release(lua_State *lua, Handler *handler) {
    if (handler->function) {
        luaL_unref(lua, LUA_REGISTRYINDEX, handler->function);
    }
    handler->function = 0;
}

void handler_set(lua_State *lua, Handler *handler, int index) {
    if (is_function_at(lua, *handler, index)) {
        return;
    }
    release(lua, handler);
    if (lua_isfunction(lua, index)) {
        lua_pushvalue(lua, index);
        *handler = (Handler){luaL_ref(lua, LUA_REGISTRYINDEX), script_of(lua)->running_file};
    }
}

bool handler_forgive(Script *script, Handler *handler, const talus_error *cause,
                     talus_error *error) {
    if (!script->desc.is_live) {
        tl_fail(error, cause->status, "%s", cause->message);
        return false;
    }
    if (handler) {
        release(machine_lua(script->machine), handler);
    }
    talus_error report;
    tl_fail(&report, cause->status, "%.900s (that function has been removed)", cause->message);
    script_say(script, report.message, strlen(report.message), true);
    return true;
}

static int32_t scan_code(int32_t key) {
    static const char FROM_ENTER[] = "\r\033\b\t -=[]\\\\;'`,./";
    const char *found = key > 0 && key <= INT8_MAX ? strchr(FROM_ENTER, key) : NULL;
    if (found) {
        return SCAN_ENTER + (int32_t)(found - FROM_ENTER);
    }
    if (key >= '0' && key <= '9') {
        return key == '0' ? SCAN_0 : SCAN_1 + key - '1';
    }
    return key >= 'a' && key <= 'z' ? SCAN_A + key - 'a'
           : key >= SCRIPT_KEY_F1   ? key & SCAN_OF_KEY
                                    : 0;
}

static void push_arguments(const Call *call, const ScriptEvent *event) {
    lua_State *lua = call->lua;
    const Script *script = call->script;
    const Point pointer = tl_point_of(script->desk.pointer);
    if (event->kind == SCRIPT_KEY_PRESS || event->kind == SCRIPT_KEY_RELEASE) {
        lua_pushinteger(lua, event->key);
        lua_pushinteger(lua, scan_code(event->key));
        lua_pushboolean(lua, event->is_repeat);
        lua_pushboolean(lua, script->desk.has_shift);
        lua_pushboolean(lua, script->desk.has_control);
        lua_pushboolean(lua, script->desk.has_alt);
    } else if (event->kind == SCRIPT_TEXT) {
        lua_pushstring(lua, event->text);
    } else if (event->kind == SCRIPT_MOUSE_MOVE) {
        const Point before = script_flip(script, tl_point_of(script->last_pointer));
        const Point moved = tl_point_add(script_flip(script, pointer), before, -1);
        push_place(call, pointer);
        push_place(call, script_flip(script, moved));
    } else if (event->kind >= SCRIPT_MOUSE_DOWN && event->kind <= SCRIPT_MOUSE_WHEEL) {
        push_place(call, pointer);
        lua_pushinteger(lua, event->kind == SCRIPT_MOUSE_WHEEL ? event->notches : event->button);
    }
}

static int deliver(lua_State *lua) {
    Delivery *delivery = lua_touserdata(lua, 1);
    const Call call = call_begin(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, delivery->handler.function);
    push_arguments(&call, delivery->event);
    lua_call(lua, lua_gettop(lua) - 2, 1);
    delivery->is_swallowed = lua_isboolean(lua, -1) && !lua_toboolean(lua, -1);
    return 0;
}

/* A handler may remove others, which leave gaps until all have been called. */
static void close_gaps(Script *script, ScriptEventKind kind) {
    Handlers *handlers = &script->handlers[kind];
    int32_t kept = 0;
    for (int32_t i = 0; i < handlers->count; i++) {
        handlers->items[kept] = handlers->items[i];
        kept += handlers->items[i].function != 0;
    }
    handlers->count = kept;
    if (kept == 0) {
        atomic_fetch_and(&script->wanted, ~(1U << kind));
    }
}

/* False if it failed. Only a player's input can be swallowed. */
static bool dispatch(Script *script, Delivery *delivery, talus_error *error) {
    const ScriptEventKind kind = delivery->event->kind;
    Handlers *handlers = &script->handlers[kind];
    bool goes_on = true;
    handlers->are_being_called = true;
    for (int32_t i = 0, count = handlers->count; i < count && goes_on && !delivery->is_swallowed;
         i++) {
        talus_error cause;
        delivery->handler = handlers->items[i];
        script->running_file = delivery->handler.file;
        goes_on = !delivery->handler.function ||
                  script_enter(script, deliver, delivery, handler_patience(script), &cause) ||
                  handler_forgive(script, &handlers->items[i], &cause, error);
        delivery->is_swallowed &= kind > SCRIPT_TICK;
    }
    script->running_file = NO_FILE;
    handlers->are_being_called = false;
    close_gaps(script, kind);
    return goes_on;
}

bool script_wants(const Script *script, ScriptEventKind kind) {
    return atomic_load(&script->wanted) >> kind & 1;
}

/* The window waits for these handlers, so when they have had more than their share of the frames
 * they sit out some. */
static void tick(Script *script, Delivery *delivery) {
    if (script->tick_debt < TICK_SECONDS) {
        const double start = tl_seconds_now();
        dispatch(script, delivery, NULL);
        script->tick_debt += tl_seconds_now() - start;
    }
    script->tick_debt = fmax(script->tick_debt - TICK_SECONDS, 0);
}

bool script_hear(Script *script, const ScriptEvent *event) {
    Delivery delivery = {.event = event};
    if (event->kind == SCRIPT_TICK) {
        tick(script, &delivery);
        return true;
    }
    dispatch(script, &delivery, NULL);
    if (event->kind == SCRIPT_MOUSE_MOVE) {
        memcpy(script->last_pointer, script->desk.pointer, sizeof script->last_pointer);
    }
    return !delivery.is_swallowed;
}

static bool announce(Script *script, ScriptEventKind kind, talus_error *error) {
    return !script_wants(script, kind) ||
           dispatch(script, &(Delivery){.event = &(ScriptEvent){.kind = kind}}, error);
}

static bool take_step(Script *script, talus_error *error) {
    const uint64_t phase = describe_world(script->world).step % TALUS_STEPS_PER_FRAME;
    const bool is_live = script->desc.is_live;
    if (phase == 0 &&
        !((is_live || announce(script, SCRIPT_TICK, error)) &&
          announce(script, SCRIPT_BEFORE_FRAME, error) && notes_update(script, error))) {
        return false;
    }
    if (!announce(script, SCRIPT_BEFORE_STEP, error) ||
        (!is_live && script->is_unsettled && !script_settle(script, error))) {
        return false;
    }
    script->moved[0] = -1;
    return talus_world_step(script->world, 1, error) == TALUS_OK &&
           (phase < TALUS_STEPS_PER_FRAME - 1 || announce(script, SCRIPT_AFTER_FRAME, error));
}

talus_status script_step(Script *script, uint64_t steps, talus_error *error) {
    talus_error cause = {0};
    script->is_stepping = true;
    while (steps > 0 && take_step(script, &cause)) {
        steps--;
    }
    script->is_stepping = false;
    return steps == 0 ? TALUS_OK : tl_fail(error, cause.status, "%s", cause.message);
}

/* NULL for an event that The Powder Toy has and Talus never sends. */
static Handlers *check_handlers(lua_State *lua) {
    const lua_Integer kind = luaL_checkinteger(lua, 1);
    luaL_argcheck(lua, kind >= 0 && kind <= SCRIPT_EVENT_KINDS, 1, "there is no such event");
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    return kind < SCRIPT_EVENT_KINDS ? &script_of(lua)->handlers[kind] : NULL;
}

static int register_handler(lua_State *lua) {
    Handlers *handlers = check_handlers(lua);
    if (!handlers) {
        script_push_inner(lua, "warn");
        lua_pushliteral(lua, "Talus never sends the events for drawing, nor `textediting`");
        lua_call(lua, 1, 0);
    } else if (handlers->count == MOST_HANDLERS) {
        return luaL_error(lua, "an event may have at most %d handlers", MOST_HANDLERS);
    } else {
        handlers->items[handlers->count] = (Handler){0};
        handler_set(lua, &handlers->items[handlers->count], 2);
        handlers->count++;
        atomic_fetch_or(&script_of(lua)->wanted, 1U << lua_tointeger(lua, 1));
    }
    lua_settop(lua, 2);
    return 1;
}

static int unregister_handler(lua_State *lua) {
    Handlers *handlers = check_handlers(lua);
    for (int32_t i = 0; handlers && i < handlers->count; i++) {
        if (is_function_at(lua, handlers->items[i], 2)) {
            release(lua, &handlers->items[i]);
            break;
        }
    }
    if (handlers && !handlers->are_being_called) {
        close_gaps(script_of(lua), (ScriptEventKind)lua_tointeger(lua, 1));
    }
    return 0;
}

const ScriptFunction EVENT_FUNCTIONS[] = {
    {"event.register", "event, handler", "Calls `handler` at each such event, and returns it.",
     register_handler},
    {"event.unregister", "event, handler", "Ends that.", unregister_handler},
    {0},
};
