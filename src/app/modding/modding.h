/* Following the modder's files and sliders, and any other change of the world's packs. */
#ifndef TALUS_APP_MODDING_MODDING_H
#define TALUS_APP_MODDING_MODDING_H

#include "app/modding/mods.h"
#include "app/modding/reload.h"
#include "app/modding/tuner.h"

typedef struct Sandbox Sandbox;

void modding_update(Sandbox *sandbox, double now);
bool modding_switch_on(Sandbox *sandbox, const char *name); /* of a file in the mods folder */
void sandbox_follow_packs(Sandbox *sandbox);                /* call whenever they have changed */
void sandbox_check_packs(Sandbox *sandbox);                 /* or when they may have */

#endif
