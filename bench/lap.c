/* Times a scene on one thread, with 128-bit vectors. It is built both for this machine and as
 * WebAssembly, and scripts/web-bench compares the two.
 *
 *     bench_lap SCENE STEPS      prints the back end, the best of three times in seconds, and the
 * hash */
#include "base/clock.h"
#include "base/describe.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __x86_64__
static const talus_backend BACKEND = TALUS_BACKEND_SSE2;
#else
static const talus_backend BACKEND = TALUS_BACKEND_SIMD;
#endif

enum { LAPS = 3 };

int main(int count, char **words) {
    if (count != 3) {
        fputs("usage: bench_lap SCENE STEPS\n", stderr);
        return 2;
    }
    const talus_options options = {sizeof options, .backend = BACKEND, .threads = 1};
    double best = INFINITY;
    for (int lap = 1; lap <= LAPS; lap++) {
        talus_error error;
        talus_world *world = talus_world_open(words[1], &options, &error);
        const double start = tl_seconds_now();
        if (!world || talus_world_step(world, strtoull(words[2], NULL, 10), &error) != TALUS_OK) {
            fprintf(stderr, "%s\n", error.message);
            return 1;
        }
        best = fmin(best, tl_seconds_now() - start);
        if (lap == LAPS) {
            printf("%s %.4f %016llx\n", describe_world(world).backend, best,
                   (unsigned long long)talus_world_hash(world));
        }
        talus_world_destroy(world);
    }
    return 0;
}
