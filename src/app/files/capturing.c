/* Screenshots and GIFs of the world's picture. Each kind is written by a thread of its own. */
#include "app/sandbox.h"

#include "image/still.h"

#include <stdlib.h>

enum {
    GIF_FRAME_RATE = 20,
    GIF_FRAME_STEPS = TALUS_STEPS_PER_SECOND / GIF_FRAME_RATE,
    GIF_WIDTH = 640
};

static void write_print(void *context) {
    Print *print = context;
    FileWriter writer;
    FILE *stream = print->reel ? tl_file_begin(&writer, print->path, &print->error) : NULL;
    if (!print->reel) {
        write_png(print->rgb, print->size[0], print->size[1], print->path, &print->error);
    } else if (stream && (reel_encode(print->reel, GIF_FRAME_STEPS, stream) || ferror(stream))) {
        tl_file_commit(&writer, &print->error);
    } else if (stream) {
        tl_file_abandon(&writer);
        tl_fail_memory(&print->error);
    }
    if (print->error.status != TALUS_OK) {
        remove(print->path);
    }
}

static void report(Sandbox *sandbox, Print *print) {
    bool failed = print->error.status != TALUS_OK;
    sandbox_tell(sandbox, failed, failed ? "Not saved. " : "Saved as ",
                 failed ? print->error.message : print->path);
    free(print->rgb);
    reel_destroy(print->reel);
    print->rgb = NULL;
    print->reel = NULL;
}

static void collect(Sandbox *sandbox, Print *print, double seconds) {
    if (tl_worker_collect(&print->worker, seconds)) {
        report(sandbox, print);
    }
}

static bool begin_print(Sandbox *sandbox, Print *print, float widest) {
    collect(sandbox, print, INFINITY);
    Rect viewport = sandbox->layout.viewport;
    float scale = fminf(sandbox->ui.scale, widest / viewport.width);
    print->size[0] = tl_max(1, (int32_t)roundf(viewport.width * scale));
    print->size[1] = tl_max(1, (int32_t)roundf(viewport.height * scale));
    print->rgb = calloc((size_t)print->size[0] * (size_t)print->size[1], 3);
    print->error.status = print->rgb ? TALUS_OK : tl_fail_memory(&print->error);
    return print->rgb != NULL;
}

static bool expose(Sandbox *sandbox, Print *print) {
    return renderer_capture(sandbox->renderer, COLOR_BACKDROP, print->size, print->rgb,
                            &print->error);
}

static void send_off(Sandbox *sandbox, Print *print, const char *ending) {
    char name[NAME_BYTES + sizeof "talus-"];
    snprintf(name, sizeof name, "talus-%s", sandbox->name);
    const char *folder = print->error.status == TALUS_OK
                             ? platform_haunt(sandbox->platform, HAUNT_PICTURES, &print->error)
                             : NULL;
    if (folder && name_claim(folder, name, ending, print->path, &print->error)) {
        tl_worker_start(&print->worker, write_print, print);
    } else {
        report(sandbox, print);
    }
}

/* By the wall's clock, so that it plays as it was seen. */
static void record(Sandbox *sandbox, bool stops) {
    Capturing *capturing = &sandbox->capturing;
    Print *gif = &capturing->gif;
    double seconds = capturing_seconds(sandbox);
    int64_t frame = (int64_t)(fmin(seconds, LONGEST_GIF_SECONDS) * GIF_FRAME_RATE);
    if (frame > capturing->last_frame && expose(sandbox, gif) &&
        !reel_add(gif->reel, gif->rgb, (uint64_t)frame * GIF_FRAME_STEPS)) {
        tl_fail_memory(&gif->error);
    }
    capturing->last_frame = frame;
    if (stops || gif->error.status != TALUS_OK || seconds >= LONGEST_GIF_SECONDS) {
        capturing->is_recording = false;
        sandbox_notify(sandbox, false, "Writing the GIF\u2026");
        send_off(sandbox, gif, ".gif");
    }
}

double capturing_seconds(const Sandbox *sandbox) {
    return sandbox->frame_time - sandbox->capturing.began;
}

static void start_recording(Sandbox *sandbox) {
    Capturing *capturing = &sandbox->capturing;
    Print *gif = &capturing->gif;
    if (begin_print(sandbox, gif, GIF_WIDTH)) {
        gif->reel = reel_create(gif->size[0], gif->size[1], REEL_SHADED);
    }
    capturing->is_recording = gif->reel != NULL;
    capturing->began = sandbox->frame_time;
    capturing->last_frame = -1;
    if (!gif->reel) {
        tl_fail_memory(&gif->error);
        report(sandbox, gif);
    }
}

void capturing_toggle_gif(Sandbox *sandbox) {
    if (sandbox->capturing.is_recording) {
        record(sandbox, true);
    } else if (!reel_can_be_encoded()) {
        sandbox_notify(sandbox, true, "A browser cannot record a GIF. Take a screenshot instead.");
    } else if (sandbox->capturing.gif.worker.is_out) {
        sandbox_notify(sandbox, false, "The last GIF is still being written.");
    } else {
        start_recording(sandbox);
    }
}

void capturing_update(Sandbox *sandbox) {
    Capturing *capturing = &sandbox->capturing;
    collect(sandbox, &capturing->screenshot, 0);
    collect(sandbox, &capturing->gif, 0);
    if (capturing->wants_screenshot) {
        capturing->wants_screenshot = false;
        if (begin_print(sandbox, &capturing->screenshot, INFINITY)) {
            expose(sandbox, &capturing->screenshot);
        }
        send_off(sandbox, &capturing->screenshot, ".png");
    }
    if (capturing->is_recording) {
        record(sandbox, false);
    }
}

void capturing_end(Sandbox *sandbox) {
    Capturing *capturing = &sandbox->capturing;
    if (capturing->is_recording) {
        capturing_toggle_gif(sandbox);
    }
    collect(sandbox, &capturing->screenshot, INFINITY);
    collect(sandbox, &capturing->gif, INFINITY);
    tl_worker_end(&capturing->screenshot.worker);
    tl_worker_end(&capturing->gif.worker);
}
