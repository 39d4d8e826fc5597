#include "sound/voice.h"

#include "base/mix.h"

#include <math.h>

static const float TURN = 6.2831853f; /* radians */
static const float BLOCK_SECONDS = (float)BLOCK_SAMPLES / SOUND_RATE;
static const float LOWEST_HERTZ = 25, HIGHEST_HERTZ = 14000;
static const float INAUDIBLE = 1e-4f;
static const float FOLLOWING_SECONDS = 0.04f; /* of a continued note's changes */
static const float STOLEN_SECONDS = 0.002f;
static const float BROAD = 0.7f;
static const float GRAIN_KEPT = 0.985f; /* each sample, so it lasts about 1.4 ms */
static const float BUBBLE_CYCLES = 6;   /* to fall to a third */
static const float BUBBLE_RISE = 0.12f; /* of its pitch, in that time */
static const float BUBBLE_ONSET = 0.03f;
static const float FAINTEST_GRAIN = 1e-6f; /* which keeps the filters from denormal numbers */

float low_pass_share(float hertz) {
    return 1 - expf(-TURN * hertz / SOUND_RATE);
}

static float audible(float hertz) {
    return fminf(fmaxf(hertz, LOWEST_HERTZ), HIGHEST_HERTZ);
}

Voice voice_begin(const Note *note, uint32_t seed) {
    return (Voice){.note = *note,
                   .hertz = audible(note->hertz),
                   .cosine = 1,
                   .turn = TURN * audible(note->hertz) / SOUND_RATE,
                   .dice = tl_mix(seed, seed + 1) | 1};
}

void voice_continue(Voice *voice, const Note *note) {
    voice->note = *note;
    voice->has_peaked = false;
}

void voice_steal(Voice *voice) {
    voice->is_stolen = voice->has_peaked = true;
    voice->note.key = 0;
    voice->note.delay = voice->note.hold = 0;
    voice->note.decay = STOLEN_SECONDS;
}

float voice_loudness(const Voice *voice) {
    return voice->note.gain * voice->note.placing.gain * (voice->has_peaked ? voice->envelope : 1);
}

/* Turning a point round a circle needs no sine for each sample. */
static void make_tone(Voice *voice, float *samples) {
    const float across = sinf(voice->turn), along = cosf(voice->turn);
    const float length = sqrtf(voice->sine * voice->sine + voice->cosine * voice->cosine);
    float sine = voice->sine / length, cosine = voice->cosine / length;
    for (int index = 0; index < BLOCK_SAMPLES; index++) {
        samples[index] = sine;
        const float next = sine * along + cosine * across;
        cosine = cosine * along - sine * across;
        sine = next;
    }
    voice->sine = sine;
    voice->cosine = cosine;
}

static void make_bubbles(Voice *voice, float *samples) {
    if (roll(&voice->dice) < voice->note.rate * BLOCK_SECONDS) {
        voice->grain = 0.3f + 0.7f * roll(&voice->dice);
        voice->turn = TURN * audible(voice->hertz * exp2f(2 * roll(&voice->dice) - 1)) / SOUND_RATE;
    }
    const float lost = voice->turn / TURN / BUBBLE_CYCLES;
    if (voice->grain > INAUDIBLE) {
        voice->turn *= 1 + BUBBLE_RISE * lost * BLOCK_SAMPLES;
    }
    make_tone(voice, samples);
    for (int index = 0; index < BLOCK_SAMPLES; index++) {
        voice->grain += (FAINTEST_GRAIN - voice->grain) * lost;
        voice->smoothed_grain += (voice->grain - voice->smoothed_grain) * BUBBLE_ONSET;
        samples[index] *= voice->smoothed_grain;
    }
}

static void make_noise(Voice *voice, float *samples) {
    for (int index = 0; index < BLOCK_SAMPLES; index++) {
        samples[index] = 2 * roll(&voice->dice) - 1;
    }
}

/* Most grains are faint, and a few stand out. */
static void chop_into_grains(Voice *voice, float *samples) {
    const float chance = voice->note.rate / SOUND_RATE;
    for (int index = 0; index < BLOCK_SAMPLES; index++) {
        if (roll(&voice->dice) < chance) {
            const float size = roll(&voice->dice);
            voice->grain = fmaxf(voice->grain, 0.2f + 1.8f * size * size * size);
        }
        voice->grain = voice->grain * GRAIN_KEPT + FAINTEST_GRAIN;
        samples[index] *= voice->grain;
    }
}

/* A state-variable filter, which stays stable as it is swept. Noise comes out about as strong in a
 * narrow band as in a wide one. */
static void keep_band(Voice *voice, float *samples) {
    const float damping = 1 / fmaxf(voice->note.sharpness, BROAD);
    const float step = tanf(voice->turn / 2);
    const float scale = 1 / (1 + step * (step + damping));
    const float makeup = 0.6f * sqrtf(damping / (step * scale));
    for (int index = 0; index < BLOCK_SAMPLES; index++) {
        const float band = scale * (voice->band + step * (samples[index] - voice->low));
        voice->band = 2 * band - voice->band;
        voice->low += 2 * step * band;
        samples[index] = band * makeup;
    }
}

static void make_source(Voice *voice, float *samples) {
    Note *note = &voice->note;
    if (note->key) {
        voice->hertz += (audible(note->hertz) - voice->hertz) * BLOCK_SECONDS / FOLLOWING_SECONDS;
    } else if (note->glide != 0) {
        voice->hertz = audible(voice->hertz * exp2f(note->glide * BLOCK_SECONDS));
    }
    if (note->wave == WAVE_BUBBLES) {
        make_bubbles(voice, samples);
        return;
    }
    voice->turn = TURN * voice->hertz / SOUND_RATE;
    if (note->wave == WAVE_TONE) {
        make_tone(voice, samples);
        return;
    }
    make_noise(voice, samples);
    if (note->wave == WAVE_GRAINS) {
        chop_into_grains(voice, samples);
    }
    keep_band(voice, samples);
}

static void move_envelope(Voice *voice) {
    Note *note = &voice->note;
    if (!voice->has_peaked) {
        voice->envelope =
            fminf(voice->envelope + BLOCK_SECONDS / fmaxf(note->attack, BLOCK_SECONDS), 1);
        voice->has_peaked = voice->envelope == 1;
    } else if (note->hold > 0) {
        note->hold -= BLOCK_SECONDS;
    } else {
        voice->envelope *= expf(-BLOCK_SECONDS / note->decay);
    }
}

void voice_add(Voice *voice, Block *block) {
    Note *note = &voice->note;
    if (note->delay > 0) {
        note->delay -= BLOCK_SECONDS;
        return;
    }
    float samples[BLOCK_SAMPLES];
    make_source(voice, samples);
    const float share = low_pass_share(note->placing.cutoff);
    for (int index = 0; index < BLOCK_SAMPLES; index++) {
        voice->dulled += (samples[index] - voice->dulled) * share;
        samples[index] = voice->dulled;
    }
    move_envelope(voice);
    const float gain = note->gain * note->placing.gain * voice->envelope;
    const float following = note->key ? BLOCK_SECONDS / FOLLOWING_SECONDS : 1;
    for (int side = 0; side < 2; side++) {
        const float goal = gain * sqrtf((1 + (side ? 1.0f : -1.0f) * note->placing.pan) / 2);
        const float from = voice->gains[side], change = (goal - from) * following;
        for (int index = 0; index < BLOCK_SAMPLES; index++) {
            block->samples[side][index] +=
                samples[index] * (from + change * (float)index / BLOCK_SAMPLES);
        }
        voice->gains[side] = from + change;
    }
    if (voice->has_peaked && gain + voice->gains[0] + voice->gains[1] < INAUDIBLE) {
        note->wave = WAVE_NONE;
    }
}
