#include "app/platform/audio.h"

#include <SDL.h>
#include <stdlib.h>

enum { BUFFER_PAIRS = 512 }; /* about 11 ms */

struct Audio {
    SDL_AudioDeviceID device;
    AudioSource *source;
    void *context;
};

static void fill(void *context, Uint8 *bytes, int size) {
    const Audio *audio = context;
    audio->source(audio->context, (float *)(void *)bytes, (size_t)size / (2 * sizeof(float)));
}

Audio *audio_open(int32_t rate, AudioSource *source, void *context) {
    Audio *audio = malloc(sizeof *audio);
    if (!audio || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        free(audio);
        return NULL;
    }
    *audio = (Audio){.source = source, .context = context};
    const SDL_AudioSpec wanted = {.freq = rate,
                                  .format = AUDIO_F32SYS,
                                  .channels = 2,
                                  .samples = BUFFER_PAIRS,
                                  .callback = fill,
                                  .userdata = audio};

    /* Asked for a device where it has none, ALSA fills the terminal with complaints. */
    if (SDL_GetNumAudioDevices(0) != 0) {
        audio->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
    if (!audio->device) {
        audio_close(audio);
        return NULL;
    }
    SDL_PauseAudioDevice(audio->device, 0);
    return audio;
}

void audio_close(Audio *audio) {
    if (audio) {
        SDL_CloseAudioDevice(audio->device);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        free(audio);
    }
}
