/* How a pack's materials stand to one another: what every page and picture is made from. */
#ifndef TALUS_GUIDE_ATLAS_H
#define TALUS_GUIDE_ATLAS_H

#include "materials/prose/sentences.h"

/* How closely a selector picks out a material, whatever its origin. */
typedef enum Aim {
    AIM_NONE,
    AIM_BROAD, /* by a built-in tag, such as `liquid` */
    AIM_TAGGED,
    AIM_NAMED,
} Aim;

/* Bits, from one material to another. The last two go both ways. */
enum { LINK_MAKES = 1, LINK_MEETS = 2, LINK_MEETS_BY_TAG = 4 };

typedef struct Atlas {
    const Pack *pack;
    talus_material *listed; /* those with a page: by group, and hidden ones last */
    int32_t listed_count;
    uint8_t *aims, *links;
} Atlas;

/* False for want of memory. Release it either way. */
bool atlas_create(Atlas *atlas, const Pack *pack);
void atlas_release(Atlas *atlas);

/* Air has a page only if it has rules. */
bool has_page(const Pack *pack, talus_material material);

/* The heading that it is listed under. */
const char *group_of(const Pack *pack, talus_material material);

/* The end of the run of `listed` that shares a group with the one at `start`. */
int32_t atlas_group_end(const Atlas *atlas, int32_t start);

Aim atlas_aim(const Atlas *atlas, SelectorId selector, talus_material material);

Aim atlas_aim_conditions(const Atlas *atlas, Conditions conditions, talus_material material);

/* The closest of a rule's conditions, modifiers and areas. */
Aim atlas_aim_aside(const Atlas *atlas, const Reaction *rule, talus_material material);

static inline uint8_t atlas_link(const Atlas *atlas, talus_material from, talus_material to) {
    return atlas->links[from * atlas->pack->material_count + to];
}

bool selector_asks_origin(const Selector *selector);
bool outcome_makes(Outcome outcome, talus_material material);
bool rule_makes(const Reaction *rule, talus_material material);

/* The material must have this change. */
bool change_makes(const Material *material, BuiltInChange change, talus_material product);

#endif
