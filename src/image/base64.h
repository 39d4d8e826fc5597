/* A picture's file as text, which is how JSON carries one. */
#ifndef TALUS_IMAGE_BASE64_H
#define TALUS_IMAGE_BASE64_H

#include <stddef.h>

/* With padding, on one line. Free the result, which is NULL for want of memory. */
char *encode_base64(const void *bytes, size_t size);

#endif
