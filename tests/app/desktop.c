/* Xvfb chooses a free display, listens on no port, and keeps its screen in a file that is read for
 * pixels. Every child is stopped by its own id, and dies with this process. */
#define _XOPEN_SOURCE 700
#include "desktop.h"

#include "base/file.h"
#include "support/scratch.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    PATIENCE_SECONDS = 180,
    POLL_NANOSECONDS = 50 * 1000 * 1000,
    TEXT_BYTES = 1024,
    MOST_WORDS = 64,
    XWD_HEADER_SIZE_AT = 0, /* offsets of big-endian words in the screen's file */
    XWD_ROW_BYTES_AT = 48,
    XWD_COLOR_COUNT_AT = 76,
    XWD_COLOR_BYTES = 12,
};

static char folder[TEXT_BYTES / 2];
static char window[TEXT_BYTES];
static char scene_name[TEXT_BYTES / 8];
static pid_t server, program, game;
static int devices = -1;
static int scene_count, save_count;
static talus_world *saved;

/* `output` becomes the child's standard output, unless it is negative. */
static pid_t spawn(char *const *words, int output) {
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        if (output >= 0) {
            dup2(output, STDOUT_FILENO);
        }
        execvp(words[0], words);
        perror(words[0]);
        _exit(127);
    }
    return child;
}

/* Spawns a program and reads its first line, which is empty if it ends without one. */
static pid_t spawn_for_line(char *const *words, char line[TEXT_BYTES]) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = spawn(words, ends[1]);
    close(ends[1]);
    size_t length = 0;
    while (length < TEXT_BYTES - 1 && read(ends[0], &line[length], 1) == 1 &&
           line[length] != '\n') {
        length++;
    }
    line[length] = '\0';
    close(ends[0]);
    return child;
}

static void stop(pid_t *child, int signal) {
    if (*child > 0) {
        kill(*child, signal);
        waitpid(*child, NULL, 0);
        *child = 0;
    }
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

double desktop_deadline(void) {
    return now() + PATIENCE_SECONDS;
}

void desktop_pause(double deadline, const char *awaited) {
    int status = 0;
    if (program > 0 && waitpid(program, &status, WNOHANG) == program) {
        program = 0;
        fail_msg("talus ended with wait status %d while awaiting %s", status, awaited);
    }
    if (now() > deadline) {
        fail_msg("gave up awaiting %s", awaited);
    }
    nanosleep(&(struct timespec){.tv_nsec = POLL_NANOSECONDS}, NULL);
}

const char *desktop_path(const char *name) {
    static char path[TEXT_BYTES];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

int desktop_start(void **state) {
    (void)state;
    make_folder(folder, sizeof folder);
    char screen[TEXT_BYTES];
    char display[1 + TEXT_BYTES] = ":";
    snprintf(screen, sizeof screen, "%dx%dx24", SCREEN_WIDTH, SCREEN_HEIGHT);
    /* -r turns off key repeat, which a slow machine could otherwise set off. */
    server = spawn_for_line((char *[]){"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset",
                                       "-nocursor", "-r", "-screen", "0", screen, "-fbdir", folder,
                                       NULL},
                            display + 1);
    if (display[1] == '\0') {
        print_error("Xvfb did not start; its package is xvfb\n");
        return -1;
    }
    setenv("DISPLAY", display, 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_AUDIODRIVER", "absent", 1);
    /* Mesa finds its cache of shaders without HOME, which saves seconds at each start. */
    setenv("XDG_DATA_HOME", folder, 1);
    setenv("XDG_CONFIG_HOME", folder, 1);
    setenv("HOME", folder, 1);
    setenv("TALUS_TEST_DEVICES", desktop_path("devices"), 1);
    mkfifo(desktop_path("devices"), S_IRUSR | S_IWUSR);
    devices = open(desktop_path("devices"), O_RDWR | O_CLOEXEC);
    /* Keep SDL away from the input method and session bus of whoever runs the tests. */
    setenv("XMODIFIERS", "@im=none", 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    return 0;
}

int desktop_stop(void **state) {
    (void)state;
    close(devices);
    stop(&server, SIGTERM);
    remove_folder(folder);
    return 0;
}

int desktop_tidy(void **state) {
    (void)state;
    stop(&program, SIGKILL);
    stop(&game, SIGKILL);
    talus_world_destroy(saved);
    saved = NULL;
    mkdir(desktop_path("talus"), S_IRWXU);
    remove_folder(desktop_path("talus"));
    xdotool("mouseup 1 mouseup 2 mouseup 3");
    return 0;
}

void xdotool(const char *format, ...) {
    char text[TEXT_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    char *words[MOST_WORDS] = {"xdotool"};
    int count = 1;
    for (char *word = strtok(text, " "); word; word = strtok(NULL, " ")) {
        assert_true(count < MOST_WORDS - 1);
        words[count++] = strcmp(word, "WINDOW") == 0 ? window : word;
    }
    int status = -1;
    waitpid(spawn(words, -1), &status, 0);
    assert_int_equal(status, 0);
}

static bool has_taken_all(void) {
    int waiting = 0;
    return ioctl(devices, FIONREAD, &waiting) == 0 && waiting == 0;
}

void desktop_device(const char *format, ...) {
    char text[TEXT_BYTES];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text - 1, format, arguments);
    va_end(arguments);
    text[length++] = '\n';
    assert_int_equal(write(devices, text, (size_t)length), length);
    AWAIT(has_taken_all());
}

static bool find_window(char *by, char *pattern) {
    char *words[] = {"xdotool", "search", "--onlyvisible", by, pattern, NULL};
    waitpid(spawn_for_line(words, window), NULL, 0);
    return window[0] != '\0';
}

void desktop_await_title(const char *name) {
    char pattern[TEXT_BYTES];
    snprintf(pattern, sizeof pattern, "^%s - Talus$", name);
    AWAIT(find_window("--name", pattern));
}

void desktop_write(const char *name, const char *text) {
    char draft[TEXT_BYTES];
    char path[TEXT_BYTES];
    snprintf(draft, sizeof draft, "%s/draft", folder);
    snprintf(path, sizeof path, "%s/%s", folder, name);
    for (char *slash = strchr(path + strlen(folder), '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
    write_text(draft, text);
    assert_int_equal(rename(draft, path), 0);
}

bool desktop_file_has(const char *name, const char *part) {
    FileBytes file;
    bool has =
        tl_file_read(&(Allocator){0}, desktop_path(name), 1 << 16, &file, NULL) == TALUS_OK &&
        strstr((char *)file.bytes, part);
    tl_release(&(Allocator){0}, file.bytes);
    return has;
}

void desktop_launch(const char *source, const char *name) {
    static char preloads[] = "LD_PRELOAD=" PRELOADS;
    static char preload_folder[] = "LD_LIBRARY_PATH=" PRELOAD_FOLDER;
    program = spawn((char *[]){"env", "--chdir=/", preloads, preload_folder, TALUS_PROGRAM, "play",
                               "--threads", "1", (char *)source, NULL},
                    -1);
    desktop_await_title(name);
    assert_true(find_window("--class", "^talus$"));
    xdotool("windowfocus --sync WINDOW");
}

static int await_status(void) {
    const pid_t ending = program;
    int status = -1;
    program = 0;
    AWAIT(waitpid(ending, &status, WNOHANG) == ending);
    return status;
}

/* xdotool cannot search for SDL's message box, which lies a third of the way down. */
static bool find_box_under_pointer(void) {
    char line[TEXT_BYTES];
    waitpid(spawn_for_line((char *[]){"xdotool", "getmouselocation", NULL}, line), NULL, 0);
    assert_int_equal(sscanf(line, "x:%*d y:%*d screen:%*d window:%20s", window), 1);
    waitpid(spawn_for_line((char *[]){"xdotool", "getwindowname", window, NULL}, line), NULL, 0);
    return strcmp(line, "Talus") == 0;
}

void desktop_launch_in_vain(const char *name, const char *log) {
    static char playing[] = "exec \"$0\" play \"$1/$2\" 2>\"$1/$3\"";
    program = spawn(
        (char *[]){"sh", "-c", playing, TALUS_PROGRAM, folder, (char *)name, (char *)log, NULL},
        -1);
    xdotool("mousemove %d %d", SCREEN_WIDTH / 2, SCREEN_HEIGHT / 3);
    AWAIT(find_box_under_pointer());
    xdotool("windowfocus --sync WINDOW key Return");
    const int status = await_status();
    assert_true(WIFEXITED(status));
    assert_int_equal(WEXITSTATUS(status), 1);
}

void desktop_drop(const char *name, const char *text) {
    desktop_write(name, text);
    desktop_device("drop %s", desktop_path(name));
}

void desktop_kill(void) {
    stop(&program, SIGKILL);
}

const char *desktop_scene(void) {
    return scene_name;
}

static void write_scene(const char *scene, char path[TEXT_BYTES]) {
    char text[TEXT_BYTES];
    desktop_write("pack.yaml", TEST_PACK);
    snprintf(scene_name, sizeof scene_name, "scene%d", ++scene_count);
    snprintf(path, TEXT_BYTES, "%s/%s.yaml", folder, scene_name);
    snprintf(text, sizeof text, "pack: pack.yaml\n%s\n", scene);
    write_text(path, text);
    save_count = 0;
}

void desktop_play(const char *scene, const char *scale) {
    char path[TEXT_BYTES];
    write_scene(scene, path);
    setenv("TALUS_SCALE", scale, 1);
    desktop_launch(path, scene_name);
}

static bool find_invite(char invite[TEXT_BYTES]) {
    char line[TEXT_BYTES] = "";
    FILE *log = fopen(desktop_path("served.log"), "r");
    const bool is_whole = log && fgets(line, sizeof line, log) && strchr(line, '\n');
    if (log) {
        fclose(log);
    }
    return is_whole && sscanf(line, "Invite: %200s", invite) == 1;
}

void desktop_join(const char *scene) {
    static char serving[] =
        "exec \"$0\" serve \"$1\" --port 0 --threads 1 --save \"$2/served.talus\" "
        "</dev/null >/dev/null 2>\"$2/served.log\"";
    char path[TEXT_BYTES];
    char invite[TEXT_BYTES];
    write_scene(scene, path);
    remove(desktop_path("served.log"));
    game = spawn((char *[]){"sh", "-c", serving, TALUS_PROGRAM, path, folder, NULL}, -1);
    AWAIT(find_invite(invite));
    setenv("TALUS_SCALE", "1", 1);
    desktop_launch(invite, scene_name);
}

const talus_world *desktop_end_game(void) {
    stop(&game, SIGTERM);
    return desktop_open(desktop_path("served.talus"));
}

void desktop_quit(void) {
    xdotool("key ctrl+q");
    assert_int_equal(await_status(), 0);
}

static bool open_save(const char *path) {
    talus_options options = {.struct_size = sizeof options, .threads = 1};
    talus_world_destroy(saved);
    saved = talus_world_open(path, &options, NULL);
    return saved != NULL;
}

const talus_world *desktop_open(const char *path) {
    AWAIT(open_save(path));
    return saved;
}

const char *desktop_last_save(void) {
    static char path[TEXT_BYTES];
    snprintf(path, sizeof path, "%s/talus/saves/%s-%03d.talus", folder, scene_name, save_count);
    return path;
}

const talus_world *desktop_save(void) {
    save_count++;
    xdotool("key ctrl+s");
    return desktop_open(desktop_last_save());
}

static off_t header_word(int file, off_t at) {
    uint8_t bytes[4];
    assert_int_equal(pread(file, bytes, sizeof bytes, at), sizeof bytes);
    return (off_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

/* Reads pixels from `point` rightwards. */
static void read_pixels(Point point, uint32_t *pixels, size_t count) {
    char path[TEXT_BYTES];
    snprintf(path, sizeof path, "%s/Xvfb_screen0", folder);
    int file = open(path, O_RDONLY);
    assert_true(file >= 0);
    off_t at = header_word(file, XWD_HEADER_SIZE_AT) +
               header_word(file, XWD_COLOR_COUNT_AT) * XWD_COLOR_BYTES +
               header_word(file, XWD_ROW_BYTES_AT) * (off_t)point.y + 4 * (off_t)point.x;
    assert_int_equal(pread(file, pixels, count * sizeof *pixels, at), count * sizeof *pixels);
    close(file);
}

static Color color_of(uint32_t pixel) {
    return (Color){(uint8_t)(pixel >> 16), (uint8_t)(pixel >> 8), (uint8_t)pixel, UINT8_MAX};
}

Color desktop_pixel(Point point) {
    uint32_t pixel = 0;
    read_pixels(point, &pixel, 1);
    return color_of(pixel);
}

bool desktop_shows(Rect area, Color color) {
    return desktop_shows_near(area, color, 0);
}

bool desktop_shows_near(Rect area, Color color, int levels) {
    for (int row = 0; row < (int)area.height; row++) {
        uint32_t pixels[SCREEN_WIDTH];
        read_pixels((Point){area.x, area.y + (float)row}, pixels, (size_t)area.width);
        for (int column = 0; column < (int)area.width; column++) {
            Color found = color_of(pixels[column]);
            if (abs(found.red - color.red) <= levels && abs(found.green - color.green) <= levels &&
                abs(found.blue - color.blue) <= levels) {
                return true;
            }
        }
    }
    return false;
}
