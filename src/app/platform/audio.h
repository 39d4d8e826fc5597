/* All that the sandbox needs of a sound device: that it asks for samples. */
#ifndef TALUS_APP_PLATFORM_AUDIO_H
#define TALUS_APP_PLATFORM_AUDIO_H

#include <stddef.h>
#include <stdint.h>

typedef struct Audio Audio;

/* Writes `count` pairs, left and then right. It may be called on any one thread, or between frames
 * where there are no threads, and must not wait. */
typedef void AudioSource(void *context, float *pairs, size_t count);

/* `rate` is in pairs a second. NULL if there is no device, which is no error. */
Audio *audio_open(int32_t rate, AudioSource *source, void *context);

/* Accepts NULL. The source is not called after it. */
void audio_close(Audio *audio);

#endif
