#include "app/ui/gallery.h"

void gallery_begin_frame(Gallery *gallery) {
    gallery->frame++;
    gallery->has_changed = false;
}

int32_t gallery_find(Gallery *gallery, uint64_t key) {
    for (int32_t slot = 0; slot < IMAGE_SLOTS; slot++) {
        if (gallery->seen[slot] > 0 && gallery->keys[slot] == key) {
            gallery->seen[slot] = gallery->frame;
            return slot;
        }
    }
    return NO_SLOT;
}

static int32_t stalest(const Gallery *gallery) {
    int32_t slot = 0;
    for (int32_t other = 1; other < IMAGE_SLOTS; other++) {
        slot = gallery->seen[other] < gallery->seen[slot] ? other : slot;
    }
    return slot;
}

bool gallery_has_room(const Gallery *gallery) {
    uint64_t seen = gallery->seen[stalest(gallery)];
    return seen == 0 || seen + 1 < gallery->frame;
}

int32_t gallery_hang(Gallery *gallery, Renderer *renderer, uint64_t key, const uint8_t *rgba,
                     const int32_t size[2]) {
    int32_t slot = gallery_find(gallery, key);
    if (slot == NO_SLOT && !gallery_has_room(gallery)) {
        return NO_SLOT;
    }
    slot = slot == NO_SLOT ? stalest(gallery) : slot;
    gallery->keys[slot] = key;
    gallery->seen[slot] = gallery->frame;
    gallery->has_changed = true;
    renderer_set_image(renderer, slot, rgba, size);
    return slot;
}
