/* Opening, saving and capturing, each of which has a thread; and the menu. */
#ifndef TALUS_APP_FILES_FILES_H
#define TALUS_APP_FILES_FILES_H

#include "app/app.h"
#include "app/files/listing.h"
#include "app/files/maps.h"
#include "app/files/names.h"
#include "app/files/parcel.h"
#include "app/input/bindings.h"
#include "app/platform/platform.h"
#include "app/ui/widgets.h"
#include "base/worker.h"
#include "image/reel.h"

#include <stdatomic.h>

typedef struct Sandbox Sandbox;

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

/* opening.c. The world arrives in a later frame. */
void sandbox_open(Sandbox *sandbox, const char *source);
void sandbox_bring(Sandbox *sandbox, const char *path); /* from outside; a save joins the list */
void sandbox_restart(Sandbox *sandbox);
void opening_await_game(Sandbox *sandbox); /* shows its screen, which joining.c ends */
void opening_cancel(Sandbox *sandbox);
bool opening_shows(const Sandbox *sandbox); /* its screen */
void opening_update(Sandbox *sandbox);
void opening_end(Sandbox *sandbox);

/* Before and after a new world is adopted: it gets the player's modes and tunables, of which the
 * first returns the count; or a save's own camera, hour and speed. */
int32_t opening_prepare(Sandbox *sandbox, const AppOpened *opened, const char *source);
void opening_greet(Sandbox *sandbox, int32_t tuned, const char *remark);

/* bringing.c: what arrives from other people and programs as text. */
void bringing_take_text(Sandbox *sandbox, const char *source, const AppOpened *opened);
void bringing_take_mod(Sandbox *sandbox, const char *source);
void bringing_copy_code(Sandbox *sandbox);
/* Copies a share code or an invite; in a browser, as a link to the page. */
bool sandbox_copy_link(const Sandbox *sandbox, const char *text, talus_error *error);
void bringing_paste_code(Sandbox *sandbox);
bool bringing_keep_code(Sandbox *sandbox, const char *code, char path[FILE_PATH_BYTES],
                        talus_error *error);

/* saving.c */
void sandbox_save(Sandbox *sandbox);
bool saving_is_due(Sandbox *sandbox); /* an autosave, whose snapshot goes to saving_take */
void saving_take(Sandbox *sandbox, talus_snapshot *snapshot);
bool saving_before_leaving(Sandbox *sandbox); /* waits for the disk; false if that failed */
bool saving_has_changes(Sandbox *sandbox);    /* the world must be at rest */
void saving_update(Sandbox *sandbox);
void saving_end(Sandbox *sandbox);

/* committing.c: a world that has a store. For the last two the runner must be in. */
const char *store_path(const talus_world *world);           /* NULL if it has none */
bool committing_begin(Sandbox *sandbox, bool is_automatic); /* false if it fails at once */
bool committing_collect(Sandbox *sandbox, bool waits);      /* false if the last has just failed */

/* capturing.c */
void capturing_toggle_gif(Sandbox *sandbox);
double capturing_seconds(const Sandbox *sandbox); /* of the GIF so far */
void capturing_update(Sandbox *sandbox);          /* after drawing */
void capturing_end(Sandbox *sandbox);

/* browsing.c */
void menu_turn_to(Sandbox *sandbox, MenuPage page);
void menu_list_saves(Sandbox *sandbox);
void menu_browse(Sandbox *sandbox, const char *folder);
void menu_browse_haunt(Sandbox *sandbox, Haunt haunt);
void menu_browse_up(Sandbox *sandbox);
void menu_export(Sandbox *sandbox, const Entry *save);
void menu_delete(Sandbox *sandbox, const Entry *save);

#endif
