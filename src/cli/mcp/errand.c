#include "cli/mcp/errand.h"

#include "base/memory.h"
#include "cli/mcp/protocol.h"

#include <errno.h>
#include <math.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { READ_BYTES = 1 << 16, MOST_RESPONSE_BYTES = 8 << 20 };

static const Allocator C_ALLOCATOR = {0};

/* The child keeps its own time, so it ends even if the server was killed. */
static bool confine(double seconds) {
    sigset_t alarm;
    sigemptyset(&alarm);
    sigaddset(&alarm, SIGALRM);
    struct itimerval timer = {.it_value = {(time_t)seconds, (suseconds_t)(fmod(seconds, 1) * 1e6)}};
    const struct rlimit none = {0, 0};
    close(STDIN_FILENO);
    if (dup2(STDERR_FILENO, STDOUT_FILENO) < 0) {
        close(STDOUT_FILENO);
    }
    return signal(SIGALRM, SIG_DFL) != SIG_ERR && sigprocmask(SIG_UNBLOCK, &alarm, NULL) == 0 &&
           setitimer(ITIMER_REAL, &timer, NULL) == 0 && setrlimit(RLIMIT_NOFILE, &none) == 0 &&
           setrlimit(RLIMIT_CORE, &none) == 0;
}

static _Noreturn void run_errand(int pipe, const json_t *message, double seconds) {
    FILE *out = fdopen(pipe, "w");
    if (!out || !confine(seconds)) {
        _exit(1);
    }
    json_t *response = respond(message, seconds);
    _exit(response && !write_message(response, out));
}

bool errand_begin(Errand *errand, const json_t *message, double seconds, talus_error *error) {
    int ends[2];
    signal(SIGCHLD, SIG_DFL); /* a host that ignores it would hide how the child ended */
    bool has_pipe = pipe(ends) == 0;
    pid_t process = has_pipe ? fork() : -1;
    if (process == 0) {
        close(ends[0]);
        run_errand(ends[1], message, seconds);
    }
    if (process < 0) {
        tl_fail(error, TALUS_ERROR_MEMORY, "the call could not be started: %s", strerror(errno));
    } else {
        *errand = (Errand){.process = process, .pipe = ends[0], .seconds = seconds};
    }
    if (has_pipe) {
        close(ends[1]);
    }
    if (has_pipe && process < 0) {
        close(ends[0]);
    }
    return process > 0;
}

static int collect(Errand *errand) {
    int status = 0;
    while (waitpid(errand->process, &status, 0) < 0 && errno == EINTR) {
    }
    close(errand->pipe);
    errand->process = 0;
    return status;
}

bool errand_read(Errand *errand, talus_error *outcome) {
    if (errand->size > MOST_RESPONSE_BYTES ||
        !tl_reserve(&C_ALLOCATOR, &errand->response, &errand->capacity, errand->size + READ_BYTES,
                    1)) {
        tl_fail(outcome, TALUS_ERROR_LIMIT, "the result is too large; the limit is %d MiB",
                MOST_RESPONSE_BYTES >> 20);
        return false;
    }
    ssize_t count = read(errand->pipe, errand->response + errand->size, READ_BYTES);
    if (count > 0 || (count < 0 && errno == EINTR)) {
        errand->size += count > 0 ? (size_t)count : 0;
        return true;
    }
    int status = collect(errand);
    outcome->status = TALUS_OK;
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM) {
        tl_fail(outcome, TALUS_ERROR_LIMIT,
                "the call was stopped at the limit of %g s; ask for less", errand->seconds);
    } else if (WIFSIGNALED(status)) {
        tl_fail(outcome, TALUS_ERROR_MEMORY, "the call's process died: %s",
                strsignal(WTERMSIG(status)));
    } else if (WEXITSTATUS(status) != 0) {
        tl_fail(outcome, TALUS_ERROR_MEMORY, "the call's process failed");
    }
    return false;
}

void errand_end(Errand *errand) {
    if (errand->process) {
        kill(errand->process, SIGKILL);
        collect(errand);
    }
    tl_release(&C_ALLOCATOR, errand->response);
    *errand = (Errand){0};
}
