/* Where libyaml and people disagree: harmless things that it would refuse, and messages that name
 * its own state rather than the slip. */
#ifndef TALUS_TEXT_SYNTAX_H
#define TALUS_TEXT_SYNTAX_H

#include "base/error.h"

#include <yaml.h>

/* Rewrites decoded text in place, keeping every line and column: tabs that indent nothing, no-break
 * spaces, and JSON's surrogate pairs and // comment lines. Doing it twice changes nothing more. */
void tl_syntax_mend(char *text);

/* Explains why the parser stopped in `text`. */
void tl_syntax_fail(const yaml_parser_t *parser, const char *text, const char *name,
                    talus_error *error);

#endif
