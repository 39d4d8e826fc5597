/* What is said to a model. The words are in content/author, with {{slots}} to fill. Each result is
 * to be freed, and is NULL on failure. */
#ifndef TALUS_AUTHOR_PROMPT_H
#define TALUS_AUTHOR_PROMPT_H

#include "author/author.h"

/* A file of that folder, by its name without extension. */
const char *author_file(const char *name);

/* The task, the manual and the materials. */
char *prompt_brief(const Catalogue *catalogue);

char *prompt_wish(const Wish *wish, talus_error *error);

/* What came of building with this order. */
char *prompt_failure(const Order *order, const talus_error *failure);
char *prompt_lint(const Order *order, const Construction *construction);

#endif
