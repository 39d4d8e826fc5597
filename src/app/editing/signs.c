#include "app/editing/signs.h"

#include "base/describe.h"
#include "base/memory.h"
#include "text/words.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

typedef enum Value { VALUE_TEMPERATURE, VALUE_PRESSURE, VALUE_MATERIAL, VALUE_ORIGIN } Value;

/* The long ones are The Powder Toy's. */
static const struct {
    const char *mark;
    Value value;
} MARKS[] = {
    {"{t}", VALUE_TEMPERATURE},     {"{temp}", VALUE_TEMPERATURE}, {"{a}", VALUE_TEMPERATURE},
    {"{aheat}", VALUE_TEMPERATURE}, {"{p}", VALUE_PRESSURE},       {"{pres}", VALUE_PRESSURE},
    {"{e}", VALUE_MATERIAL},        {"{type}", VALUE_MATERIAL},    {"{ctype}", VALUE_ORIGIN},
};

bool sign_pin(Ledger *ledger, const int32_t at[3], const char *text, bool *changed,
              talus_error *error) {
    const talus_world *world = ledger_world(ledger);
    Span words = tl_trim((Span){text, strlen(text)});
    talus_sign old = {.struct_size = sizeof old};
    int32_t index = 0;
    bool is_there = false;
    while (!is_there && talus_world_sign(world, index, &old, NULL) == TALUS_OK) {
        is_there = memcmp(old.at, at, sizeof old.at) == 0;
        index += !is_there;
    }
    const char *before = is_there ? old.text : "";
    *changed = strlen(before) != words.size || memcmp(before, words.start, words.size) != 0;
    if (!*changed) {
        return true;
    }
    talus_command command = {.struct_size = sizeof command, .kind = TALUS_SIGN};
    memcpy(command.from, at, sizeof command.from);
    memcpy(command.to, at, sizeof command.to);
    bool is_bound_to_fail = index == TALUS_MAX_SIGNS;
    return (is_bound_to_fail || ledger_mark(ledger, "Sign", error)) &&
           ledger_submit_with(ledger, &command, words.start, words.size, error);
}

static void say_value(const talus_world *world, const talus_cell *cell, Value value,
                      TemperatureUnit unit, char *text, size_t room) {
    if (value == VALUE_TEMPERATURE) {
        snprintf(text, room, "%s", temperature_text(unit, cell->temperature).text);
    } else if (value == VALUE_PRESSURE) {
        snprintf(text, room, "%s", pressure_text(cell->pressure).text);
    } else {
        snprintf(
            text, room, "%s",
            describe_material(world, value == VALUE_ORIGIN ? cell->origin : cell->material).name);
    }
}

void sign_read(const talus_world *world, const talus_sign *sign, TemperatureUnit unit,
               char reading[SIGN_READING_BYTES]) {
    talus_cell cell = {.struct_size = sizeof cell};
    talus_world_cell(world, sign->at[0], sign->at[1], sign->at[2], &cell, NULL);
    size_t used = 0;
    for (const char *text = sign->text; *text && used < SIGN_READING_BYTES - 1;) {
        size_t index = *text == '{' ? 0 : TL_COUNT(MARKS);
        while (index < TL_COUNT(MARKS) &&
               strncasecmp(text, MARKS[index].mark, strlen(MARKS[index].mark)) != 0) {
            index++;
        }
        if (index == TL_COUNT(MARKS)) {
            reading[used++] = *text++;
            continue;
        }
        say_value(world, &cell, MARKS[index].value, unit, reading + used,
                  SIGN_READING_BYTES - used);
        used += strlen(reading + used);
        text += strlen(MARKS[index].mark);
    }
    reading[used] = '\0';
}
