/* The stages that sweep a kernel over the awake bricks, here or on the world's GPU. */
#ifndef TALUS_WORLD_STEPPING_SWEEP_H
#define TALUS_WORLD_STEPPING_SWEEP_H

#include "world/world.h"

talus_status tl_sweep_shock(talus_world *world, talus_error *error);

/* The passes of motion. Only radial gravity in 3D has a third. */
talus_status tl_sweep_first(talus_world *world, talus_error *error);
talus_status tl_sweep_second(talus_world *world, talus_error *error);
talus_status tl_sweep_third(talus_world *world, talus_error *error);

/* Once a frame, in this order. */
talus_status tl_sweep_age(talus_world *world, talus_error *error);
talus_status tl_sweep_heat(talus_world *world, talus_error *error);
talus_status tl_sweep_survey(talus_world *world, talus_error *error);

#endif
