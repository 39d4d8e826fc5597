#include "sound/measure.h"

#include <string.h>

enum { FRAME_PAIRS = SOUND_RATE / FRAMES_A_SECOND };

void measure_frames(Measure *measure, Mixer *mixer, int frames) {
    float samples[2 * FRAME_PAIRS];
    for (int frame = 0; frame < frames; frame++) {
        mixer_render(mixer, samples, FRAME_PAIRS);
        for (int index = 0; index < 2 * FRAME_PAIRS; index++) {
            const float sample = samples[index], change = sample - measure->last[index % 2];
            if (sample != 0 && !(isnormal(sample) && fabsf(sample) <= 1)) {
                fail_msg("a sample is %g", sample);
            }
            measure->energy[index % 2] += sample * sample;
            measure->treble += change * change;
            measure->sum += sample;
            measure->peak = fmaxf(measure->peak, fabsf(sample));
            measure->greatest_change = fmaxf(measure->greatest_change, fabsf(change));
            measure->last[index % 2] = sample;
        }
    }
}

Mixer *fresh_mixer(void) {
    static Mixer mixer;
    memset(&mixer, 0, sizeof mixer);
    mixer_set_volume(&mixer, 1);
    measure_frames(&(Measure){0}, &mixer, 2);
    return &mixer;
}
