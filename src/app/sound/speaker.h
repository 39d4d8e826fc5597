/* The sandbox's sound: the frame's news, heard from the camera, and played on the device. */
#ifndef TALUS_APP_SOUND_SPEAKER_H
#define TALUS_APP_SOUND_SPEAKER_H

#include "app/platform/audio.h"
#include "app/time/news.h"
#include "render/camera.h"

typedef struct Synthesiser Synthesiser;

/* All zeros at first. */
typedef struct Speaker {
    Synthesiser *synthesiser;
    Audio *audio;    /* or NULL */
    bool has_sought; /* a device, which it does only once there is a volume */
    bool is_on;      /* so it needs news */
    double time;     /* of the last news */
} Speaker;

/* For each frame. `volume` is a slider's, from 0 to 1. */
void speaker_set_volume(Speaker *speaker, float volume);

/* The runner must be in. */
void speaker_play(Speaker *speaker, const talus_world *world, const Camera *camera,
                  const Bulletin *bulletin, double now);
void speaker_end(Speaker *speaker);

#endif
