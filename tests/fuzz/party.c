#include "fuzz/party.h"

#include "base/clock.h"
#include "fuzz/seeds.h"
#include "net/guest.h"
#include "net/host.h"
#include "net/relay.h"
#include "net/wire.h"

#include <math.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_EVENTS = 8, TURNS = 6, PATIENCE_SECONDS = 20 };

static const Secret TOKEN = {"aaaaaaaaaaaaaaaaaaaaaaaaaa"};
static const char PACK[] =
    "materials: {a: {movement: powder, color: '#fff'}, b: {movement: static, color: '#000'}}";

/* Lines that give what they are told to, and keep all that is sent. */
typedef struct Script {
    Lines lines;
    LineEvent events[MOST_EVENTS];
    int count, given;
    Pile sent;
} Script;

static bool next(Lines *lines, double seconds, LineEvent *event) {
    (void)seconds;
    Script *script = (Script *)lines;
    if (script->given == script->count) {
        return false;
    }
    *event = script->events[script->given++];
    return true;
}

static void send_to(Lines *lines, Line line, const void *bytes, size_t size) {
    (void)line;
    put_bytes(&((Script *)lines)->sent, bytes, size);
}

static void close_line(Lines *lines, Line line) {
    (void)lines;
    (void)line;
}

static Line dial(Lines *lines) {
    (void)lines;
    return 1;
}

static void destroy(Lines *lines) {
    (void)lines;
}

static Script script_begin(void) {
    static const LinesCalls CALLS = {next, send_to, close_line, dial, destroy};
    return (Script){.lines = {&CALLS}, .sent = wire_pile(0)};
}

static void give(Script *script, LineEventKind kind, Line line, const void *bytes, size_t size) {
    script->events[script->count++] = (LineEvent){kind, line, bytes, size};
}

/* For a wait on a worker. No input has a part in those, so one that lasts is a fault. */
static void keep_waiting(double began) {
    if (tl_seconds_now() > began + PATIENCE_SECONDS) {
        abort();
    }
    sched_yield();
}

/* Each returns what it has sent, for the caller to release. */
static Pile run_guest(Fields first, Fields second) {
    Script script = script_begin();
    Guest *guest =
        guest_create(&(GuestDesc){&script.lines, TOKEN, "Ann", &FUZZ_OPTIONS, {0}}, NULL);
    talus_world *world = NULL;
    give(&script, LINE_OPENED, 1, "", 0);
    give(&script, LINE_MESSAGE, 1, first.bytes, first.size);
    const double began = tl_seconds_now();
    do {
        keep_waiting(began);
        guest_update(guest, 1, 0);
        world = guest_take_world(guest, &(bool){false});
    } while (!world && guest_describe(guest).state == GUEST_LOADING);
    guest_submit(guest, &(talus_command){.shape = TALUS_BALL, .radius = 2, .material = 1}, NULL, 0,
                 NULL);
    guest_point(guest, &(Cursor){.is_shown = true});
    guest_say(guest, "hello");
    give(&script, LINE_MESSAGE, 1, second.bytes, second.size);
    for (int turn = 0; turn < TURNS; turn++) {
        guest_update(guest, 2 + turn, 0);
        guest_play(guest, 1e-3, 0.01);
    }
    guest_destroy(guest);
    talus_world_destroy(world);
    return script.sent;
}

static Fields fields_of(Pile pile) {
    return (Fields){pile.bytes, pile.size, false};
}

static bool has_sent_world(const Script *script) {
    Fields sent = fields_of(script->sent);
    Part part = {0};
    while (part.tag != TAG_WORLD_BYTES && take_part(&sent, &part)) {
    }
    return part.tag == TAG_WORLD_BYTES;
}

static Pile run_host(Fields hello, Fields message, bool waits) {
    const talus_world_desc desc = {sizeof desc, .size = {16, 8}, .pack = "pack", .pack_text = PACK};
    talus_world *world = talus_world_create(&desc, &FUZZ_OPTIONS, NULL);
    Script script = script_begin();
    Host *host =
        host_create(world, &(HostDesc){&script.lines, "Hana", "title", .token = TOKEN}, NULL);
    give(&script, LINE_OPENED, 1, "", 0);
    give(&script, LINE_MESSAGE, 1, hello.bytes, hello.size);
    give(&script, LINE_OPENED, 2, "", 0);
    give(&script, LINE_MESSAGE, 2, message.bytes, waits ? 0 : message.size);
    give(&script, LINE_MESSAGE, 1, message.bytes, message.size);
    const double began = tl_seconds_now();
    for (int turn = 0; turn < TURNS || (waits && !has_sent_world(&script)); turn++) {
        if (turn >= TURNS) {
            keep_waiting(began);
        }
        host_update(host, 1 + fmin(turn * 0.1, 1) + turn * 1e-7, 0);
        talus_world_step(world, turn < TURNS, NULL);
    }
    const size_t size = script.sent.size;
    host_destroy(host);
    talus_world_destroy(world);
    script.sent.size = size;
    return script.sent;
}

static Fields hello(void) {
    static Pile said;
    if (!said.bytes) {
        said = run_guest((Fields){0}, (Fields){0});
    }
    return fields_of(said);
}

/* All that a host says to let a guest in, without the goodbye to the one that it turns away. */
static Fields welcome(void) {
    static Pile said;
    if (!said.bytes) {
        Pile all = run_host(hello(), (Fields){0}, true);
        Fields rest = fields_of(all);
        take_part(&rest, &(Part){0});
        said = wire_pile(0);
        put_bytes(&said, rest.bytes, rest.size);
        wire_release(&all);
    }
    return fields_of(said);
}

void fuzz_host(const unsigned char *bytes, size_t size) {
    Pile sent = run_host(hello(), (Fields){bytes, size, false}, false);
    wire_release(&sent);

    Script script = script_begin();
    Relay *relay = relay_create(&script.lines, (Listener){0}, NULL);
    give(&script, LINE_OPENED, 1, "/" RELAY_HOST_PATH, 0);
    relay_update(relay, 1, 0);
    Secret room;
    secret_read((const char *)script.sent.bytes + ENVELOPE_BYTES, SECRET_LETTERS, &room);
    give(&script, LINE_OPENED, 2, room.text, SECRET_LETTERS);
    give(&script, LINE_MESSAGE, 2, bytes, size);
    give(&script, LINE_MESSAGE, 1, bytes, size);
    give(&script, LINE_MESSAGE, 2, bytes, size);
    give(&script, LINE_OPENED, 3, bytes, size);
    relay_update(relay, 1, 0);
    relay_destroy(relay);
    wire_release(&script.sent);
}

void fuzz_guest(const unsigned char *bytes, size_t size) {
    Pile message = wire_pile(0);
    const size_t start = part_begin(&message, TAG_PLAY_BYTES);
    put_bytes(&message, bytes, size);
    part_end(&message, start);
    put_bytes(&message, bytes, size);
    Pile sent = run_guest(welcome(), fields_of(message));
    wire_release(&sent);
    wire_release(&message);
}

void party_seeds(void (*sow)(const void *bytes, size_t size)) {
    Pile said = run_guest(welcome(), (Fields){0});
    sow(said.bytes, said.size);
    sow(welcome().bytes, welcome().size);
    said.size = 0;
    put_count_part(&said, TAG_STEPS, 3);
    const size_t start = part_begin(&said, TAG_COMMAND);
    put_count(&said, 1);
    put_command(
        &said, &(Precedent){{0}},
        &(talus_command){
            .kind = TALUS_BODY_MAKE, .to = {4, 4}, .material = 2, .flags = TALUS_DRAW_AFRESH});
    part_end(&said, start);
    sow(said.bytes, said.size);
    wire_release(&said);
}
