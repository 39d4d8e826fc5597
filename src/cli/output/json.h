/* Building and printing JSON. NULL stands for a want of memory throughout: each of these takes
 * what it is given, and passes NULL on, so a report is checked once, when it is whole. */
#ifndef TALUS_CLI_OUTPUT_JSON_H
#define TALUS_CLI_OUTPUT_JSON_H

#include "cli/line/command.h"

#include <jansson.h>

enum { JSON_DIGITS = 9 }; /* of a real number */

/* Each returns its first argument, with the rest added. */
json_t *json_with_item(json_t *list, json_t *item);
json_t *json_with_key(json_t *object, const char *key, json_t *value);
json_t *json_with_keys(json_t *object, json_t *more);

/* JSON is UTF-8, which a path need not be. Such text keeps only its ASCII. */
json_t *json_text(const char *text, size_t size);

json_t *json_hash(uint64_t hash);

/* Three numbers, or the first two. */
json_t *json_point(const int32_t at[3], bool is_3d);

/* On standard output. */
ExitStatus print_json(json_t *report);

#endif
