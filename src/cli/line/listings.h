/* The names that are built into the program, for its help, its manual and its completions. */
#ifndef TALUS_CLI_LINE_LISTINGS_H
#define TALUS_CLI_LINE_LISTINGS_H

#include "cli/line/command.h"

Lister list_scenes, list_packs, list_providers;

extern const Listing world_listing, pack_listing, setting_listing, provider_listing;

#endif
