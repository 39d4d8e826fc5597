/* Writing HTML. Text from a pack reaches a page only through page_text, which makes it safe in
 * content, in quoted attributes and in SVG. No page has a script or a style with such text in it.
 */
#ifndef TALUS_GUIDE_PAGE_H
#define TALUS_GUIDE_PAGE_H

#include "guide/atlas.h"
#include "guide/folder.h"
#include "guide/scenes.h"
#include "materials/prose/sentences.h"

enum { PROSE_BYTES = 8192, PROSE_MENTIONS = 256 };

typedef struct Page {
    FILE *out;
    const Atlas *atlas;
    const Pack *pack;
    const talus_world *world; /* which has that pack */
    const char *play;         /* as in guide_write */
    talus_material material;  /* that it is about, or TALUS_NO_MATERIAL */
    Caption captions[MOST_CLIPS];
    int clip_count;
    Prose prose;
    char prose_text[PROSE_BYTES];
    Mention mentions[PROSE_MENTIONS];
} Page;

typedef void PageWriter(Page *page);

/* The names of pages that are no material's have a dot, which no slug has. */
#define INDEX_PAGE "index.html"
#define GRAPH_PAGE "guide.graph.html"
#define TAGS_PAGE "guide.tags.html"
#define TUNABLES_PAGE "guide.tunables.html"

FileName page_name(const Pack *pack, talus_material material);
FileName clip_name(const Pack *pack, talus_material material, int clip);

/* What fills {{name}} in a template. A list of these ends with a NULL name. */
typedef struct Slot {
    const char *name;
    PageWriter *write;
    const char *text; /* if there is no writer */
} Slot;

/* `file` is in content/guide, and has no ending. */
void page_fill(Page *page, const char *file, const Slot *slots);

/* A whole page, with `body` inside the frame that all share. */
void page_frame(Page *page, const char *title, PageWriter *body);

void page_markup(Page *page, const char *markup);
void page_text(Page *page, const char *text);
void page_number(Page *page, double value, const char *unit);

/* Markup, text and markup again. */
void page_wrap(Page *page, const char *before, const char *text, const char *after);

/* The names of the pack's files. */
PageWriter page_pack_name;

/* The attribute that gives an element a material's colour as --c, after a space. */
void page_colour(Page *page, talus_material material);

/* A small shape in its colour that shows how it moves. */
void page_swatch(Page *page, talus_material material);

/* Its swatch and name, as a link unless the page is its own. */
void page_link(Page *page, talus_material material);

void page_tag_link(Page *page, int32_t tag);

/* At most `letters` characters, up to 31, and then an ellipsis. */
void page_short_text(Page *page, const char *name, size_t letters);

/* Opens an SVG link to a material, in its colour. */
void page_begin_node(Page *page, talus_material material);

/* Begins a sentence, and then writes it with its mentions as links. */
Prose *page_prose(Page *page);
void page_end_prose(Page *page);

#endif
