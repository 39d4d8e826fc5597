/* Signs: pinning one as a step to undo, and what one reads now. */
#ifndef TALUS_APP_EDITING_SIGNS_H
#define TALUS_APP_EDITING_SIGNS_H

#include "app/editing/ledger.h"
#include "app/settings/units.h"

#include <stdbool.h>

enum { SIGN_READING_BYTES = 256 };

/* An empty text takes down the sign there. If nothing would change, there is no step. */
bool sign_pin(Ledger *ledger, const int32_t at[3], const char *text, bool *changed,
              talus_error *error);

/* Its text, with the live values of its cell in place of {t}, {p} and {e}. */
void sign_read(const talus_world *world, const talus_sign *sign, TemperatureUnit unit,
               char reading[SIGN_READING_BYTES]);

#endif
