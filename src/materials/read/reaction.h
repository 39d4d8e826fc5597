/* Reading a material's rules, from all the files and parents that have a say in them. */
#ifndef TALUS_MATERIALS_READ_REACTION_H
#define TALUS_MATERIALS_READ_REACTION_H

#include "materials/read/keys.h"

/* `lists` are the values of `reactions`, the earliest first. Rules with mistakes are left out. */
bool tl_read_reactions(PackReader *reader, const Node *const *lists, size_t count,
                       Reactions *reactions);

/* Checks that none of the air's rules could act on plain air. Every material must have its tags. */
bool tl_check_air_rules(const PackReader *reader, const Reactions *reactions);

#endif
