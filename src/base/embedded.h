/* Files compiled into the binary by talus_embed() in cmake/Embed.cmake. */
#ifndef TALUS_BASE_EMBEDDED_H
#define TALUS_BASE_EMBEDDED_H

#include <stddef.h>

/* A list of these ends with a NULL name. A NUL follows the bytes, so text is a C string. */
typedef struct EmbeddedFile {
    const char *name; /* without folder or extension */
    const unsigned char *bytes;
    size_t size;
} EmbeddedFile;

/* Matches in any letter case; NULL if there is no such file. */
const EmbeddedFile *tl_embedded_find(const EmbeddedFile *list, const char *name);

#endif
