#include "app/modding/tuner.h"

#include "text/words.h"

#include <math.h>
#include <string.h>

static const double NO_RANGE = 1e9; /* the bound of a tunable that gives none */
static const double LEAST_NOTCHES = 100;

typedef struct Travel {
    double least, most;
} Travel;

void tuner_set(Tuner *tuner, int32_t tunable, double amount) {
    *tuner = (Tuner){.waiting = true, .tunable = tunable, .amount = amount};
}

void tuner_reset_all(Tuner *tuner) {
    *tuner = (Tuner){.resetting = true};
}

static talus_command tune(int32_t tunable, double amount) {
    return (talus_command){.struct_size = sizeof(talus_command),
                           .kind = TALUS_TUNE,
                           .value = tunable,
                           .amount = amount};
}

bool tuner_next(Tuner *tuner, const talus_world *world, talus_command *command) {
    talus_tunable_info info = {.struct_size = sizeof info};
    if (tuner->waiting) {
        tuner->waiting = false;
        *command = tune(tuner->tunable, tuner->amount);
        return talus_tunable_describe(world, tuner->tunable, &info, NULL) == TALUS_OK &&
               info.value != tuner->amount;
    }
    while (tuner->resetting &&
           talus_tunable_describe(world, tuner->next_reset, &info, NULL) == TALUS_OK) {
        *command = tune(tuner->next_reset++, info.initial);
        if (info.value != info.initial) {
            return true;
        }
    }
    tuner->resetting = false;
    return false;
}

void tunables_carry(const talus_world *from, talus_world *to) {
    talus_tunable_info info = {.struct_size = sizeof info};
    for (int32_t index = 0; talus_tunable_describe(from, index, &info, NULL) == TALUS_OK; index++) {
        talus_command command = tune(talus_tunable_find(to, info.name), info.value);
        if (info.value != info.initial && command.value >= 0) {
            talus_world_submit(to, &command, NULL);
        }
    }
}

static int32_t tuning_place(const Tunings *tunings, const char *name) {
    int32_t index = 0;
    while (index < tunings->count && tl_name_compare(tunings->items[index].name, name) != 0) {
        index++;
    }
    return index;
}

bool tunings_set(Tunings *tunings, const char *name, double value) {
    int32_t index = tuning_place(tunings, name);
    if (index == MOST_TUNINGS || strlen(name) >= TUNING_NAME_BYTES) {
        return false;
    }
    memcpy(tunings->items[index].name, name, strlen(name) + 1);
    tunings->items[index].value = value;
    tunings->count += index == tunings->count;
    return true;
}

void tunings_note(Tunings *tunings, const talus_world *world, int32_t tunable) {
    talus_tunable_info info = {.struct_size = sizeof info};
    if (talus_tunable_describe(world, tunable, &info, NULL) != TALUS_OK) {
        return;
    }
    int32_t index = tuning_place(tunings, info.name);
    if (info.value != info.initial) {
        tunings_set(tunings, info.name, info.value);
    } else if (index < tunings->count) {
        tunings->items[index] = tunings->items[--tunings->count];
    }
}

int32_t tunings_apply(const Tunings *tunings, talus_world *world) {
    int32_t count = 0;
    for (int32_t index = 0; index < tunings->count; index++) {
        talus_command command = tune(talus_tunable_find(world, tunings->items[index].name),
                                     tunings->items[index].value);
        talus_tunable_info info = {.struct_size = sizeof info};
        count += talus_tunable_describe(world, command.value, &info, NULL) == TALUS_OK &&
                 info.value == info.initial &&
                 talus_world_submit(world, &command, NULL) == TALUS_OK;
    }
    return count;
}

/* Without a range, the default is in the middle. */
static Travel span_of(const talus_tunable_info *info) {
    if (info->least > -NO_RANGE || info->most < NO_RANGE) {
        return (Travel){info->least, info->most};
    }
    double reach = info->initial == 0 ? 1 : fabs(info->initial);
    return (Travel){info->initial - reach, info->initial + reach};
}

float slider_share(const talus_tunable_info *info, double value) {
    Travel span = span_of(info);
    double share = span.most > span.least ? (value - span.least) / (span.most - span.least) : 0;
    return (float)fmax(0, fmin(share, 1));
}

double slider_value(const talus_tunable_info *info, float share) {
    Travel span = span_of(info);
    double width = span.most - span.least;
    if (share <= 0 || share >= 1 || width <= 0) {
        return share <= 0 ? span.least : span.most;
    }
    /* Without a step, a power of ten keeps the value short enough to copy into a pack. */
    double notch = info->step > 0 ? info->step : pow(10, floor(log10(width / LEAST_NOTCHES)));
    double first = info->step > 0 ? span.least : 0;
    double value = first + notch * round((span.least + share * width - first) / notch);
    if (fabs(value - info->initial) < notch / LEAST_NOTCHES) {
        return info->initial; /* which it would miss by a rounding error */
    }
    return fmax(span.least, fmin(value, span.most));
}
