#include "sound/mixer.h"

#include "base/memory.h"

#include <math.h>

static const float VOLUME_STEP = 0.03f;   /* in a block, so a pause takes 22 ms */
static const float MUFFLING_STEP = 0.01f; /* likewise */
static const float MUFFLED_HERTZ = 600, OFFSET_HERTZ = 15;
static const float KNEE = 0.5f, CEILING = 0.95f;
static const float REDUCTION_KEPT = 0.997f; /* in a block, so the limiter lets go over 0.2 s */
static const float NOTHING = 1e-9f;

void mixer_play(Mixer *mixer, const Note *note) {
    const unsigned played = atomic_load(&mixer->played);
    if (played - atomic_load(&mixer->taken) < RING_NOTES) {
        mixer->ring[played % RING_NOTES] = *note;
        atomic_store(&mixer->played, played + 1);
    }
}

void mixer_set_volume(Mixer *mixer, float volume) {
    atomic_store(&mixer->wanted_volume, volume);
}

void mixer_muffle(Mixer *mixer, bool is_muffled) {
    atomic_store(&mixer->is_muffled, is_muffled);
}

static void take_note(Mixer *mixer, const Note *note, uint32_t seed) {
    Voice *vacant = NULL, *quietest = NULL;
    int count = 0;
    for (Voice *voice = mixer->voices; voice < mixer->voices + TL_COUNT(mixer->voices); voice++) {
        if (voice->note.wave == WAVE_NONE) {
            vacant = voice;
        } else if (note->key && voice->note.key == note->key) {
            voice_continue(voice, note);
            return;
        } else if (!voice->is_stolen) {
            count++;
            if (!quietest || voice_loudness(voice) < voice_loudness(quietest)) {
                quietest = voice;
            }
        }
    }
    const Voice fresh = voice_begin(note, seed);
    const bool steals = quietest && count >= MOST_VOICES;
    if (!vacant || (steals && voice_loudness(quietest) >= voice_loudness(&fresh))) {
        return;
    }
    if (steals) {
        voice_steal(quietest);
    }
    *vacant = fresh;
}

static float approach(float value, float goal, float step) {
    return fabsf(goal - value) <= step ? goal : value + copysignf(step, goal - value);
}

/* Takes out any offset, muffles, and sets the volume. */
static void color(Mixer *mixer, Block *block, float volume) {
    const float offset_share = low_pass_share(OFFSET_HERTZ), share = low_pass_share(MUFFLED_HERTZ);
    const float muffling =
        approach(mixer->muffling, atomic_load(&mixer->is_muffled) ? 1 : 0, MUFFLING_STEP);
    for (int side = 0; side < 2; side++) {
        float *offset = &mixer->offsets[side], *poles = mixer->muffled[side];
        for (int index = 0; index < BLOCK_SAMPLES; index++) {
            const float along = (float)index / BLOCK_SAMPLES;
            float sample = block->samples[side][index] - *offset;
            *offset += sample * offset_share;
            poles[0] += (sample - poles[0]) * share;
            poles[1] += (poles[0] - poles[1]) * share;
            sample +=
                (poles[1] - sample) * (mixer->muffling + (muffling - mixer->muffling) * along);
            block->samples[side][index] =
                sample * (mixer->volume + (volume - mixer->volume) * along);
        }
        if (fabsf(*offset) + fabsf(poles[0]) + fabsf(poles[1]) < NOTHING) {
            *offset = poles[0] = poles[1] = 0;
        }
    }
    mixer->muffling = muffling;
    mixer->volume = volume;
}

/* That brings its peak onto a curve which leaves the line at the knee, and never meets the ceiling.
 */
static float reduction_for(const Block *block) {
    float peak = 0;
    for (int side = 0; side < 2; side++) {
        for (int index = 0; index < BLOCK_SAMPLES; index++) {
            const float size = fabsf(block->samples[side][index]);
            peak = size > peak ? size : peak;
        }
    }
    const float room = CEILING - KNEE;
    return peak <= KNEE ? 0 : 1 - (KNEE + room * tanhf((peak - KNEE) / room)) / peak;
}

/* The gain is low enough at both ends of a block, so no wave is ever clipped. */
static void limit(Mixer *mixer, const Block *next) {
    const float kept = mixer->reduction > NOTHING ? mixer->reduction * REDUCTION_KEPT : 0;
    const float reduction = fmaxf(kept, fmaxf(reduction_for(&mixer->ahead), reduction_for(next)));
    const float change = (reduction - mixer->reduction) / BLOCK_SAMPLES;
    for (int side = 0; side < 2; side++) {
        for (int index = 0; index < BLOCK_SAMPLES; index++) {
            mixer->ready.samples[side][index] =
                mixer->ahead.samples[side][index] * (1 - mixer->reduction - change * (float)index);
        }
    }
    mixer->reduction = reduction;
    mixer->ahead = *next;
}

static void render_block(Mixer *mixer) {
    const unsigned played = atomic_load(&mixer->played);
    for (unsigned taken = atomic_load(&mixer->taken); taken != played; taken++) {
        take_note(mixer, &mixer->ring[taken % RING_NOTES], taken);
    }
    atomic_store(&mixer->taken, played);
    const float volume = approach(mixer->volume, atomic_load(&mixer->wanted_volume), VOLUME_STEP);
    Block block = {0};
    for (Voice *voice = mixer->voices; voice < mixer->voices + TL_COUNT(mixer->voices); voice++) {
        if (voice->note.wave != WAVE_NONE) {
            voice_add(voice, &block);
            voice->note.wave = volume > 0 ? voice->note.wave : WAVE_NONE;
        }
    }
    color(mixer, &block, volume);
    limit(mixer, &block);
}

void mixer_render(Mixer *mixer, float *pairs, size_t count) {
    for (size_t pair = 0; pair < count; pair++) {
        if (mixer->samples_waiting == 0) {
            render_block(mixer);
            mixer->samples_waiting = BLOCK_SAMPLES;
        }
        const int32_t index = BLOCK_SAMPLES - mixer->samples_waiting--;
        pairs[2 * pair] = mixer->ready.samples[0][index];
        pairs[2 * pair + 1] = mixer->ready.samples[1][index];
    }
}
