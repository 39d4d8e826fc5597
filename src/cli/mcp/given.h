/* Packs and scenes as a client gives them: a built-in one's name, or a text. A path is refused
 * wherever it stands, before anything could tell whether such a file exists. */
#ifndef TALUS_CLI_MCP_GIVEN_H
#define TALUS_CLI_MCP_GIVEN_H

#include "materials/pack.h"
#include "text/words.h"

/* For a name that is none of the built-in ones in `guess`. Returns false. */
bool refuse_name_given(const Suggestion *guess, const char *kind, talus_error *error);

/* The request points into `given`. */
bool request_given_pack(const char *given, PackRequest *request, talus_error *error);

/* On top of `base`, which may be NULL. */
Pack *read_given_pack(const Pack *base, const char *given, talus_error *error);

/* `pack` goes on top of the scene's own, and may be NULL. The scene's size is limited. */
talus_world *open_given_scene(const char *scene, const char *pack, const talus_options *options,
                              talus_error *error);

#endif
