/* The errors or warnings of a check, gathered so that they can be shown in order and once each. */
#ifndef TALUS_CLI_CHECK_PROBLEMS_H
#define TALUS_CLI_CHECK_PROBLEMS_H

#include "base/arena.h"
#include "materials/pack.h"

#include <jansson.h>

/* A message, taken apart. One that names no place has a line of 0. */
typedef struct Problem {
    const char *message; /* "FILE:LINE:COLUMN: TEXT" */
    size_t file_bytes;
    long line, column;
    const char *text;
} Problem;

/* Zero it to begin. */
typedef struct Problems {
    Arena messages;
    Problem *items;
    size_t count, capacity;
    bool incomplete; /* memory ran out */
} Problems;

Problem split_problem(const char *message);

void problems_add(Problems *problems, const char *message);
Reporter problems_reporter(Problems *problems);

/* By file, line and column, and without repeats. */
void problems_sort(Problems *problems);

/* A list of {file, line, column, message}; NULL for want of memory. */
json_t *json_problems(const Problems *problems);

void problems_release(Problems *problems);

#endif
