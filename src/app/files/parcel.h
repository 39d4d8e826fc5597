/* A save on its way to the disk, and what the sandbox keeps in one beside the world. */
#ifndef TALUS_APP_FILES_PARCEL_H
#define TALUS_APP_FILES_PARCEL_H

#include "base/file.h"
#include "render/camera.h"
#include "render/draw_list.h"
#include "script/script.h"

#include <talus/history.h>

#define SAVE_ENDING ".talus"

/* How the player was looking at the world, and what they ran in it. */
typedef struct Outlook {
    Camera camera; /* only its pose is kept, and only if it was moved */
    float hour;
    int32_t doublings; /* of the speed */
    ScriptNames scripts;
} Outlook;

/* It shares nothing with the running world, so any thread may write it. */
typedef struct Parcel {
    talus_snapshot *snapshot;
    Outlook outlook;
    bool has_thumbnail;
    uint8_t thumbnail[SLOT_HEIGHT][SLOT_WIDTH][3];
    char path[FILE_PATH_BYTES];
    bool is_new; /* the path has only been claimed, and is given up if the writing fails */
} Parcel;

/* An older file at that path stays whole until this one is. */
bool parcel_write(const Parcel *parcel, talus_error *error);

/* The same for a world of which no snapshot can be taken. */
bool parcel_write_world(const Parcel *parcel, const talus_world *world, talus_error *error);

/* Changes only what the save has, and has sound. False if the file is no save. */
bool parcel_read_outlook(const char *path, Outlook *outlook);

/* The same two for a world's store, which has no thumbnail. */
bool outlook_commit(const Outlook *outlook, talus_world *world, talus_error *error);
bool outlook_read_store(talus_world *world, Outlook *outlook);

/* `thumbnail` receives a slot's worth of RGBA to free, or NULL if the save has none. */
bool parcel_read_label(const char *path, talus_save_info *info, uint8_t **thumbnail,
                       talus_error *error);

#endif
