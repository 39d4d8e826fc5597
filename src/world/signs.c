#include "world/signs.h"

#include "base/sized.h"
#include "text/encoding.h"
#include "world/world.h"

#include <string.h>

static void take_down(Signs *signs, const talus_command *command) {
    const Box cells = tl_box_between(command->from, command->to);
    size_t kept = 0;
    for (size_t i = 0; i < signs->count; i++) {
        if (!tl_box_holds(cells, tl_point_of(signs->items[i].at))) {
            signs->items[kept++] = signs->items[i];
        }
    }
    signs->count = kept;
}

talus_status tl_sign_check(Box bounds, const int32_t at[AXES], const char *text, size_t size,
                           talus_error *error) {
    if (size >= TALUS_SIGN_BYTES) {
        return tl_fail(error, TALUS_ERROR_LIMIT, "a sign holds %d bytes of text; shorten this one",
                       TALUS_SIGN_BYTES - 1);
    }
    if (!tl_is_one_line(text, size)) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "a sign's text must be one line of UTF-8, with no control characters");
    }
    for (int axis = 0; axis < AXES; axis++) {
        if (at[axis] < bounds.low.at[axis] || at[axis] > bounds.high.at[axis]) {
            return tl_fail(error, TALUS_ERROR_ARGUMENT,
                           "a sign must be in the world, where %c is from %d to %d, not %d",
                           "xyz"[axis], bounds.low.at[axis], bounds.high.at[axis], at[axis]);
        }
    }
    return TALUS_OK;
}

bool tl_signs_reserve(Signs *signs, const Allocator *allocator, size_t more) {
    size_t wanted = signs->count + more < TALUS_MAX_SIGNS ? signs->count + more : TALUS_MAX_SIGNS;
    return tl_reserve(allocator, &signs->items, &signs->capacity, wanted, sizeof(talus_sign));
}

bool tl_signs_put(Signs *signs, const int32_t at[AXES], const char *text, size_t size) {
    size_t index = 0;
    while (index < signs->count &&
           !tl_same_point(tl_point_of(signs->items[index].at), tl_point_of(at))) {
        index++;
    }
    if (index == TALUS_MAX_SIGNS) {
        return false;
    }
    signs->count += index == signs->count;
    signs->items[index] = (talus_sign){.at = {at[X], at[Y], at[Z]}};
    memcpy(signs->items[index].text, text, size);
    return true;
}

talus_status tl_sign(talus_world *world, const talus_command *command, const void *text,
                     size_t size, talus_error *error) {
    if (size == 0) {
        take_down(&world->signs, command);
        return TALUS_OK;
    }
    talus_status status = tl_sign_check(tl_world_bounds(world), command->from, text, size, error);
    if (status != TALUS_OK) {
        return status;
    }
    if (!tl_signs_reserve(&world->signs, &world->allocator, 1)) {
        return tl_fail_memory(error);
    }
    return tl_signs_put(&world->signs, command->from, text, size)
               ? TALUS_OK
               : tl_fail(error, TALUS_ERROR_LIMIT, "a world holds %d signs; take one down first",
                         TALUS_MAX_SIGNS);
}

void tl_signs_shift_into(Signs *into, Box bounds, const Signs *from, const int32_t shift[AXES]) {
    for (size_t i = 0; i < from->count; i++) {
        const talus_sign *sign = &from->items[i];
        const int32_t at[AXES] = {sign->at[X] + shift[X], sign->at[Y] + shift[Y],
                                  sign->at[Z] + shift[Z]};
        if (tl_sign_check(bounds, at, sign->text, strlen(sign->text), NULL) == TALUS_OK) {
            tl_signs_put(into, at, sign->text, strlen(sign->text));
        }
    }
}

talus_status talus_world_sign(const talus_world *world, int32_t index, talus_sign *sign,
                              talus_error *error) {
    if (!world || index < 0 || (size_t)index >= world->signs.count) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "the world has no sign number %d", index);
    }
    return tl_sized_write(&world->signs.items[index], sizeof *sign, sign, "talus_sign", error);
}
