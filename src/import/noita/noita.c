/* A Noita materials.xml as a pack that extends `standard`. */
#include "import/noita/cast.h"

#include "text/node.h"

/* 0, or no text at all, is how a mod says that a material lacks something. */
static bool is_set(const char *value) {
    return value && value[0] && tl_number_or(value, 1) != 0;
}

static void note_unmatched(const Cast *cast) {
    for (const Node *name = tl_node_get(cast->table, "unmatched")->first; name; name = name->next) {
        const Role *first = NULL;
        uint32_t count = 0;
        for (const Role *role = cast->roles; role < cast->roles + cast->count; role++) {
            if (is_set(tl_role_attribute(role, name->text)) && count++ == 0) {
                first = role;
            }
        }
        if (first) {
            tl_job_note(cast->job, "line %d: left out the %s of %u material%s, beginning with %s",
                        first->definition->line, name->text, count, tl_plural(count),
                        first->name.text);
        }
    }
}

static void write_heading(const Job *job, Draft *pack) {
    const ImportReport *report = job->report;
    tl_draft_add(pack, "# Converted from a materials.xml of Noita.\n%s",
                 report->note_count > 0 ? "#\n# What was changed or skipped, by its line there:\n"
                                        : "");
    for (size_t i = 0; i < report->note_count && i < IMPORT_MOST_NOTES; i++) {
        tl_draft_add(pack, "#   %s\n", report->notes[i]);
    }
    if (report->note_count > IMPORT_MOST_NOTES) {
        tl_draft_add(pack, "#   and %zu more\n", report->note_count - IMPORT_MOST_NOTES);
    }
    tl_draft_add(pack, "extends: standard\nmaterials:\n");
}

static bool count_roles(const Job *job, const Cast *cast) {
    for (int32_t i = 0; i < cast->count; i++) {
        const Role *role = &cast->roles[i];
        ImportCount item = {role->name.text, 1, talus_material_find(job->world, role->slug.text),
                            !role->definition};
        if (!role->is_standard && !tl_job_list(job, &job->report->elements, item)) {
            return false;
        }
    }
    return true;
}

/* The job's world becomes one of the new pack, which shows that the pack loads. */
static bool try_pack(Job *job, const Draft *pack) {
    talus_options options = {.struct_size = sizeof options, .threads = 1};
    talus_world_desc desc = {sizeof desc, .size = {1, 1}, .pack = "pack", .pack_text = pack->text};
    talus_error cause;
    talus_world_destroy(job->world);
    job->world = talus_world_create(&desc, &options, &cause);
    return job->world ||
           tl_job_fail(job, cause.status, "the pack made from it does not load: %s", cause.message);
}

bool tl_convert_noita(Job *job, Draft *pack) {
    const Markup *elements = tl_markup_read(job);
    Cast *cast =
        elements && tl_job_make_world(job, 1, 1, 1, NULL) ? tl_cast_create(job, elements) : NULL;
    if (!cast || !tl_convert_reactions(cast, elements)) {
        return false;
    }
    if (cast->is_overfull) {
        return tl_job_fail(
            job, TALUS_ERROR_LIMIT,
            "it has too many materials or tags; the limits are %d and %d; split it in two",
            MOST_ROLES, MOST_TAGS);
    }
    note_unmatched(cast);
    write_heading(job, pack);
    for (int32_t i = 0; i < cast->count; i++) {
        tl_write_role(cast, &cast->roles[i], pack);
    }
    return pack->has_failed ? tl_job_fail_memory(job)
                            : try_pack(job, pack) && count_roles(job, cast);
}
