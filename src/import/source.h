/* A source is a built-in scene, a share code, or a file of any kind that Talus reads. */
#ifndef TALUS_IMPORT_SOURCE_H
#define TALUS_IMPORT_SOURCE_H

#include "base/file.h"
#include "import/losses.h"

#include <talus/replay.h>

typedef struct Opened {
    talus_world *world;
    talus_replay *replay; /* that is to step the world, if the source is a recording */
    bool is_import;
    Remark remark; /* on what an import changed */
} Opened;

/* `opened` must be all zeros, and on failure gets no world. What an import could not carry over
 * goes to standard error. */
void open_any(const char *source, const talus_options *options, Opened *opened, talus_error *error);

/* Reads a file or a pipe for the importer. Free the bytes with release_import. */
bool read_import(const char *path, FileBytes *file, talus_error *error);
void release_import(FileBytes *file);

/* Whether the source must be read whole to tell if it is another program's file. */
bool may_be_import(const char *source);

bool is_recording_file(const char *source);
bool is_save_file(const char *source);

/* The file that a source names, or NULL for a built-in scene or a share code. */
const char *source_file(const char *source);

/* What to call it in a summary. */
const char *source_title(const char *source);

bool is_built_in_scene(const char *source);

#endif
