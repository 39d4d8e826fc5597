/* What a material does, in whole English sentences made from its pack alone.
 *
 *     char text[512];
 *     Prose prose = tl_prose(pack, text, sizeof text);
 *     tl_say_rule(&prose, salt, rule);
 *
 * materials/prose/phrases.h has the buffer, and the words for a selector, condition, outcome or
 * chance.
 */
#ifndef TALUS_MATERIALS_PROSE_SENTENCES_H
#define TALUS_MATERIALS_PROSE_SENTENCES_H

#include "materials/prose/phrases.h"

/* "When it touches Water, it becomes Brine and the Water vanishes, about once a second." */
void tl_say_rule(Prose *prose, talus_material owner, const Reaction *rule);

typedef enum Role {
    ROLE_OWNER,
    ROLE_PARTNER,
    ROLE_INGREDIENT,
    ROLE_BYSTANDER, /* none of the cells is "it" */
} Role;

/* The same rule, where "it" is the cell in `role`, whose material is `reader`:
 * "When it touches Salt, it vanishes and the Salt becomes Brine, about once a second." */
void tl_say_rule_as(Prose *prose, talus_material owner, const Reaction *rule, Role role,
                    talus_material reader);

/* The changes that a material's own keys make, in the order in which a cell tries them. */
typedef enum BuiltInChange {
    BUILT_IN_LIFETIME,
    BUILT_IN_EXPLOSION,
    BUILT_IN_BREAKING,
    BUILT_IN_HEATING,
    BUILT_IN_COOLING,
    BUILT_IN_BURNING,
    BUILT_IN_CHANGES,
} BuiltInChange;

bool tl_has_change(const Material *material, BuiltInChange change);

/* "At 100 °C it boils into Steam." Says nothing of a change that the material does not have. */
void tl_say_change(Prose *prose, talus_material material, BuiltInChange change);

/* "While it touches Water, it has friction 0.9 and another colour." */
void tl_say_variant(Prose *prose, talus_material material, size_t variant);

#endif
