#include "cli/output/json.h"

#include "cli/output/messages.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* `result` is that of one of jansson's calls. */
static json_t *unless_failed(json_t *value, int result) {
    if (result != 0) {
        json_decref(value);
        return NULL;
    }
    return value;
}

json_t *json_with_item(json_t *list, json_t *item) {
    return unless_failed(list, json_array_append_new(list, item));
}

json_t *json_with_key(json_t *object, const char *key, json_t *value) {
    return unless_failed(object, json_object_set_new(object, key, value));
}

json_t *json_with_keys(json_t *object, json_t *more) {
    return unless_failed(object, json_object_update_new(object, more));
}

json_t *json_text(const char *text, size_t size) {
    json_t *string = json_stringn(text, size);
    char *plain = string ? NULL : malloc(size + 1);
    if (plain) {
        for (size_t i = 0; i < size; i++) {
            plain[i] = (char)(isascii((unsigned char)text[i]) ? text[i] : '?');
        }
        string = json_stringn(plain, size);
        free(plain);
    }
    return string;
}

json_t *json_hash(uint64_t hash) {
    return json_sprintf("%016" PRIx64, hash);
}

json_t *json_point(const int32_t at[3], bool is_3d) {
    return is_3d ? json_pack("[iii]", at[0], at[1], at[2]) : json_pack("[ii]", at[0], at[1]);
}

ExitStatus print_json(json_t *report) {
    char *text = json_dumps(report, JSON_INDENT(2) | JSON_REAL_PRECISION(JSON_DIGITS));
    json_decref(report);
    if (!text) {
        talus_error error;
        tl_fail_memory(&error);
        return fail_with(&error);
    }
    puts(text);
    free(text);
    return STATUS_DONE;
}
