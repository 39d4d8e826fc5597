/* The modules that this build of the library has. Nothing else in the core names one. */
#include "world/cuts.h"

#ifdef TALUS_WITH_BODIES
extern const Module tl_bodies_module;
#endif
#ifdef TALUS_WITH_GRAINS
extern const Module tl_grains_module;
#endif
#ifdef TALUS_WITH_CHARACTERS
extern const Module tl_characters_module;
#endif

const Module *const tl_modules[MODULES] = {
    [MODULE_CUTS] = &tl_cuts_module,
#ifdef TALUS_WITH_BODIES
    [MODULE_BODIES] = &tl_bodies_module,
#endif
#ifdef TALUS_WITH_GRAINS
    [MODULE_GRAINS] = &tl_grains_module,
#endif
#ifdef TALUS_WITH_CHARACTERS
    [MODULE_CHARACTERS] = &tl_characters_module,
#endif
};
