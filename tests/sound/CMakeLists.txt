talus_add_test(sound_mixing mixing.c measure.c LIBRARIES talus_sound LABELS threads)
talus_add_test(sound_worlds worlds.c measure.c LIBRARIES talus_sound)
talus_add_test(sound_news news.c LIBRARIES talus_app)
