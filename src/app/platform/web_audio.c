/* Sound is mixed between frames, and queued a little ahead. */
#include "app/platform/audio.h"
#include "app/platform/web.h"

enum { MOST_PAIRS = 8192 };

struct Audio {
    AudioSource *source;
    void *context;
    float pairs[2 * MOST_PAIRS];
};

static Audio the_audio;

/* clang-format off */
EM_JS(bool, page_open_sound, (int rate), { return Module['page'].sound.open(rate); })
EM_JS(size_t, page_sound_wanted, (void), { return Module['page'].sound.wanted(); })
EM_JS(void, page_queue_sound, (const float *pairs, size_t count),
      { Module['page'].sound.queue(HEAPF32.subarray(pairs / 4, pairs / 4 + 2 * count)); })
/* clang-format on */

Audio *audio_open(int32_t rate, AudioSource *source, void *context) {
    if (the_audio.source || !page_open_sound(rate)) {
        return NULL;
    }
    the_audio.source = source;
    the_audio.context = context;
    return &the_audio;
}

void audio_close(Audio *audio) {
    if (audio) {
        audio->source = NULL;
    }
}

void web_feed_audio(void) {
    const size_t wanted = the_audio.source ? page_sound_wanted() : 0;
    const size_t count = wanted < MOST_PAIRS ? wanted : MOST_PAIRS;
    if (count > 0) {
        the_audio.source(the_audio.context, the_audio.pairs, count);
        page_queue_sound(the_audio.pairs, count);
    }
}
