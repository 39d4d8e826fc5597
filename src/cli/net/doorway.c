#include "cli/net/doorway.h"

#include "base/clock.h"
#include "base/file.h"
#include "cli/net/service.h"
#include "cli/output/messages.h"
#include "text/encoding.h"

#include <string.h>
#include <sys/stat.h>

enum { LONGEST_TOKEN_FILE = 1024 };

static const double RELAY_SECONDS = 20, NAP_SECONDS = 0.1;

static bool write_token(const char *path, const char *token, talus_error *error) {
    FileWriter file;
    FILE *stream = tl_file_begin(&file, path, error);
    if (stream) {
        fchmod(fileno(stream), S_IRUSR | S_IWUSR);
        fprintf(stream, "%s\n", token);
    }
    return stream && tl_file_commit(&file, error) == TALUS_OK;
}

static bool find_token(const char *path, Secret *token, talus_error *error) {
    if (!path || !tl_path_exists(path)) {
        return secret_make(token, error) && (!path || write_token(path, token->text, error));
    }
    Arena arena = {0};
    FileBytes file;
    const char *text =
        tl_file_read(&arena.allocator, path, LONGEST_TOKEN_FILE, &file, error) == TALUS_OK
            ? tl_text_decode(&arena, file.bytes, file.size, path, error)
            : NULL;
    const bool is_read = text && secret_read(text, strlen(text), token);
    if (text && !is_read) {
        tl_fail_at(error, TALUS_ERROR_CONTENT, (Place){path, 1, 1},
                   "this is not a token; name a file that is not there yet, to have one made");
    }
    tl_release(&arena.allocator, file.bytes);
    tl_arena_release(&arena);
    return is_read;
}

static bool await_address(Doorway *doorway, Lines *lines, talus_error *error) {
    for (const double end = tl_seconds_now() + RELAY_SECONDS;
         tl_seconds_now() < end && !is_told_to_stop();) {
        LineEvent event;
        if (!lines->calls->next(lines, NAP_SECONDS, &event)) {
            continue;
        }
        tl_plain_line(doorway->address, sizeof doorway->address, event.bytes, event.size);
        if (event.kind == LINE_READY) {
            return true;
        }
        tl_fail(error, TALUS_ERROR_FILE, "%s", doorway->address);
        return false;
    }
    tl_fail(error, TALUS_ERROR_FILE, "the relay does not answer");
    return false;
}

bool doorway_open(Doorway *doorway, HostDesc *desc, talus_error *error) {
    Url url;
    if (doorway->url && !url_read(doorway->url, &url, error)) {
        return false;
    }
    desc->lines = doorway->relay ? lines_through_relay(doorway->relay, doorway->trusted, error)
                                 : lines_listen(&doorway->listening, error);
    if (!desc->lines || !await_address(doorway, desc->lines, error) ||
        !find_token(doorway->token_file, &desc->token, error)) {
        lines_destroy(desc->lines);
        return false;
    }
    if (doorway->url) {
        url_write(&url, "", doorway->address);
    }
    desc->url = doorway->address;
    snprintf(doorway->invite, sizeof doorway->invite, "%s#%s", doorway->address, desc->token.text);
    fprintf(stderr, "Invite: %s\n", doorway->invite);
    if (url_read(doorway->address, &url, NULL) && url_is_loopback(&url) && !doorway->relay) {
        fprintf(stderr,
                "Only this machine can join; --listen 0.0.0.0 or --relay lets others in.\n");
    }
    return true;
}

void doorway_follow(Doorway *doorway, const Host *host) {
    const char *invite = host_invite(host);
    talus_error error;
    if (!invite[0] || strcmp(invite, doorway->invite) == 0) {
        return;
    }
    snprintf(doorway->invite, sizeof doorway->invite, "%s", invite);
    fprintf(stderr, "New invite: %s\n", invite);
    if (doorway->token_file &&
        !write_token(doorway->token_file, strrchr(invite, '#') + 1, &error)) {
        print_warning(error.message);
    }
}
