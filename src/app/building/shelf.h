/* The constructions on offer: the built-ins, and then the .lua files in the player's folder. No
 * file is ever replaced or deleted by these. */
#ifndef TALUS_APP_BUILDING_SHELF_H
#define TALUS_APP_BUILDING_SHELF_H

#include "base/file.h"
#include "construct/construct.h"
#include "render/draw_list.h"

#define DESIGN_ENDING ".lua"

enum { MOST_DESIGNS = 256, DESIGN_NAME_BYTES = 256, DESIGN_BYTES = 1 << 20 };

typedef struct Design {
    char name[DESIGN_NAME_BYTES]; /* a file's has its ending, so no two are the same */
    bool is_own;
    uint64_t stamp;  /* of its file */
    uint64_t serial; /* another whenever its text is */
    FileBytes text;  /* with no bytes if it cannot be read */
    BlueprintInfo info;
    talus_error failure; /* to read it, or to build it for its card */

    uint64_t portrait_packs; /* as Yard.packs, when the next two were made; or 0 */
    Color *portrait;         /* or NULL */
    int32_t problem_count;
} Design;

/* All zeros, and then `folder`, which ends with a separator. */
typedef struct Shelf {
    char folder[FILE_PATH_BYTES - DESIGN_NAME_BYTES];
    Design *items[MOST_DESIGNS];
    int32_t count;
    bool is_overfull;
    uint64_t last_serial;
} Shelf;

/* It reads only the files that have changed. Any Design may move or go. */
void shelf_scan(Shelf *shelf);
void shelf_release(Shelf *shelf);

/* NULL if there is none. */
Design *shelf_find(const Shelf *shelf, const char *name);

Blueprint design_blueprint(const Design *design);

/* Each makes a file in the folder, whose name `name` receives, and scans. A program is named after
 * its title. A file that is there already, byte for byte, is not added again. */
bool shelf_keep(Shelf *shelf, const Blueprint *blueprint, char name[DESIGN_NAME_BYTES],
                talus_error *error);
bool shelf_import(Shelf *shelf, const char *path, char name[DESIGN_NAME_BYTES], talus_error *error);

/* Copies it into another folder. */
bool shelf_export(const Shelf *shelf, const Design *design, const char *folder,
                  char copy[FILE_PATH_BYTES], talus_error *error);

/* Takes one of the player's off the shelf by renaming its file, and scans. */
bool shelf_remove(Shelf *shelf, const Design *design, talus_error *error);

#endif
