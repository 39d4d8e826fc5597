/* Having a model write a construction, on a thread; or carrying the prompt and the reply by hand.
 * The key is only ever in its field and in the author. */
#ifndef TALUS_APP_BUILDING_AUTHORING_H
#define TALUS_APP_BUILDING_AUTHORING_H

#include "app/building/contacts.h"
#include "app/platform/platform.h"
#include "app/ui/field.h"
#include "base/worker.h"

typedef struct Sandbox Sandbox;

typedef struct Authoring {
    Contacts contacts;
    TextField description, address, model, key;
    bool revises; /* the construction in hand */

    Worker worker;
    Author *author; /* NULL unless one is at work */
    Catalogue *catalogue;
    double began;
    talus_error error; /* the worker's */

    talus_error outcome; /* of the last try, in words, even if it went well */
} Authoring;

void authoring_open(Sandbox *sandbox);
void authoring_choose_provider(Authoring *authoring, int32_t index);

/* As the fields have it. */
Provider authoring_provider(Authoring *authoring);

bool authoring_press(Sandbox *sandbox, const Event *event); /* false if it is not for the form */
void authoring_begin(Sandbox *sandbox);
void authoring_update(Sandbox *sandbox);
void authoring_end(Sandbox *sandbox);

void authoring_copy_prompt(Sandbox *sandbox);
void authoring_paste_code(Sandbox *sandbox);

#endif
