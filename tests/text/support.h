/* What the tests of reading share: a check of an error's exact words, and large inputs. */
#ifndef TALUS_TESTS_TEXT_SUPPORT_H
#define TALUS_TESTS_TEXT_SUPPORT_H

#include "support/ledger.h"
#include "support/scratch.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <talus/talus.h>

#include <cmocka.h>

/* Text that must be refused, and the whole message. */
typedef struct Mistake {
    const char *text, *message;
} Mistake;

#define assert_error(error, wanted_status, wanted_message)                                         \
    do {                                                                                           \
        assert_string_equal((error).message, wanted_message);                                      \
        assert_int_equal((error).status, wanted_status);                                           \
    } while (0)

/* A file of `size` bytes that begins with `head` and takes no room on disk. */
void write_sparse(const char *path, const char *head, long size);

/* `head`, then `count` times `before`N`after` with N counting from 0, then `tail`. Free it. */
char *numbered_text(const char *head, const char *before, const char *after, int count,
                    const char *tail);

#endif
