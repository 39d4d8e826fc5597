/* Two versions may be unable to play together, but an old guest must still be told so. No socket is
 * opened: the lines here have one caller, and keep the first message that is sent. */
#include "formats/sets.h"
#include "net/guest.h"
#include "net/host.h"
#include "net/wire.h"
#include "rules/words.h"
#include "support/scratch.h"

static const Secret TOKEN = {"abcdefghijkmnpqrstuvwxyz23"};

typedef struct Stub {
    Lines lines;
    LineEvent events[2];
    int count, taken;
    unsigned char sent[LONGEST_HELLO];
    size_t size;
} Stub;

static bool next(Lines *lines, double seconds, LineEvent *event) {
    (void)seconds;
    Stub *stub = (Stub *)lines;
    if (stub->taken == stub->count) {
        return false;
    }
    *event = stub->events[stub->taken++];
    return true;
}

static void keep_first(Lines *lines, Line line, const void *bytes, size_t size) {
    (void)line;
    Stub *stub = (Stub *)lines;
    if (stub->size == 0) {
        stub->size = size < sizeof stub->sent ? size : sizeof stub->sent;
        memcpy(stub->sent, bytes, stub->size);
    }
}

static void hang_up(Lines *lines, Line line) {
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

static const LinesCalls CALLS = {
    .next = next, .send = keep_first, .close = hang_up, .dial = dial, .destroy = destroy};
static const LineEvent OPENED = {LINE_OPENED, 1, (const unsigned char *)"/", 1};

void make_greeting(void) {
    Stub stub = {{&CALLS}, {OPENED}, .count = 1};
    Guest *guest =
        guest_create(&(GuestDesc){.lines = &stub.lines, .token = TOKEN, .name = "Ada"}, &error);
    SURE(guest);
    guest_update(guest, 1, 0);
    write_bytes("hello.bin", stub.sent, stub.size);
    guest_destroy(guest);
}

void read_greeting(void) {
    FileBytes hello = read_whole("hello.bin");
    Stub stub = {{&CALLS}, {OPENED, {LINE_MESSAGE, 1, hello.bytes, hello.size}}, .count = 2};
    const talus_world_desc desc = {sizeof desc, {8, 8}, .pack = SOURCES "pack.yaml"};
    talus_world *world = talus_world_create(&desc, &ONE_THREAD, &error);
    SURE(world);
    Host *host =
        host_create(world, &(HostDesc){.lines = &stub.lines, .title = "", .token = TOKEN}, &error);
    SURE(host);
    host_update(host, 1, 0);

    /* The tags are numbers here, since the old guest knows only those. */
    Fields answer = {stub.sent, stub.size, false};
    Part part;
    assert_true(take_part(&answer, &part));
    if (hello.bytes[2] == PROTOCOL_VERSION && hello.bytes[3] == RULES_VERSION) {
        assert_int_equal(part.tag, 32);
        assert_int_equal(take_count(&part.body), 1);
    } else {
        char reason[256];
        assert_int_equal(part.tag, 33);
        assert_int_equal(take_count(&part.body), 1);
        take_line(&part.body, reason, sizeof reason);
        assert_non_null(strstr(reason, "newer Talus"));
    }
    host_destroy(host);
    talus_world_destroy(world);
    tl_release(&(Allocator){0}, hello.bytes);
}
