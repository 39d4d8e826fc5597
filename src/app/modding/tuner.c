#include "app/modding/tuner.h"

#include <math.h>

static const double NO_RANGE = 1e9; /* the bound of a tunable that gives none */
static const double LEAST_NOTCHES = 100;

typedef struct Span {
    double least, most;
} Span;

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

/* Without a range, the default is in the middle. */
static Span span_of(const talus_tunable_info *info) {
    if (info->least > -NO_RANGE || info->most < NO_RANGE) {
        return (Span){info->least, info->most};
    }
    double reach = info->initial == 0 ? 1 : fabs(info->initial);
    return (Span){info->initial - reach, info->initial + reach};
}

float slider_share(const talus_tunable_info *info, double value) {
    Span span = span_of(info);
    double share = span.most > span.least ? (value - span.least) / (span.most - span.least) : 0;
    return (float)fmax(0, fmin(share, 1));
}

double slider_value(const talus_tunable_info *info, float share) {
    Span span = span_of(info);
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
