/* The user's key: where it comes from, and keeping it out of whatever is shown or stored. */
#ifndef TALUS_AUTHOR_SECRET_H
#define TALUS_AUTHOR_SECRET_H

#include "author/author.h"
#include "text/words.h"

/* `given`, or else the provider's variable, without stray spaces. It may be empty. */
Span key_for(const Provider *provider, const char *given);

/* Copies that, if it is fit for a header and there is one where one is needed. */
bool key_take(const Provider *provider, const char *given, char key[AUTHOR_KEY_BYTES],
              talus_error *error);

/* For a server's complaint. Each word that holds the key or a telling part of it becomes "***". */
void key_hide(const char *key, char *text);

/* For a model's answer, which a stand-in such as "ollama" must not spoil: stars out only a whole
 * key that is long enough to be a secret. */
void key_strike(const char *key, char *text);

/* Zeroes memory even if it is about to be freed. */
void wipe(void *memory, size_t size);

#endif
