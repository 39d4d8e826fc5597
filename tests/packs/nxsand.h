/* Packs that the tests of `nxsand` put on top of it. */
#ifndef TALUS_TESTS_PACKS_NXSAND_H
#define TALUS_TESTS_PACKS_NXSAND_H

#define NXSAND "extends: nxsand\n"

/* Without gravity, nothing in this one moves. */
#define NXSAND_STILL                                                                               \
    NXSAND "materials: {fire: {wander: 0}, ember: {wander: 0}, steam: {wander: 0},"                \
           " smoke: {wander: 0, variants: []}}"

/* Nothing in this one reacts, so all that it shows is movement. */
#define NXSAND_INERT                                                                               \
    NXSAND                                                                                         \
    "materials: {empty: &inert {reactions: never}, sand: *inert, stone: *inert,"                   \
    " brick: *inert, salt: *inert, coal: *inert, gunpowder: *inert, water: *inert,"                \
    " acid: *inert, lava: *inert, oil: *inert, fire: *inert, ember: *inert, smoke: *inert,"        \
    " steam: *inert, wall: *inert, glass: *inert, ice: *inert, tnt: *inert, plant: *inert}\n"

#endif
