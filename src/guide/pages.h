/* The guide's pages, and the larger parts of them. */
#ifndef TALUS_GUIDE_PAGES_H
#define TALUS_GUIDE_PAGES_H

#include "guide/page.h"

/* lists.c */
PageWriter write_index, write_tags, write_tunables;

/* material_page.c, and its sections of sentences in doings.c */
PageWriter write_material, write_doings;

/* graph.c and neighbourhood.c */
PageWriter write_graph, write_neighbourhood;

#endif
