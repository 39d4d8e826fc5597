/* A WORLD on the command line: a built-in scene, or a file of any kind that Talus reads. */
#ifndef TALUS_CLI_SOURCE_H
#define TALUS_CLI_SOURCE_H

#include "import/import.h"

/* What an import could not carry over is reported on standard error. */
talus_world *open_source(const char *source, const talus_options *options, talus_error *error);

/* Opens another program's file only, and prints nothing. */
talus_world *import_file(const char *path, const talus_options *options, ImportReport *report,
                         talus_error *error);

bool is_built_in_scene(const char *source);

/* Whether the file begins as a save of `world` would. */
bool is_save_file(const char *source, const talus_world *world);

/* The paragraph of help that says what a WORLD is. */
void print_world_help(void);

#endif
