/* The real window, with SDL's driver that plays into a file. Other tests have no sound device. */
#include "desktop.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { RECENT_SAMPLES = 24000 }; /* a quarter of a second */

/* Of the end of the file; below 0 until it has enough. */
static float recent_peak(void) {
    static float samples[RECENT_SAMPLES];
    FILE *file = fopen(desktop_path("sound.raw"), "rb");
    float peak = -1;
    if (file && fseek(file, -(long)sizeof samples, SEEK_END) == 0 &&
        fread(samples, sizeof samples, 1, file) == 1) {
        for (int index = 0; index < RECENT_SAMPLES; index++) {
            peak = fmaxf(peak, fabsf(samples[index]));
        }
    }
    if (file) {
        fclose(file);
    }
    return peak;
}

static void a_world_is_heard_unless_paused_or_muted(void **state) {
    (void)state;
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", desktop_path("sound.raw"), 1);
    desktop_play("size: [400, 64]\ndraw:\n"
                 "  - {box: [[196, 60], [199, 60]], material: grit, every: 4}\n",
                 "1");
    const char *const keys[] = {"space", "ctrl+m"};
    for (int index = 0; index < 2; index++) {
        AWAIT(recent_peak() > 0.01f);
        xdotool("key %s", keys[index]);
        AWAIT(recent_peak() == 0);
        xdotool("key %s", keys[index]);
    }
    AWAIT(recent_peak() > 0.01f);
    desktop_quit();
}

static void it_runs_with_no_device(void **state) {
    (void)state;
    setenv("SDL_AUDIODRIVER", "absent", 1);
    desktop_play("size: [32, 32]\n", "1");
    AWAIT(step_of(desktop_save()) > 0);
    desktop_quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_world_is_heard_unless_paused_or_muted, desktop_tidy),
        cmocka_unit_test_teardown(it_runs_with_no_device, desktop_tidy),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}
