#include "guide/clips.h"

#include "guide/director.h"
#include "image/reel.h"

enum { LAST_FRAME_STEPS = TALUS_STEPS_PER_SECOND / 2 };

typedef struct Archive {
    Page *page;
    Folder *folder;
} Archive;

static bool encode(const Take *take, FILE *stream) {
    Reel *reel = reel_create(SET_WIDTH, SET_HEIGHT, REEL_FLAT);
    bool fine = reel != NULL;
    for (int frame = 0; fine && frame < TAKE_FRAMES; frame++) {
        fine = reel_add(reel, (const uint8_t *)take->frames[frame],
                        (uint64_t)frame * TAKE_FRAME_STEPS);
    }
    fine = fine && reel_encode(reel, LAST_FRAME_STEPS, stream);
    reel_destroy(reel);
    return fine;
}

static talus_status keep(void *context, const Scene *scene, const Take *take, talus_error *error) {
    const Archive *archive = context;
    Page *page = archive->page;
    Draft draft;
    if (!draft_begin(&draft) || !encode(take, draft.stream)) {
        draft_discard(&draft);
        return tl_fail_memory(error);
    }
    Prose caption = tl_prose(page->pack, page->captions[page->clip_count].text, sizeof(Caption));
    tl_say(&caption, scene->caption.text);
    if (scene->set.speed > 1) {
        tl_say(&caption, ", ");
        tl_say_number(&caption, scene->set.speed, "× speed");
    }
    FileName name = clip_name(page->pack, page->material, page->clip_count++);
    return folder_save(archive->folder, name.text, &draft, error);
}

talus_status save_clips(talus_world *world, Page *page, Folder *folder, talus_error *error) {
    page->clip_count = 0;
    if (page->material == TALUS_EMPTY) {
        return TALUS_OK;
    }
    return direct_scenes(world, page->atlas, page->material, keep, &(Archive){page, folder}, error);
}
