/* A pack's JSON Schema, against the loader's own tables of keys. */
#include "materials/read/keys.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>
#include <jansson.h>

static json_t *schema;

#define expect(condition, key, what)                                                               \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg("the schema's `%s` differs from the loader in %s", (key)->name, what);        \
        }                                                                                          \
    } while (0)

static json_t *definition(const char *name) {
    return json_object_get(json_object_get(schema, "definitions"), name);
}

/* What a property's first `$ref` names, however deep that is; or the property itself. */
static json_t *referred(json_t *property) {
    const char *path = json_string_value(json_object_get(property, "$ref"));
    if (path) {
        assert_non_null(definition(strrchr(path, '/') + 1));
        return definition(strrchr(path, '/') + 1);
    }
    json_t *inner = json_array_get(json_object_get(property, "anyOf"), 0);
    inner = inner ? inner : json_array_get(json_object_get(property, "allOf"), 0);
    inner = inner ? inner : json_object_get(property, "items");
    return inner ? referred(inner) : property;
}

static bool has_number(json_t *property, const char *keyword, double wanted) {
    json_t *found = json_object_get(property, keyword);
    return json_is_number(found) && json_number_value(found) == wanted;
}

static bool has_words(json_t *list, const char *const *words) {
    size_t count = 0;
    for (; words[count]; count++) {
        const char *found = json_string_value(json_array_get(list, count));
        if (!found || strcmp(found, words[count]) != 0) {
            return false;
        }
    }
    return json_array_size(list) == count;
}

static bool is_of_type(json_t *property, const char *type) {
    const char *found = json_string_value(json_object_get(property, "type"));
    return found && strcmp(found, type) == 0;
}

static bool takes_never(json_t *property) {
    json_t *forms = json_object_get(property, "anyOf");
    json_t *last = json_array_get(forms, json_array_size(forms) - 1);
    const char *word = json_string_value(json_object_get(last, "const"));
    return word && strcmp(word, "never") == 0;
}

static void compare_number(const Key *key, json_t *property, bool required) {
    static const char *const expression[] = {"number", "string", NULL};
    expect(key->kind == KEY_CONSTANT ? is_of_type(property, "number")
                                     : has_words(json_object_get(property, "type"), expression),
           key, "its type");
    expect(has_number(property, "minimum", key->range.least) &&
               has_number(property, "maximum", key->range.most),
           key, "its range");
    bool has_default = !required;
    for (size_t i = 1; i < TL_COUNT(key->fallback); i++) {
        has_default &= key->fallback[i] == key->fallback[0];
    }
    expect(has_default ? has_number(property, "default", key->fallback[0])
                       : !json_object_get(property, "default"),
           key, "its default");
}

static void compare_group(const Group *group, json_t *object);

static void compare_key(const Key *key, json_t *property, bool required) {
    static const char *const shapes[] = {
        [KEY_COLOR] = "color",     [KEY_MATERIAL] = "slug",     [KEY_OPTIONAL] = "slug",
        [KEY_OUTCOME] = "outcome", [KEY_SELECTOR] = "selector", [KEY_CONDITIONS] = "conditions"};
    property = key->kind == KEY_RULES ? referred(property) : property;
    expect(json_string_length(json_object_get(property, "description")) > 0, key, "having help");
    switch (key->kind) {
    case KEY_NUMBER:
    case KEY_CHANCE:
    case KEY_CONSTANT:
        compare_number(key, property, required);
        break;
    case KEY_SWITCH:
        expect(is_of_type(property, "boolean"), key, "its type");
        break;
    case KEY_CHOICE:
        expect(has_words(json_object_get(property, "enum"), key->words), key, "its words");
        break;
    case KEY_TEXT:
        expect(has_number(property, "maxLength", key->range.most), key, "its length");
        break;
    case KEY_RANGE:
        expect(has_number(property, "minItems", 2) && has_number(property, "maxItems", 2), key,
               "its length");
        break;
    case KEY_COLOR:
    case KEY_MATERIAL:
    case KEY_OPTIONAL:
    case KEY_OUTCOME:
    case KEY_SELECTOR:
    case KEY_CONDITIONS:
        expect(referred(property) == definition(shapes[key->kind]), key, "its type");
        break;
    case KEY_TAGS:
    case KEY_GROUP:
    case KEY_LIST:
    case KEY_RULES:
    case KEY_VARIANTS:
        expect(takes_never(property), key, "taking `never`");
        break;
    }
    if (key->group) {
        compare_group(key->group, referred(property));
    }
}

static void compare_group(const Group *group, json_t *object) {
    json_t *properties = json_object_get(object, "properties");
    assert_true(json_is_false(json_object_get(object, "additionalProperties")));
    const char *required[MOST_KEYS] = {NULL};
    for (size_t i = 0; i < group->count; i++) {
        const Key *key = &group->keys[i];
        expect(json_object_get(properties, key->name), key, "being there");
        compare_key(key, json_object_get(properties, key->name), i < group->required);
        /* A patch to a tunable need not give its default again. */
        required[i] = i < group->required && group != &tl_tunable_keys ? key->name : NULL;
    }
    assert_true(has_words(json_object_get(object, "required"), required));
    const char *name = NULL;
    json_t *property = NULL;
    json_object_foreach(properties, name, property) {
        if (tl_key_find(group, name) < 0) {
            fail_msg("the loader has no key `%s`", name);
        }
    }
}

static json_t *entries_of(const char *top_key) {
    json_t *map = json_object_get(json_object_get(schema, "properties"), top_key);
    return referred(json_object_get(map, "additionalProperties"));
}

static void the_keys_agree_both_ways(void **state) {
    (void)state;
    compare_group(&tl_material_keys, entries_of("materials"));
    compare_group(&tl_tunable_keys, entries_of("tunables"));
}

/* The loader has no table for these, but lists them when it meets a stranger. */
static void the_top_level_agrees(void **state) {
    (void)state;
    static const char text[] = "{extends: standard, qqqq: 1}";
    talus_error error;
    PackRequest request = {.name = "pack", .bytes = text, .size = strlen(text)};
    assert_null(tl_pack_add(&(Allocator){0}, NULL, request, &error));
    const char *listed = strstr(error.message, "choose from ");
    assert_non_null(listed);
    size_t length = strlen("choose from ");
    const char *name = NULL;
    json_t *property = NULL;
    json_object_foreach(json_object_get(schema, "properties"), name, property) {
        assert_non_null(strstr(listed, name));
        length += strlen(name) + strlen(", ");
    }
    assert_int_equal(strlen(listed) + strlen(", "), length);
}

static int load_schema(void **state) {
    (void)state;
    schema = json_load_file(TALUS_SCHEMA, JSON_REJECT_DUPLICATES, NULL);
    return schema ? 0 : -1;
}

static int release_schema(void **state) {
    (void)state;
    json_decref(schema);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_keys_agree_both_ways),
        cmocka_unit_test(the_top_level_agrees),
    };
    return cmocka_run_group_tests(tests, load_schema, release_schema);
}
