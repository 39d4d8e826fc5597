/* Whatever a model writes is kept among the player's own at once, since it took time and money. */
#include "app/sandbox.h"
#include "text/encoding.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool find_contacts(Sandbox *sandbox, char path[FILE_PATH_BYTES], talus_error *error) {
    const char *folder = platform_folder(sandbox->platform, "settings", error);
    path[0] = '\0';
    return folder && tl_path_beside(folder, "models.yaml", path);
}

static void show_provider(Authoring *authoring) {
    const Provider *provider = &authoring->contacts.providers[authoring->contacts.chosen];
    field_set(&authoring->address, provider->url);
    field_set(&authoring->model, provider->model);
    field_set(&authoring->key, ""); /* one provider's must not reach another */
}

void authoring_open(Sandbox *sandbox) {
    Authoring *authoring = &sandbox->authoring;
    if (authoring->contacts.count == 0) {
        char path[FILE_PATH_BYTES];
        talus_error problem;
        authoring->description.kind = FIELD_LINES;
        authoring->address.kind = authoring->model.kind = FIELD_LONG;
        authoring->key.kind = FIELD_SECRET;
        find_contacts(sandbox, path, NULL);
        if (!contacts_read(&authoring->contacts, path, &problem)) {
            sandbox_complain(sandbox, &problem);
        }
        show_provider(authoring);
    }
    ui_focus(&sandbox->ui, &authoring->description);
}

static void take_field(const TextField *field, char *text, size_t bytes) {
    const Span typed = field_words(field);
    snprintf(text, bytes, "%.*s", (int)typed.size, typed.start);
}

Provider authoring_provider(Authoring *authoring) {
    Provider *provider = &authoring->contacts.providers[authoring->contacts.chosen];
    take_field(&authoring->address, provider->url, sizeof provider->url);
    take_field(&authoring->model, provider->model, sizeof provider->model);
    return contacts_provider(&authoring->contacts);
}

void authoring_choose_provider(Authoring *authoring, int32_t index) {
    if (index != authoring->contacts.chosen) {
        authoring_provider(authoring);
        authoring->contacts.chosen = index;
        show_provider(authoring);
    }
}

bool authoring_press(Sandbox *sandbox, const Event *event) {
    Authoring *authoring = &sandbox->authoring;
    TextField *const fields[] = {&authoring->description, &authoring->address, &authoring->model,
                                 &authoring->key};
    const size_t count = TL_COUNT(fields);
    const bool has_shift = event->modifiers & MODIFIER_SHIFT;
    size_t index = 0;
    while (index < count && fields[index] != sandbox->ui.focus) {
        index++;
    }
    if (index == count || (event->key != KEY_TAB && event->key != KEY_ENTER)) {
        return false;
    }
    if (event->key == KEY_TAB) {
        ui_focus(&sandbox->ui, fields[(index + (has_shift ? count - 1 : 1)) % count]);
    } else if (has_shift && index == 0) {
        field_type(fields[index], "\n");
    } else if (!event->repeated) {
        authoring_begin(sandbox);
    }
    return true;
}

/* The wish's catalogue is the caller's to destroy, and its program lies in `arena`. */
static Catalogue *make_wish(Sandbox *sandbox, Arena *arena, Wish *wish, talus_error *error) {
    const Design *design = yard_chosen(&sandbox->building.yard);
    *wish =
        (Wish){.description = sandbox->authoring.description.text, .is_3d = sandbox->camera.is_3d};
    if (sandbox->authoring.revises && design && design->text.bytes) {
        wish->program =
            tl_text_decode(arena, design->text.bytes, design->text.size, design->name, error);
        if (!wish->program) {
            return NULL;
        }
    }
    Catalogue *catalogue = catalogue_make(sandbox_materials(sandbox), error);
    wish->catalogue = catalogue;
    return catalogue;
}

static void dismiss(Authoring *authoring) {
    author_destroy(authoring->author);
    catalogue_destroy(authoring->catalogue);
    authoring->author = NULL;
    authoring->catalogue = NULL;
}

static void run(void *context) {
    Authoring *authoring = context;
    if (author_run(authoring->author, &authoring->error)) {
        authoring->error.status = TALUS_OK;
    }
}

void authoring_begin(Sandbox *sandbox) {
    Authoring *authoring = &sandbox->authoring;
    if (authoring->author) {
        return;
    }
    Arena arena = {0};
    Commission commission = {.provider = authoring_provider(authoring), .key = authoring->key.text};
    authoring->catalogue = make_wish(sandbox, &arena, &commission.wish, &authoring->outcome);
    authoring->author =
        authoring->catalogue ? author_create(&commission, &authoring->outcome) : NULL;
    tl_arena_release(&arena);
    if (!authoring->author) {
        dismiss(authoring);
        return;
    }
    authoring->outcome = (talus_error){0};
    authoring->began = platform_time();
    sandbox->ui.focus = NULL;
    tl_worker_start(&authoring->worker, run, authoring);
}

static void keep(Sandbox *sandbox, const char *name, const char *program) {
    building_keep(sandbox, &(Blueprint){name, program, strlen(program)},
                  sandbox->drawer == DRAWER_AUTHOR);
}

/* Only a provider that has answered is remembered, so a key typed in the wrong field is not. */
static void remember_provider(Sandbox *sandbox, const Contacts *contacts) {
    char path[FILE_PATH_BYTES];
    talus_error error;
    if (!find_contacts(sandbox, path, &error) || !contacts_write(contacts, path, &error)) {
        sandbox_complain(sandbox, &error);
    }
}

static void take_work(Sandbox *sandbox) {
    Authoring *authoring = &sandbox->authoring;
    const Work work = author_work(authoring->author);
    const talus_status status = authoring->error.status;
    if (work.rounds > 0) {
        remember_provider(sandbox, &authoring->contacts);
    }
    if (work.program) {
        keep(sandbox, "model", work.program);
    }
    if (status == TALUS_OK) {
        tl_fail(&authoring->outcome, TALUS_OK, "Written in %d round%s, and %" PRIu64 " tokens.",
                work.rounds, work.rounds == 1 ? "" : "s", work.tokens_in + work.tokens_out);
    } else if (status == TALUS_ERROR_CANCELLED) {
        tl_fail(&authoring->outcome, TALUS_OK, "Cancelled.%s",
                work.program ? " The best so far is kept." : "");
    } else {
        authoring->outcome = authoring->error;
    }
    if (authoring->outcome.status != TALUS_OK && sandbox->drawer != DRAWER_AUTHOR) {
        sandbox_complain(sandbox, &authoring->outcome);
    }
    dismiss(authoring);
}

void authoring_update(Sandbox *sandbox) {
    if (tl_worker_collect(&sandbox->authoring.worker, 0)) {
        take_work(sandbox);
    }
}

void authoring_end(Sandbox *sandbox) {
    Authoring *authoring = &sandbox->authoring;
    if (authoring->author) {
        author_cancel(authoring->author);
        tl_worker_collect(&authoring->worker, INFINITY);
        sandbox->drawer = DRAWER_NONE;
        take_work(sandbox);
    }
    tl_worker_end(&authoring->worker);
}

void authoring_copy_prompt(Sandbox *sandbox) {
    talus_error *outcome = &sandbox->authoring.outcome;
    Arena arena = {0};
    Wish wish;
    Catalogue *catalogue = make_wish(sandbox, &arena, &wish, outcome);
    char *prompt = catalogue ? author_prompt(&wish, outcome) : NULL;
    if (prompt && platform_copy_text(prompt, outcome)) {
        tl_fail(outcome, TALUS_OK,
                "Copied. Give it to any chatbot, copy the reply, and press Paste code.");
    }
    free(prompt);
    catalogue_destroy(catalogue);
    tl_arena_release(&arena);
}

void authoring_paste_code(Sandbox *sandbox) {
    talus_error *outcome = &sandbox->authoring.outcome;
    char *reply = platform_pasted_text();
    tl_fail(outcome, TALUS_ERROR_ARGUMENT, "Copy a chatbot's reply, or a program, first.");
    char *program = reply ? author_extract(reply, strlen(reply), outcome) : NULL;
    if (program) {
        *outcome = (talus_error){0};
        keep(sandbox, "pasted", program);
    }
    free(program);
    free(reply);
}
