/* NXSand's physics.json and settings.json. As in NXSand, a value that is missing or of the wrong
 * type keeps its default. */
#include "import/job.h"
#include "materials/pack.h"
#include "text/node.h"
#include "text/number.h"

#include <math.h>

enum { KEY_BYTES = 64 };

static bool read_number(const Node *node, double *value) {
    int word = tl_name_find((const char *const[]){"false", "true", NULL}, node->text);
    *value = word;
    return word >= 0 || (tl_parse_number(node->text, value) && fabs(*value) <= LARGEST_TUNABLE);
}

static void note_key(const Job *job, const char *group, const Node *entry, const char *cause) {
    char key[KEY_BYTES];
    tl_copy_printable(entry->key->text, key, sizeof key);
    tl_job_note(job, "left out %s%s%s, %s", group, group[0] ? "." : "", key, cause);
}

/* Tunes the job's world. Each value that it takes is also a line of `pack`, unless that is NULL. */
static bool tune(Job *job, Draft *pack) {
    for (const Node *entry = job->root->first; entry; entry = entry->next) {
        talus_command command = {sizeof command, TALUS_TUNE,
                                 .value = talus_tunable_find(job->world, entry->key->text)};
        if (command.value < 0) {
            note_key(job, "", entry, "which NXSand does not have");
            continue;
        }
        if (!read_number(entry, &command.amount) ||
            talus_world_submit(job->world, &command, NULL) != TALUS_OK) {
            note_key(job, "", entry, "whose value cannot be used");
            continue;
        }
        talus_tunable_info info = {.struct_size = sizeof info};
        talus_tunable_describe(job->world, command.value, &info, NULL);
        if (!tl_job_count(job, info.name, 1, TALUS_EMPTY)) {
            return false;
        }
        if (pack) {
            tl_draft_add(pack, "  %s: {default: %s}\n", info.name,
                         tl_number_phrase(command.amount).text);
        }
    }
    return true;
}

bool tl_import_nxsand_physics(Job *job) {
    job->world = talus_world_open("nxsand", job->options, job->error);
    return job->world && tune(job, NULL);
}

bool tl_convert_nxsand_physics(Job *job, Draft *pack) {
    tl_draft_add(pack, "# Converted from a physics.json of NXSand.\nextends: nxsand\ntunables:\n");
    return tl_job_make_world(job, 1, 1, 1, "nxsand") && tune(job, pack);
}

/* One of their settings and ours. With `words`, theirs is an index among those; else both are
 * numbers, and ours is held to its range. */
typedef struct Counterpart {
    const char *group, *theirs, *ours;
    const char *words[6];
    double least, most;
} Counterpart;

static const Counterpart COUNTERPARTS[] = {
    {"performance", "mode", "quality", .words = {"low", "medium", "high", "medium"}},
    {"visuals", "paletteMode", "palette", .words = {"rich", "flat", "classic"}},
    {"visuals", "ao", "occlusion", .words = {"0", "1", "2"}},
    {"visuals", "bloom", "bloom", .words = {"0", "1"}},
    {"visuals", "flicker", "flicker", .words = {"0", "1"}},
    {"visuals", "grain", "grain", .words = {"0", "1"}},
    {"visuals", "upscaleFilter", "filter",
     .words = {"nearest", "linear", "mitchell", "cubic", "lanczos"}},
    {"accessibility", "reduceFlashing", "reduced_flashing", .words = {"off", "on"}},
    {"accessibility", "togglePaint", "latch", .words = {"off", "on"}},
    {"controls", "invertY", "invert_look", .words = {"off", "on"}},
    {"controls", "cursorSpeed", "stick_speed", .least = 0.2, .most = 3},
    {"controls", "deadzone", "dead_zone", .least = 0, .most = 0.5},
};

static bool is_named(const char *name, const char *other) {
    return tl_name_compare(name, other) == 0;
}

static bool is_on(const Node *node) {
    double value = 0;
    return node && read_number(node, &value) && value != 0;
}

static void write_counterpart(Draft *settings, const Counterpart *pair, double value) {
    if (!pair->words[0]) {
        double held = round(100 * fmin(fmax(value, pair->least), pair->most)) / 100;
        tl_draft_add(settings, "%s: %s\n", pair->ours, tl_number_phrase(held).text);
        return;
    }
    size_t index = 0;
    while (index + 1 < TL_COUNT(pair->words) && pair->words[index + 1] && value > (double)index) {
        index++;
    }
    tl_draft_add(settings, "%s: %s\n", pair->ours, pair->words[index]);
}

/* False if Talus has no such setting. */
static bool write_setting(Draft *settings, const char *group, const char *key, double value) {
    if (is_named(group, "performance") && is_named(key, "targetFps")) {
        tl_draft_add(settings, "frame_limit: %s\n", value <= 30 ? "30" : "60");
        return true;
    }
    if (is_named(group, "accessibility") && is_named(key, "uiScale")) {
        tl_draft_add(settings, "size: %s%%\n",
                     value < 0.925   ? "85"
                     : value < 1.125 ? "100"
                     : value < 1.375 ? "125"
                                     : "150");
        return true;
    }
    for (size_t i = 0; i < TL_COUNT(COUNTERPARTS); i++) {
        if (is_named(group, COUNTERPARTS[i].group) && is_named(key, COUNTERPARTS[i].theirs)) {
            write_counterpart(settings, &COUNTERPARTS[i], value);
            return true;
        }
    }
    return false;
}

static bool convert_group(Job *job, Draft *settings, const char *group, const Node *map) {
    /* Old files have glowEnabled for bloom. */
    bool glows = is_named(group, "visuals") && is_on(tl_node_get(map, "glowEnabled"));
    if (glows) {
        write_setting(settings, group, "bloom", 1);
    }
    for (const Node *entry = map->first; entry; entry = entry->next) {
        const char *key = entry->key->text;
        double value = 0;
        if (is_named(key, "glowEnabled") || (glows && is_named(key, "bloom"))) {
            continue;
        }
        if (!read_number(entry, &value)) {
            note_key(job, group, entry, "whose value cannot be used");
        } else if (!write_setting(settings, group, key, value)) {
            note_key(job, group, entry, "which Talus does not have");
        } else if (!tl_job_count(job, key, 1, TALUS_EMPTY)) {
            return false;
        }
    }
    return true;
}

bool tl_convert_nxsand_settings(Job *job, Draft *settings) {
    static const char *const GROUPS[] = {"performance",   "visuals", "controls",
                                         "accessibility", "display", "debug"};
    tl_draft_add(settings, "# Converted from a settings.json of NXSand.\n");
    for (size_t i = 0; i < TL_COUNT(GROUPS); i++) {
        const Node *map = tl_node_get(job->root, GROUPS[i]);
        map = !map && is_named(GROUPS[i], "visuals") ? tl_node_get(job->root, "render") : map;
        if (map && map->kind == NODE_MAP && !convert_group(job, settings, GROUPS[i], map)) {
            return false;
        }
    }
    return true;
}
