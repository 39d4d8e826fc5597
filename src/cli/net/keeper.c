#include "cli/net/keeper.h"

#include "app/files/names.h"
#include "app/files/parcel.h"
#include "cli/opening/storing.h"
#include "cli/output/messages.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* The sandbox's, so that its menu lists them. */
static void make_saves_folder(char folder[FILE_PATH_BYTES]) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    const bool has_data = data && data[0];
    snprintf(folder, FILE_PATH_BYTES, "%s%s/talus/saves/",
             has_data ? data
             : home   ? home
                      : ".",
             has_data ? "" : "/.local/share");
    for (char *slash = strchr(folder + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(folder, S_IRWXU);
        *slash = '/';
    }
}

static bool choose_path(Keeper *keeper, talus_error *error) {
    if (keeper->save) {
        snprintf(keeper->path, sizeof keeper->path, "%s", keeper->save);
    }
    if (keeper->path[0]) {
        return true;
    }
    char folder[FILE_PATH_BYTES], name[NAME_BYTES];
    make_saves_folder(folder);
    world_name(keeper->source, name);
    const bool is_claimed = name_claim(folder, name, SAVE_ENDING, keeper->path, error);
    if (is_claimed) {
        fprintf(stderr, "Saving to %s\n", keeper->path);
    } else {
        keeper->path[0] = '\0';
    }
    return is_claimed;
}

static void write_snapshot(void *context) {
    Keeper *keeper = context;
    const talus_options options = {sizeof options, .backend = TALUS_BACKEND_SCALAR, .threads = 1};
    talus_world *world = talus_snapshot_open(keeper->snapshot, &options, &keeper->failure);
    if (world) {
        save_noting(world, &keeper->scripts, keeper->path, &keeper->failure);
    }
    talus_world_destroy(world);
    if (keeper->failure.status != TALUS_OK) {
        print_warning(keeper->failure.message);
    }
}

static void collect(Keeper *keeper, double seconds) {
    if (tl_worker_collect(&keeper->worker, seconds)) {
        talus_snapshot_destroy(keeper->snapshot);
    }
}

void keeper_autosave(Keeper *keeper, talus_world *world, bool is_changed) {
    talus_error error = {0};
    if (has_store(world)) {
        commit_noting(world, &keeper->scripts, &error);
    }
    collect(keeper, 0);
    const bool is_wanted = keeper->save || (is_changed && !has_store(world));
    if (is_wanted && !keeper->worker.is_out && choose_path(keeper, &error)) {
        keeper->snapshot = talus_snapshot_take(world, &error);
        keeper->failure = (talus_error){0};
        if (keeper->snapshot) {
            tl_worker_start(&keeper->worker, write_snapshot, keeper);
        }
    }
    if (error.status != TALUS_OK) {
        print_warning(error.message);
    }
}

talus_status keeper_finish(Keeper *keeper, talus_world *world, bool is_changed,
                           talus_error *error) {
    collect(keeper, INFINITY);
    tl_worker_end(&keeper->worker);
    talus_status status = TALUS_OK;
    if (has_store(world)) {
        status = commit_noting(world, &keeper->scripts, error);
        status = status == TALUS_OK ? talus_store_wait(world, error) : status;
    }
    if (keeper->save || (is_changed && (!has_store(world) || status != TALUS_OK))) {
        const talus_status saved = choose_path(keeper, error)
                                       ? save_noting(world, &keeper->scripts, keeper->path, error)
                                       : TALUS_ERROR_FILE;
        status = saved == TALUS_OK ? status : saved;
    }
    return status;
}
