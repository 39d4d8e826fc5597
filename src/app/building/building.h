/* The Build tool, as the pointer, the keys and its drawer work it. */
#ifndef TALUS_APP_BUILDING_BUILDING_H
#define TALUS_APP_BUILDING_BUILDING_H

#include "app/building/yard.h"
#include "app/input/bindings.h"
#include "app/ui/widgets.h"

typedef struct Sandbox Sandbox;

/* What the ghost's picture was painted from, so that it is not painted again. */
typedef struct GhostPose {
    Brief brief;
    Site site;
    Camera camera;
    Canvas canvas;
} GhostPose;

typedef struct Building {
    Yard yard;
    double scan_time; /* when to look next at the folder */
    bool is_busy;
    bool seeks_card; /* the drawer is to scroll to the chosen one */
    GhostPose ghost;
    Scroll details;
} Building;

/* False, with a notice, if there is no folder for the player's own. */
bool building_prepare(Sandbox *sandbox);

void building_update(Sandbox *sandbox);
bool building_is_in_hand(const Sandbox *sandbox);
bool building_act(Sandbox *sandbox, Action action); /* false if it is not one of its own */
bool building_place(Sandbox *sandbox);              /* false if it missed the world */
void building_choose(Sandbox *sandbox, const char *name);

/* Each of these two adds to the player's own. */
void building_keep(Sandbox *sandbox, const Blueprint *blueprint, bool takes_it_up);
void building_import(Sandbox *sandbox, const char *path);

void building_export(Sandbox *sandbox, const Design *design);
void building_remove(Sandbox *sandbox, const Design *design);

#endif
