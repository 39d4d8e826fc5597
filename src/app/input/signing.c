/* Typing a sign. */
#include "app/sandbox.h"

_Static_assert(FIELD_BYTES == TALUS_SIGN_BYTES, "a field must hold any sign, and no more");

void signing_begin(Sandbox *sandbox, const int32_t at[3], const char *text) {
    SignDraft draft = {.is_open = true, .at = {at[0], at[1], at[2]}};
    field_set(&draft.field, text);
    signing_finish(sandbox);
    sandbox->sign = draft;
    ui_focus(&sandbox->ui, &sandbox->sign.field);
}

void signing_finish(Sandbox *sandbox) {
    SignDraft *draft = &sandbox->sign;
    talus_error error;
    bool changed = false;
    if (draft->is_open &&
        !sign_pin(sandbox_ledger(sandbox), draft->at, draft->field.text, &changed, &error)) {
        sandbox_complain(sandbox, &error);
    } else if (changed) {
        sandbox_change(sandbox);
    }
    draft->is_open = false;
    sandbox->ui.focus = sandbox->ui.focus == &draft->field ? NULL : sandbox->ui.focus;
}
