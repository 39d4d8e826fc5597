#include "cli/output/film.h"

#include "base/file.h"
#include "picture/easel.h"

#include <stdlib.h>

enum {
    MOST_FRAMES = 301,
    FLAT_FRAME_STEPS = 8,  /* 30 frames a second */
    DEEP_FRAME_STEPS = 12, /* 20, because each costs more to draw */
};

static const Framing FILM_FRAMING = {
    .flat_side = 1024, .largest_flat_side = 1024, .deep_side = 512, .deep_samples = 1};

struct Film {
    Easel easel;
    uint64_t frame_steps;
    Reel *reel;
};

static talus_status take_frame(Film *film, uint64_t step, talus_error *error) {
    talus_status status = easel_draw(&film->easel, error);
    if (status != TALUS_OK) {
        return status;
    }
    return reel_add(film->reel, film->easel.picture.rgb, step) ? TALUS_OK : tl_fail_memory(error);
}

/* A long run has fewer frames a second. They stay a whole number of the engine's frames apart. */
static uint64_t choose_frame_steps(uint64_t total_steps, bool flat) {
    uint64_t shortest = flat ? FLAT_FRAME_STEPS : DEEP_FRAME_STEPS;
    uint64_t unit = (uint64_t)(MOST_FRAMES - 1) * TALUS_STEPS_PER_FRAME;
    uint64_t needed = (total_steps + unit - 1) / unit * TALUS_STEPS_PER_FRAME;
    return needed > shortest ? needed : shortest;
}

static talus_status shoot_frames(Film *film, Stepper *stepper, talus_error *error) {
    film->frame_steps = choose_frame_steps(stepper->total, film->easel.flat);
    talus_status status = take_frame(film, 0, error);
    while (status == TALUS_OK && stepper->done < stepper->total) {
        uint64_t left = stepper->total - stepper->done;
        status =
            stepper_advance(stepper, left < film->frame_steps ? left : film->frame_steps, error);
        if (status == TALUS_OK) {
            status = take_frame(film, stepper->done, error);
        }
    }
    return status;
}

talus_status film_shoot(Stepper *stepper, Film **film, talus_error *error) {
    Film *made = calloc(1, sizeof *made);
    *film = made;
    if (!made) {
        return tl_fail_memory(error);
    }
    talus_status status = easel_create(&made->easel, stepper->world, FILM_FRAMING, error);
    if (status != TALUS_OK) {
        return status;
    }
    made->reel = reel_create(made->easel.picture.width, made->easel.picture.height, REEL_FLAT);
    return made->reel ? shoot_frames(made, stepper, error) : tl_fail_memory(error);
}

void film_destroy(Film *film) {
    if (film) {
        easel_destroy(&film->easel);
        reel_destroy(film->reel);
        free(film);
    }
}

talus_status film_write(const Film *film, const char *path, talus_error *error) {
    return write_reel(film->reel, film->frame_steps, path, error);
}

talus_status write_reel(const Reel *reel, uint64_t last_steps, const char *path,
                        talus_error *error) {
    FileWriter writer;
    FILE *stream = tl_file_begin(&writer, path, error);
    if (!stream) {
        return writer.status;
    }
    /* A failed write is left to the commit, which knows the cause. */
    if (!reel_encode(reel, last_steps, stream) && !ferror(stream)) {
        tl_file_abandon(&writer);
        return tl_fail_memory(error);
    }
    return tl_file_commit(&writer, error);
}
