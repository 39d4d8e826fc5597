/* ffmpeg writes the FileWriter's temporary file, so it never sees the name that the user gave. */
#include "cli/render/video.h"

#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WORD_BYTES = 32, MOST_WORDS = 48 };

/* Players want even sides, half-size colour and the HD matrix. */
static const char FILTERS[] =
    "crop=trunc(iw/2)*2:trunc(ih/2)*2:0:0,scale=out_color_matrix=bt709,format=yuv420p";

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};

struct Video {
    const RenderPlan *plan;
    FileWriter writer;
    volatile pid_t encoder; /* 0 once it has ended */
    int pipe;               /* -1 once it is closed */
    struct sigaction old_actions[TL_COUNT(SIGNALS)];
};

extern char **environ;

static Video *volatile the_video;

static void stop_encoder(Video *video) {
    pid_t encoder = video->encoder;
    if (encoder > 0) {
        kill(encoder, SIGKILL);
        video->encoder = 0;
        waitpid(encoder, NULL, 0);
    }
}

/* The handler is already reset, so the signal then ends the program as it would have. */
static void tidy_and_end(int number) {
    stop_encoder(the_video);
    unlink(the_video->writer.temporary);
    raise(number);
}

static void handle_signals(Video *video) {
    the_video = video;
    for (size_t index = 0; index < TL_COUNT(SIGNALS); index++) {
        struct sigaction action = {.sa_flags = (int)SA_RESETHAND};
        sigaction(SIGNALS[index], NULL, &video->old_actions[index]);
        bool ignored = SIGNALS[index] == SIGPIPE || video->old_actions[index].sa_handler == SIG_IGN;
        action.sa_handler = ignored ? SIG_IGN : tidy_and_end;
        sigaction(SIGNALS[index], &action, NULL);
    }
}

/* Returns 0 or an errno. */
static int spawn_encoder(Video *video, const posix_spawn_file_actions_t *actions) {
    const RenderPlan *plan = video->plan;
    char size[WORD_BYTES];
    char rate[WORD_BYTES];
    char target[sizeof "file:" + FILE_PATH_BYTES];
    bool is_file = video->writer.temporary[0] != '\0';
    snprintf(size, sizeof size, "%dx%d", plan->size[0], plan->size[1]);
    snprintf(rate, sizeof rate, "%d", plan->frame_rate);
    snprintf(target, sizeof target, "%s%s", is_file ? "file:" : "pipe:1", video->writer.temporary);
    const char *container = plan->format->container;
    /* clang-format off */
    const char *words[MOST_WORDS] = {
        "ffmpeg", "-loglevel", "error", "-y",
        "-f", "rawvideo", "-pix_fmt", "rgb24", "-s", size, "-framerate", rate, "-i", "pipe:0",
        "-vf", FILTERS,
        "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1",
        "-crf", strcmp(container, "webm") == 0 ? "26" : "18",
        "-f", container};
    /* clang-format on */
    const char **next = words;
    while (*next) {
        next++;
    }
    if (strcmp(container, "mp4") == 0) {
        *next++ = "-movflags";
        *next++ = is_file ? "+faststart" : "+frag_keyframe+empty_moov";
    }
    *next = target;
    pid_t encoder = 0;
    int cause = posix_spawnp(&encoder, words[0], actions, NULL, (char *const *)words, environ);
    video->encoder = cause == 0 ? encoder : 0;
    return cause;
}

/* Returns 0 or an errno. */
static int start_encoder(Video *video) {
    int ends[2];
    if (pipe(ends) != 0) {
        return errno;
    }
    video->pipe = ends[1];
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    posix_spawn_file_actions_t actions;
    int cause = posix_spawn_file_actions_init(&actions);
    if (cause == 0) {
        cause = posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
        if (cause == 0 && video->writer.temporary[0] == '\0') {
            cause = posix_spawn_file_actions_adddup2(&actions, fileno(video->writer.stream),
                                                     STDOUT_FILENO);
        }
        cause = cause == 0 ? spawn_encoder(video, &actions) : cause;
        posix_spawn_file_actions_destroy(&actions);
    }
    close(ends[0]);
    return cause;
}

static void fail_to_start(const char *path, int cause, talus_error *error) {
    if (cause == ENOENT) {
        tl_fail(error, TALUS_ERROR_UNSUPPORTED,
                "%.500s: a video needs the program ffmpeg, which is not on the PATH; install the "
                "package ffmpeg, or write a .gif",
                path);
    } else {
        tl_fail(error, TALUS_ERROR_UNSUPPORTED, "%.500s: cannot start ffmpeg: %s", path,
                strerror(cause));
    }
}

Video *video_begin(const RenderPlan *plan, talus_error *error) {
    Video *video = calloc(1, sizeof *video);
    if (!video) {
        tl_fail_memory(error);
        return NULL;
    }
    video->plan = plan;
    video->pipe = -1;
    handle_signals(video);
    if (tl_file_begin(&video->writer, plan->output, error)) {
        int cause = start_encoder(video);
        if (cause == 0) {
            return video;
        }
        fail_to_start(plan->output, cause, error);
    }
    video_destroy(video);
    return NULL;
}

static void close_pipe(Video *video) {
    if (video->pipe >= 0) {
        close(video->pipe);
        video->pipe = -1;
    }
}

/* Its own complaint has already gone to standard error. */
static bool await_encoder(Video *video, bool took_every_frame, talus_error *error) {
    close_pipe(video);
    int status = 0;
    while (waitpid(video->encoder, &status, 0) < 0 && errno == EINTR) {
    }
    video->encoder = 0;
    const char *path = video->plan->output;
    if (WIFSIGNALED(status)) {
        tl_fail(error, TALUS_ERROR_FILE, "%.500s: it was not written, because ffmpeg died: %s",
                path, strsignal(WTERMSIG(status)));
    } else if (status != 0 || !took_every_frame) {
        tl_fail(error, TALUS_ERROR_FILE,
                "%.500s: it was not written, because ffmpeg ended %swith status %d", path,
                took_every_frame ? "" : "early, ", WEXITSTATUS(status));
    }
    return status == 0 && took_every_frame;
}

bool video_add(Video *video, const uint8_t *rgb, talus_error *error) {
    size_t left = (size_t)video->plan->size[0] * (size_t)video->plan->size[1] * 3;
    while (left > 0) {
        ssize_t written = write(video->pipe, rgb, left);
        if (written < 0 && errno != EINTR) {
            return await_encoder(video, false, error);
        }
        rgb += written > 0 ? written : 0;
        left -= written > 0 ? (size_t)written : 0;
    }
    return true;
}

bool video_finish(Video *video, talus_error *error) {
    return await_encoder(video, true, error) && tl_file_commit(&video->writer, error) == TALUS_OK;
}

void video_destroy(Video *video) {
    if (!video) {
        return;
    }
    stop_encoder(video);
    close_pipe(video);
    tl_file_abandon(&video->writer);
    for (size_t index = 0; index < TL_COUNT(SIGNALS); index++) {
        sigaction(SIGNALS[index], &video->old_actions[index], NULL);
    }
    the_video = NULL;
    free(video);
}
