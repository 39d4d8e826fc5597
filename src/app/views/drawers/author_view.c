/* The drawer in which a model is asked for a construction. */
#include "app/views/drawers/drawers.h"
#include "app/views/popups/popups.h"

enum { DESCRIPTION_ROWS = 3, LABEL_WIDTH = 68, BUTTON_WIDTH = 84 };

static void show_field(Column *column, const char *label, TextField *field, const char *prompt,
                       const char *help) {
    Rect row = column_row(column, CONTROL_HEIGHT);
    ui_hint(column->ui, row, label, "", help);
    ui_text(column->ui, rect_cut_left(&row, LABEL_WIDTH), TEXT_BODY, ALIGN_LEFT, COLOR_TEXT, label);
    ui_field(column->ui, row, 0, field, prompt, false);
    column_row(column, SPACE_SMALL);
}

void provider_menu_show(Sandbox *sandbox) {
    const Contacts *contacts = &sandbox->authoring.contacts;
    DropdownItem items[MOST_PROVIDERS];
    for (int32_t index = 0; index < contacts->count; index++) {
        const Provider *provider = &contacts->providers[index];
        items[index] = (DropdownItem){provider->title,
                                      provider_has_key(provider) ? "Its key is in the environment"
                                      : provider->needs_key      ? "With your own key"
                                      : provider->url[0]         ? "On your own machine"
                                                                 : "With OpenAI's interface",
                                      NULL};
    }
    authoring_choose_provider(&sandbox->authoring,
                              dropdown_show(sandbox, items, contacts->count, contacts->chosen));
}

static void show_provider(Sandbox *sandbox, Column *column) {
    Authoring *authoring = &sandbox->authoring;
    const Provider provider = authoring_provider(authoring);
    Rect row = column_row(column, CONTROL_HEIGHT);
    ui_text(column->ui, rect_cut_left(&row, LABEL_WIDTH), TEXT_BODY, ALIGN_LEFT, COLOR_TEXT,
            "Provider");
    dropdown_button(sandbox, row, provider.title, POPUP_PROVIDERS);
    column_row(column, SPACE_SMALL);
    char prompt[LABEL_BYTES];
    snprintf(prompt, sizeof prompt, "From %s", provider.key_variable);
    show_field(column, "Address", &authoring->address, "http://localhost:8080/v1",
               "The base of the server's interface");
    show_field(column, "Model", &authoring->model, "Its name on that server",
               "One that can see pictures mends its work best");
    show_field(column, "Key", &authoring->key,
               provider_has_key(&provider) ? prompt
               : provider.needs_key        ? "Paste your key"
                                           : "If the server wants one",
               "It goes only to that address, and is forgotten when you quit");
}

static void show_progress(Sandbox *sandbox, Column *column) {
    Authoring *authoring = &sandbox->authoring;
    const AuthorProgress progress = author_progress(authoring->author);
    Rect row = column_row(column, CONTROL_HEIGHT);
    if (ui_button(column->ui, rect_cut_left(&row, BUTTON_WIDTH), "Cancel", false)) {
        author_cancel(authoring->author);
    }
    char label[LABEL_BYTES];
    snprintf(label, sizeof label, "Round %d of at most %d" SEPARATOR "%d s",
             tl_max(1, progress.round), progress.rounds,
             (int)(sandbox->frame_time - authoring->began));
    ui_text(column->ui, row, TEXT_BODY, ALIGN_RIGHT, COLOR_QUIET, label);
    column_row(column, SPACE_SMALL);
    column_text(column, 0, COLOR_ACCENT, progress.text);
}

static void show_buttons(Sandbox *sandbox, Column *column) {
    Ui *ui = column->ui;
    const talus_error *outcome = &sandbox->authoring.outcome;
    Rect row = column_row(column, CONTROL_HEIGHT);
    const Rect button = rect_cut_left(&row, BUTTON_WIDTH);
    ui_hint(ui, button, "Generate", "Enter", "The model writes it, sees it, and mends it");
    if (ui_button(ui, button, "Generate", true)) {
        authoring_begin(sandbox);
    }
    if (ui_row_button(ui, &row, rect_cut_right, "Paste code",
                      "Takes the program from a chatbot's reply that you have copied")) {
        authoring_paste_code(sandbox);
    }
    if (ui_row_button(ui, &row, rect_cut_right, "Copy prompt",
                      "With no key: copies all that any chatbot needs")) {
        authoring_copy_prompt(sandbox);
    }
    column_row(column, SPACE_SMALL);
    column_text(column, 0, outcome->status == TALUS_OK ? COLOR_READY : COLOR_ERROR,
                outcome->message);
}

void author_show(Sandbox *sandbox, Rect header, Column *column) {
    Authoring *authoring = &sandbox->authoring;
    Ui *ui = column->ui;
    const Design *design = yard_chosen(&sandbox->building.yard);
    if (drawer_button(ui, header, "Constructions")) {
        sandbox_show_drawer(sandbox, DRAWER_CONSTRUCTIONS);
    }
    const bool was_inert = ui->inert;
    ui->inert |= authoring->author != NULL; /* the form stays as it was sent */
    column_row(column, SPACE_LARGE);
    ui_field(ui, column_row(column, CONTROL_HEIGHT + (DESCRIPTION_ROWS - 1) * LINE_HEIGHT), 0,
             &authoring->description,
             authoring->revises ? "Make it taller, and give it a balcony"
                                : "A stone lighthouse, with a fire at the top",
             false);
    column_row(column, SPACE_SMALL);
    if (design) {
        char name[LABEL_BYTES];
        snprintf(name, sizeof name, "Start from \u201c%s\u201d", design->info.title);
        authoring->revises ^= form_switch(
            column,
            (FormLabel){.name = name, .help = "The model changes a copy of the one in hand"},
            authoring->revises);
    }
    column_row(column, SPACE);
    show_provider(sandbox, column);
    column_row(column, SPACE);
    ui->inert = was_inert;
    (authoring->author ? show_progress : show_buttons)(sandbox, column);
}
