#include "cli/mcp/arguments.h"

#include "text/words.h"

#include <math.h>
#include <string.h>

static const char *text_at(const json_t *list, size_t index) {
    return json_string_value(json_array_get(list, index));
}

static talus_status check_text(const char *name, const json_t *rule, const json_t *value,
                               talus_error *error) {
    const char *text = json_string_value(value);
    if (!text || strlen(text) != json_string_length(value)) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "`%s` must be a string%s", name,
                       text ? " with no NUL in it" : "");
    }
    const json_t *choices = json_object_get(rule, "enum");
    Suggestion guess = {.typed = text};
    for (size_t i = 0; i < json_array_size(choices); i++) {
        if (strcmp(text, text_at(choices, i)) == 0) {
            return TALUS_OK;
        }
        tl_suggestion_add(&guess, text_at(choices, i));
    }
    return choices ? tl_fail(error, TALUS_ERROR_ARGUMENT, "`%s` cannot be `%s`; %s", name,
                             tl_excerpt(text).text, tl_suggestion_advice(&guess).text)
                   : TALUS_OK;
}

static talus_status check_value(const char *name, const json_t *rule, const json_t *value,
                                talus_error *error) {
    const char *type = json_string_value(json_object_get(rule, "type"));
    if (strcmp(type, "string") == 0) {
        return check_text(name, rule, value, error);
    }
    if (strcmp(type, "boolean") == 0) {
        return json_is_boolean(value)
                   ? TALUS_OK
                   : tl_fail(error, TALUS_ERROR_ARGUMENT, "`%s` must be true or false", name);
    }
    bool is_whole = strcmp(type, "integer") == 0;
    double number = json_number_value(value);
    double least = json_number_value(json_object_get(rule, "minimum"));
    double most = json_number_value(json_object_get(rule, "maximum"));
    if (!json_is_number(value) || number < least || number > most ||
        (is_whole && number != floor(number))) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "`%s` must be a %snumber from %.0f to %.0f",
                       name, is_whole ? "whole " : "", least, most);
    }
    return TALUS_OK;
}

static talus_status refuse_name(const char *name, json_t *rules, talus_error *error) {
    Suggestion guess = {.typed = name};
    for (void *at = json_object_iter(rules); at; at = json_object_iter_next(rules, at)) {
        tl_suggestion_add(&guess, json_object_iter_key(at));
    }
    return tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no argument `%s`; %s",
                   tl_excerpt(name).text, tl_suggestion_advice(&guess).text);
}

static talus_status fit(const json_t *schema, json_t *arguments, talus_error *error) {
    json_t *rules = json_object_get(schema, "properties");
    for (void *at = json_object_iter(arguments); at; at = json_object_iter_next(arguments, at)) {
        if (!json_object_get(rules, json_object_iter_key(at))) {
            return refuse_name(json_object_iter_key(at), rules, error);
        }
    }
    for (void *at = json_object_iter(rules); at; at = json_object_iter_next(rules, at)) {
        const char *name = json_object_iter_key(at);
        const json_t *rule = json_object_iter_value(at);
        const json_t *value = json_object_get(arguments, name);
        json_t *usual = json_object_get(rule, "default");
        if (value && !json_is_null(value)) {
            if (check_value(name, rule, value, error) != TALUS_OK) {
                return TALUS_ERROR_ARGUMENT;
            }
        } else if (!usual) {
            json_object_del(arguments, name);
        } else if (json_object_set(arguments, name, usual) != 0) {
            return tl_fail_memory(error);
        }
    }
    const json_t *required = json_object_get(schema, "required");
    for (size_t i = 0; i < json_array_size(required); i++) {
        if (!json_object_get(arguments, text_at(required, i))) {
            return tl_fail(error, TALUS_ERROR_ARGUMENT, "`%s` is required", text_at(required, i));
        }
    }
    return TALUS_OK;
}

json_t *fit_arguments(const json_t *schema, const json_t *given, talus_error *error) {
    json_t *arguments = json_is_object(given) ? json_deep_copy(given) : json_object();
    if ((arguments ? fit(schema, arguments, error) : tl_fail_memory(error)) != TALUS_OK) {
        json_decref(arguments);
        return NULL;
    }
    return arguments;
}
