/* Arithmetic in a file: numbers, names, + - * /, brackets, min and max. Only exactly rounded
 * operations are used, so the result is the same everywhere. */
#ifndef TALUS_TEXT_EXPRESSION_H
#define TALUS_TEXT_EXPRESSION_H

#include "text/node.h"

typedef struct Expression {
    const Node *node; /* to blame */
    /* Gives a name's value, or fills `error` and returns false. */
    bool (*look_up)(const void *context, const Node *node, const char *name, double *value,
                    talus_error *error);
    const void *context;
    bool has_names; /* set by tl_evaluate */
} Expression;

/* Division by zero gives zero, so that no setting of a slider is an error. */
bool tl_evaluate(Expression *expression, const char *text, double *value, talus_error *error);

#endif
