/* The mixer and the recipes, with no world. */
#include "base/worker.h"
#include "sound/measure.h"

static const Placing NEAR = {1, 0, 20000};

static void play_hum(Mixer *mixer, float gain) {
    mixer_play(mixer,
               &(Note){WAVE_TONE, 120, gain, 0.05f, .attack = 0.01f, .hold = 1, .placing = NEAR});
}

static void each_sound_is_heard_has_no_offset_and_ends_in_true_silence(void **state) {
    (void)state;
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        Mixer *mixer = fresh_mixer();
        const Cue cue = cue_of(sound, 1, NEAR);
        Measure whole = {0};
        cue_play(&cue, mixer);
        int frames = 0;
        do {
            measure_frames(&whole, mixer, 12);
            assert_true((frames += 12) < 7 * FRAMES_A_SECOND);
        } while (whole.last[0] != 0);
        assert_true(whole.peak > 0.05f);
        assert_true(fabs(whole.sum) / ((double)frames * SOUND_RATE / FRAMES_A_SECOND) < 1e-3);
    }
}

/* A hum of 120 Hz changes by at most 0.016 of its height between samples. */
static void stealing_limiting_and_pausing_do_not_click(void **state) {
    (void)state;
    Mixer *mixer = fresh_mixer();
    Measure whole = {0}, paused = {0};
    for (int note = 0; note < 3 * MOST_VOICES; note++) {
        play_hum(mixer, 0.01f + 0.0005f * (float)note);
        measure_frames(&whole, mixer, note % 16 == 0);
    }
    mixer_set_volume(mixer, 0);
    measure_frames(&whole, mixer, 2);
    assert_true(whole.peak > 0.8f);
    assert_true(whole.greatest_change < 0.04f);
    measure_frames(&paused, mixer, 2);
    assert_true(paused.peak == 0);
}

static void a_loud_note_gets_a_voice_among_many_faint_ones(void **state) {
    (void)state;
    Mixer *mixer = fresh_mixer();
    Measure whole = {0};
    for (int note = 0; note < 2 * MOST_VOICES; note++) {
        play_hum(mixer, 0.001f);
    }
    measure_frames(&whole, mixer, 3);
    assert_true(whole.peak < 0.001f * MOST_VOICES);
    play_hum(mixer, 0.6f);
    measure_frames(&whole, mixer, 3);
    assert_true(whole.peak > 0.3f);
}

static void play_blasts(void *mixer) {
    const Cue cue = cue_of(SOUND_BLAST, 3, NEAR);
    for (int count = 0; count < 5000; count++) {
        cue_play(&cue, mixer);
    }
}

static void thousands_of_blasts_from_another_thread_stay_in_range(void **state) {
    (void)state;
    Mixer *mixer = fresh_mixer();
    Measure whole = {0};
    Worker worker = {0};
    tl_worker_start(&worker, play_blasts, mixer);
    measure_frames(&whole, mixer, 5);
    tl_worker_end(&worker);
    measure_frames(&whole, mixer, 10);
    assert_true(whole.peak > 0.9f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_sound_is_heard_has_no_offset_and_ends_in_true_silence),
        cmocka_unit_test(stealing_limiting_and_pausing_do_not_click),
        cmocka_unit_test(a_loud_note_gets_a_voice_among_many_faint_ones),
        cmocka_unit_test(thousands_of_blasts_from_another_thread_stay_in_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
