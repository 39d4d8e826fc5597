/* The rows of a page of settings. Each returns true as the player changes it. */
#ifndef TALUS_APP_UI_FORM_H
#define TALUS_APP_UI_FORM_H

#include "app/ui/widgets.h"

enum { MOST_FORM_CHOICES = 8 };

typedef struct FormLabel {
    const char *name, *help;
    bool is_dimmed;
} FormLabel;

/* `chosen` may be none of them. */
bool form_choice(Column *column, FormLabel label, const char *const *choices, int32_t count,
                 int32_t *chosen);

/* `reading` is the value in words. The rest are as in ui_slider. */
bool form_slider(Column *column, FormLabel label, const char *reading, int32_t id, float mark,
                 float *share);

bool form_switch(Column *column, FormLabel label, bool on);

#endif
