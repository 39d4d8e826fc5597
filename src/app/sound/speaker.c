#include "app/sound/speaker.h"

#include "sound/soundscape.h"

#include <math.h>
#include <stdlib.h>

/* An orbit is far off, so beyond this its hearing grows keener, though more slowly than it recedes.
 */
static const float FAR_STATURES = 4;

struct Synthesiser {
    Mixer mixer;
    Soundscape scape;
};

static void render(void *mixer, float *pairs, size_t count) {
    mixer_render(mixer, pairs, count);
}

void speaker_set_volume(Speaker *speaker, float volume) {
    if (volume > 0 && !speaker->has_sought) {
        speaker->has_sought = true;
        speaker->synthesiser = calloc(1, sizeof(Synthesiser));
        if (speaker->synthesiser) {
            speaker->audio = audio_open(SOUND_RATE, render, &speaker->synthesiser->mixer);
        }
    }
    if (!speaker->synthesiser || !speaker->audio) {
        return;
    }
    Mixer *mixer = &speaker->synthesiser->mixer;
    if (!speaker->is_on) {
        speaker->synthesiser->scape = (Soundscape){.mixer = mixer};
    }
    speaker->is_on = volume > 0;
    mixer_set_volume(mixer, volume * volume); /* nearer to how loudness is felt */
}

static Ear ear_of(const talus_world *world, const Camera *camera) {
    const CameraPose pose = camera_pose(camera);
    const vec3s from = camera->is_3d ? pose.eye : camera->target;
    const double place[3] = {from.x, from.y, from.z};
    Ear ear = camera->is_3d ? ear_at(world, place, pose.right.raw)
                            : ear_before(world, place, camera->span);
    if (camera->is_3d) {
        ear.stature = fmaxf(ear.stature, sqrtf(ear.stature * pose.distance / FAR_STATURES));
    }
    if (camera->is_riding) {
        ear_lend(&ear, world, camera->rider);
    }
    return ear;
}

void speaker_play(Speaker *speaker, const talus_world *world, const Camera *camera,
                  const Bulletin *bulletin, double now) {
    const float seconds = (float)(now - speaker->time);
    speaker->time = now;
    if (!speaker->is_on) {
        return;
    }
    Soundscape *scape = &speaker->synthesiser->scape;
    scape->ear = ear_of(world, camera);
    for (int32_t index = 0; index < bulletin->deed_count; index++) {
        soundscape_hear(scape, world, &bulletin->deeds[index], 1);
    }
    for (int kind = 0; kind < CELL_EVENT_KINDS; kind++) {
        const EventSample *sample = &bulletin->cells[kind];
        for (int32_t index = 0; index < sample->count; index++) {
            soundscape_hear(scape, world, &sample->events[index],
                            (float)sample->total / (float)sample->count);
        }
    }
    soundscape_advance(scape, world, seconds);
}

void speaker_end(Speaker *speaker) {
    audio_close(speaker->audio);
    free(speaker->synthesiser);
    *speaker = (Speaker){0};
}
