#include "packs/rig.h"

enum {
    PITCH = 4, /* a cell, its neighbours, and a gap */
    TILES_ACROSS = 64,
    MOST_LAYERS = 64,
    WIDTH = PITCH * TILES_ACROSS,
    /* A slow rule rolls only every 2^k frames, so a round must be a whole number of those. It is
     * also shorter than any lifetime. */
    ROUND_FRAMES = 16,
    STAYED = MOST_RESULTS,
    STRAYED,
    FATES,
};

/* 625 of a row's rarest result hold its rate to a fifth. A trial in 3D costs several times more. */
typedef struct Effort {
    int least_trials, events;
} Effort;

static const Effort IN_2D = {4096, 625};
static const Effort IN_3D = {1024, 36};

static const int CELL[AXES] = {2, 1, 2};

typedef struct Trial {
    talus_world *world;
    talus_region region;
    talus_material tile[PITCH][PITCH][PITCH]; /* by z, y and x */
    talus_material cell, become[MOST_RESULTS], left[MOST_RESULTS];
    uint16_t *seen;
    int fates[FATES], count;
} Trial;

bool is_plausible(int seen, int trials, double chance) {
    return fabs(seen - chance * trials) <= 5 * sqrt(trials * fmax(0, chance * (1 - chance))) + 1e-6;
}

talus_world *rig_of(const char *pack_text, bool three_dimensions) {
    talus_world *rig =
        world_of(pack_text, WIDTH, PITCH * MOST_LAYERS, three_dimensions ? PITCH : 1);
    set_mode(rig, TALUS_MODE_GRAVITY, TALUS_GRAVITY_OFF);
    return rig;
}

static bool is_flat(const Trial *trial) {
    return trial->region.size[Z] == 1;
}

static void place(Trial *trial, const char *slug, int across, int up) {
    int x = CELL[X] + (is_flat(trial) ? across : 0);
    int z = is_flat(trial) ? 0 : CELL[Z] + across;
    trial->tile[z][CELL[Y] + up][x] = slug ? material(trial->world, slug) : TALUS_EMPTY;
}

static void lay_out(Trial *trial, const Row *row) {
    const Neighbours *around = &row->neighbours;
    place(trial, row->cell, 0, 0);
    place(trial, around->left, -1, 0);
    place(trial, around->right, 1, 0);
    place(trial, around->above, 0, 1);
    place(trial, around->below, 0, -1);
    place(trial, around->far_left, -2, 0);
    for (int i = 0; i < CORNERS; i++) {
        place(trial, around->corners[i], i % 2 ? 1 : -1, i / 2 ? 1 : -1);
    }
    trial->cell = material(trial->world, row->cell);
    for (int i = 0; i < MOST_RESULTS; i++) {
        const char *text = row->results[i].become;
        char become[32];
        char left[32];
        int slugs = text ? sscanf(text, "%31s and %31s", become, left) : 0;
        trial->become[i] = slugs >= 1 ? material(trial->world, become) : TALUS_NO_MATERIAL;
        trial->left[i] = slugs == 2 ? material(trial->world, left) : TALUS_NO_MATERIAL;
    }
}

static talus_material seen_at(const Trial *trial, int x, int y, int z) {
    return trial->seen[((size_t)z * (size_t)trial->region.size[Y] + (size_t)y) * WIDTH + (size_t)x];
}

static void restore(const Trial *trial) {
    for (int z = 0; z < trial->region.size[Z]; z++) {
        for (int y = 0; y < trial->region.size[Y]; y++) {
            for (int x = 0; x < WIDTH; x++) {
                talus_material wanted = trial->tile[z][y % PITCH][x % PITCH];
                if (seen_at(trial, x, y, z) != wanted) {
                    talus_command command = dot(x, y, z);
                    command.material = wanted;
                    submit(trial->world, command);
                }
            }
        }
    }
}

static int fate_at(const Trial *trial, int x, int y) {
    talus_material cell = seen_at(trial, x, y, is_flat(trial) ? 0 : CELL[Z]);
    talus_material left =
        is_flat(trial) ? seen_at(trial, x - 1, y, 0) : seen_at(trial, x, y, CELL[Z] - 1);
    for (int i = 0; i < MOST_RESULTS; i++) {
        if (cell == trial->become[i] &&
            (trial->left[i] == TALUS_NO_MATERIAL || left == trial->left[i])) {
            return i;
        }
    }
    return cell == trial->cell ? STAYED : STRAYED;
}

static void run_frame(Trial *trial) {
    restore(trial);
    step(trial->world, FRAME);
    assert_int_equal(
        talus_world_read(trial->world, &trial->region, TALUS_FIELD_MATERIAL, trial->seen, 0, NULL),
        TALUS_OK);
    for (int y = CELL[Y]; y < trial->region.size[Y]; y += PITCH) {
        for (int x = CELL[X]; x < WIDTH; x += PITCH) {
            trial->fates[fate_at(trial, x, y)]++;
            trial->count++;
        }
    }
}

static int trials_for(const Row *row, Effort effort) {
    double trials = effort.least_trials;
    for (int i = 0; i < MOST_RESULTS; i++) {
        if (row->results[i].chance > 0) {
            trials = fmax(trials, effort.events / row->results[i].chance);
        }
    }
    return (int)trials;
}

static const char *or_air(const char *slug) {
    return slug ? slug : "air";
}

static void print_row(const Row *row) {
    const Neighbours *around = &row->neighbours;
    print_error("%s (left %s, right %s, above %s, below %s, corner %s): ", row->cell,
                or_air(around->left), or_air(around->right), or_air(around->above),
                or_air(around->below), or_air(around->corners[0]));
}

static bool judge(const Trial *trial, const Row *row) {
    bool sound = trial->fates[STRAYED] == 0;
    if (!sound) {
        print_row(row);
        print_error("%d of %d became something else\n", trial->fates[STRAYED], trial->count);
    }
    for (int i = 0; i < MOST_RESULTS; i++) {
        const Result *result = &row->results[i];
        if (!is_plausible(trial->fates[i], trial->count, result->chance)) {
            print_row(row);
            print_error("became %s at %g, and should at %g\n", result->become,
                        (double)trial->fates[i] / trial->count, result->chance);
            sound = false;
        }
    }
    return sound;
}

static bool row_holds(talus_world *rig, const Row *row) {
    int depth = info_of(rig).size[Z];
    int trials = trials_for(row, depth == 1 ? IN_2D : IN_3D);
    int layers = (int)fmin(MOST_LAYERS, ceil((double)trials / (TILES_ACROSS * ROUND_FRAMES)));
    Trial trial = {.world = rig, .region.size = {WIDTH, PITCH * layers, depth}};
    lay_out(&trial, row);
    draw(rig, "empty", everywhere());
    trial.seen = calloc(volume_of(rig), sizeof *trial.seen);
    assert_non_null(trial.seen);
    for (int frame = 0; trial.count < trials || frame % ROUND_FRAMES != 0; frame++) {
        run_frame(&trial);
    }
    free(trial.seen);
    return judge(&trial, row);
}

void check_rows(talus_world *rig, const Row *rows, int row_count) {
    int wrong = 0;
    for (int i = 0; i < row_count; i++) {
        wrong += !row_holds(rig, &rows[i]);
    }
    assert_int_equal(wrong, 0);
}
