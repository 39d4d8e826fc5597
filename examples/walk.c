/* Digs eastwards through the endless caves, and keeps them in a store. Run it again with the same
 * file, and it goes on from where it stopped, with its tunnel behind it.
 *
 *     walk STORE [CELLS] */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <talus/game.h>
#include <talus/land.h>

enum {
    SIGHT = 320,
    MARGIN = 128,
    PACE = 4,
    COMMIT_CELLS = 1200,
    COLUMNS = 78,
    ROWS = 24,
    SCALE = 8
};

static void recall_place(void *x, const talus_note *note) {
    if (strcmp(note->name, "walker") == 0 && note->size == sizeof(int32_t)) {
        memcpy(x, note->bytes, note->size);
    }
}

static talus_world *open_or_create(const char *path, talus_error *error) {
    FILE *file = fopen(path, "rb");
    if (file) {
        fclose(file);
        return talus_world_open(path, NULL, error);
    }
    talus_world_desc desc = {
        .struct_size = sizeof desc, .size = {SIGHT, SIGHT}, .terrain = "caves"};
    talus_world *world = talus_world_create(&desc, NULL, error);
    if (world && talus_store_create(world, path, error)) {
        talus_world_destroy(world);
        return NULL;
    }
    return world;
}

/* One frame. Moving the focus costs nothing until it crosses into another sector. */
static talus_status walk_to(talus_world *world, int32_t x, talus_error *error) {
    const int32_t reach = SIGHT + MARGIN;
    talus_command focus = {.struct_size = sizeof focus,
                           .kind = TALUS_FOCUS,
                           .from = {x - reach, -reach},
                           .to = {x + reach, reach}};
    talus_command dig = {.struct_size = sizeof dig,
                         .kind = TALUS_DIG,
                         .shape = TALUS_BALL,
                         .from = {x, 0},
                         .radius = 14,
                         .amount = 10000};
    talus_status status = talus_world_submit(world, &focus, error);
    status = status ? status : talus_world_submit(world, &dig, error);
    return status ? status : talus_world_step(world, TALUS_STEPS_PER_FRAME, error);
}

static talus_status print_map(const talus_world *world, int32_t x, talus_error *error) {
    talus_region samples = {{x - (COLUMNS - 12) * SCALE, -ROWS * SCALE}, {COLUMNS, ROWS, 1}};
    uint16_t materials[ROWS][COLUMNS];
    talus_status status =
        talus_land_sample(world, &samples, (int32_t[]){SCALE, 2 * SCALE, 1}, materials[0], error);
    for (int row = ROWS - 1; row >= 0 && !status; row--) {
        for (int column = 0; column < COLUMNS; column++) {
            talus_material_info info = {.struct_size = sizeof info};
            talus_material_describe(world, materials[row][column], &info, NULL);
            putchar(materials[row][column] == TALUS_EMPTY ? ' ' : "#:~.*"[info.movement]);
        }
        putchar('\n');
    }
    return status;
}

int main(int count, char **words) {
    if (count < 2) {
        fputs("usage: walk STORE [CELLS]\n", stderr);
        return 2;
    }
    talus_error error;
    int32_t x = 0;
    talus_note note = {"walker", &x, sizeof x};
    talus_world *world = open_or_create(words[1], &error);
    talus_status status = world ? talus_store_notes(world, recall_place, &x, &error) : error.status;
    for (long left = count > 2 ? strtol(words[2], NULL, 10) : 2000; left > 0 && !status;
         left -= PACE) {
        x += PACE;
        status = walk_to(world, x, &error);
        if (!status && (x % COMMIT_CELLS == 0 || left <= PACE)) {
            status = talus_store_commit(world, &note, 1, &error); /* the disk does not hold it up */
        }
    }
    if (status || talus_store_wait(world, &error) || print_map(world, x, &error)) {
        fprintf(stderr, "%s\n", error.message);
        talus_world_destroy(world);
        return 1;
    }
    printf("The walker is at x = %ld.\n", (long)x);
    talus_world_destroy(world);
    return 0;
}
