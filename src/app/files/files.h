/* The state of opening, saving and capturing, each of which has a thread, and of the menu. */
#ifndef TALUS_APP_FILES_FILES_H
#define TALUS_APP_FILES_FILES_H

#include "app/app.h"
#include "app/files/listing.h"
#include "app/files/maps.h"
#include "app/files/names.h"
#include "app/files/parcel.h"
#include "app/input/bindings.h"
#include "app/ui/widgets.h"
#include "base/worker.h"
#include "image/reel.h"

#include <stdatomic.h>

enum { WHOLE_PROGRESS = 1000, LONGEST_GIF_SECONDS = 20 };

typedef enum LoadingStage {
    LOADING_NOTHING,
    LOADING_WORLD,
    LOADING_PICTURE, /* the world is there, and the next frame turns to it */
    LOADING_GAME,    /* a host is to send it */
} LoadingStage;

typedef struct Loading {
    LoadingStage stage;
    Worker worker;
    const AppHost *host;
    char source[FILE_PATH_BYTES];
    char saves_folder[FILE_PATH_BYTES]; /* that a save from elsewhere joins; or empty */
    bool restarts;
    double began;
    atomic_int progress; /* of WHOLE_PROGRESS */
    atomic_bool is_cancelled;
    AppOpened opened;
    talus_error error; /* with a world, that of the copy */
} Loading;

typedef struct Saving {
    Worker worker;
    Parcel parcel;
    bool is_automatic;
    uint64_t *stamp; /* receives an autosave's */
    talus_error error;
    double autosave_time;    /* when the next is due */
    uint64_t saved_revision; /* the world's, at the last save of either kind */
    bool has_unsaved_change; /* that the revision may not show */
    bool is_committing; /* the world's store is being written, and that is yet to be reported */
    bool commit_is_automatic;
    talus_error commit_error;
} Saving;

/* A screenshot or a GIF on its way to the disk. */
typedef struct Print {
    Worker worker;
    uint8_t *rgb; /* one or the other */
    Reel *reel;
    int32_t size[2];
    char path[FILE_PATH_BYTES];
    talus_error error;
} Print;

typedef struct Capturing {
    bool wants_screenshot;
    Print screenshot, gif;
    bool is_recording;
    double began;
    int64_t last_frame; /* of the GIF's own clock; -1 before the first */
} Capturing;

typedef enum MenuPage {
    PAGE_NONE,
    PAGE_MAPS,
    PAGE_SAVES,
    PAGE_FILES,
    PAGE_JOIN,
    PAGE_COUNT
} MenuPage;

typedef struct Menu {
    MenuPage page;
    bool is_first; /* the world behind it has not been seen */
    Maps maps;
    Worlds filter;
    bool rolls; /* the horizon, in the maps that offer that */
    Listing saves, files;
    char folder[FILE_PATH_BYTES]; /* of `files` */
    uint64_t doomed;              /* the key of a save whose deletion awaits a yes, or 0 */
    Scroll scrolls[PAGE_COUNT];

    /* For the keyboard. */
    int32_t highlighted;
    Point highlight_place; /* on the page, before scrolling */
    bool shows_highlight;
    int key; /* an arrow or Enter that the next frame acts on, or 0 */
} Menu;

#endif
