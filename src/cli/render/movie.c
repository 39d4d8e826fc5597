#include "cli/render/movie.h"

#include "base/error.h"
#include "cli/output/film.h"
#include "cli/render/video.h"

#include <stdlib.h>

struct Movie {
    const RenderPlan *plan;
    Reel *reel; /* one of these is NULL */
    Video *video;
};

Movie *movie_begin(const RenderPlan *plan, talus_error *error) {
    Movie *movie = calloc(1, sizeof *movie);
    if (!movie) {
        tl_fail_memory(error);
        return NULL;
    }
    movie->plan = plan;
    if (plan->format->medium == MEDIUM_VIDEO) {
        movie->video = video_begin(plan, error);
    } else {
        movie->reel = reel_create(plan->size[0], plan->size[1], REEL_SHADED);
        if (!movie->reel) {
            tl_fail_memory(error);
        }
    }
    if (!movie->reel && !movie->video) {
        free(movie);
        return NULL;
    }
    return movie;
}

bool movie_add(Movie *movie, const uint8_t *rgb, uint64_t step, talus_error *error) {
    if (movie->video) {
        return video_add(movie->video, rgb, error);
    }
    if (!reel_add(movie->reel, rgb, step)) {
        tl_fail_memory(error);
        return false;
    }
    return true;
}

bool movie_finish(Movie *movie, talus_error *error) {
    if (movie->video) {
        return video_finish(movie->video, error);
    }
    uint64_t frame_steps = (uint64_t)(TALUS_STEPS_PER_SECOND / movie->plan->frame_rate);
    return write_reel(movie->reel, frame_steps, movie->plan->output, error) == TALUS_OK;
}

void movie_destroy(Movie *movie) {
    if (movie) {
        reel_destroy(movie->reel);
        video_destroy(movie->video);
        free(movie);
    }
}
