#include "guide/guide.h"

#include "guide/clips.h"
#include "guide/pages.h"
#include "world/create.h"

#include <stdlib.h>

typedef struct Guide {
    Folder folder;
    Atlas atlas;
    Page page;
    talus_world *world; /* one serves every clip, because a large pack is slow to compile */
} Guide;

static void write_style(Page *page) {
    page_fill(page, "style", NULL);
}

static void write_script(Page *page) {
    page_fill(page, "search", NULL);
}

/* The index comes last, so that it is there only when all that it links to is. */
static const struct {
    const char *name;
    PageWriter *write;
} shared_files[] = {
    {"guide.css", write_style}, {"guide.js", write_script},      {GRAPH_PAGE, write_graph},
    {TAGS_PAGE, write_tags},    {TUNABLES_PAGE, write_tunables}, {INDEX_PAGE, write_index},
};

static talus_status claim_names(const Guide *guide, talus_error *error) {
    const Atlas *atlas = &guide->atlas;
    talus_status status = TALUS_OK;
    for (size_t i = 0; status == TALUS_OK && i < TL_COUNT(shared_files); i++) {
        status = folder_claim(&guide->folder, shared_files[i].name, error);
    }
    for (int32_t i = 0; status == TALUS_OK && i < atlas->listed_count; i++) {
        status = folder_claim(&guide->folder, page_name(atlas->pack, atlas->listed[i]).text, error);
        for (int clip = 0; status == TALUS_OK && clip < MOST_CLIPS; clip++) {
            FileName name = clip_name(atlas->pack, atlas->listed[i], clip);
            status = folder_claim(&guide->folder, name.text, error);
        }
    }
    return status;
}

static talus_status save_page(Guide *guide, const char *name, PageWriter *write,
                              talus_error *error) {
    Draft draft;
    guide->page.out = draft_begin(&draft);
    if (!guide->page.out) {
        return tl_fail_memory(error);
    }
    write(&guide->page);
    return folder_save(&guide->folder, name, &draft, error);
}

static talus_status write_files(Guide *guide, GuideTotals *totals, talus_error *error) {
    Page *page = &guide->page;
    talus_status status = claim_names(guide, error);
    for (int32_t i = 0; status == TALUS_OK && i < guide->atlas.listed_count; i++) {
        page->material = guide->atlas.listed[i];
        status = save_clips(guide->world, page, &guide->folder, error);
        if (status == TALUS_OK) {
            status =
                save_page(guide, page_name(page->pack, page->material).text, write_material, error);
        }
        totals->materials += page->material != TALUS_EMPTY;
        totals->clips += page->clip_count;
    }
    page->material = TALUS_NO_MATERIAL;
    for (size_t i = 0; status == TALUS_OK && i < TL_COUNT(shared_files); i++) {
        status = save_page(guide, shared_files[i].name, shared_files[i].write, error);
    }
    return status == TALUS_OK ? folder_sweep(&guide->folder, error) : status;
}

static talus_status write_with(talus_world *world, const char *folder, const char *play,
                               GuideTotals *totals, talus_error *error) {
    Guide *guide = calloc(1, sizeof *guide);
    if (!guide) {
        return tl_fail_memory(error);
    }
    guide->world = world;
    guide->page.pack = tl_world_pack(world);
    guide->page.atlas = &guide->atlas;
    guide->page.world = world;
    guide->page.play = play;
    talus_status status = folder_open(&guide->folder, folder, error);
    if (status == TALUS_OK) {
        status = atlas_create(&guide->atlas, guide->page.pack) ? write_files(guide, totals, error)
                                                               : tl_fail_memory(error);
    }
    atlas_release(&guide->atlas);
    folder_close(&guide->folder);
    free(guide);
    return status;
}

talus_status guide_write(Pack *pack, const char *folder, const char *play, GuideTotals *totals,
                         talus_error *error) {
    *totals = (GuideTotals){0};
    talus_error failure;
    talus_world *world = set_world(pack, &failure);
    if (!world) {
        return tl_fail(error, failure.status, "%s", failure.message);
    }
    talus_status status = write_with(world, folder, play, totals, error);
    talus_world_destroy(world);
    return status;
}
