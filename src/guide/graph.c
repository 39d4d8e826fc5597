/* The reaction graph, as inline SVG. The whole pack stands on a ring, by group, so that no two
 * names ever overlap; the style sheet picks out one material's links when it is pointed at. */
#include "guide/pages.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Lengths are in pixels. */
enum {
    RING_PITCH = 19, /* from one name to the next */
    RING_LEAST_RADIUS = 120,
    LABEL_GAP = 12,
    LETTER_WIDTH = 9, /* on the wide side of average */
    GROUP_GAP = 2,    /* places on the ring, which hold the group's name */
    MOST_CHORDS = 96, /* for one material */
    LABEL_LETTERS = 18,
};

static const double TURN = 6.283185307179586;

typedef struct Spot {
    int x, y;
} Spot;

typedef struct Ring {
    int radius, places;
    int place_of[TALUS_MAX_MATERIALS + 1];
} Ring;

static Spot ring_spot(const Ring *ring, int place, double radius) {
    double angle = TURN * place / ring->places;
    return (Spot){(int)lround(radius * sin(angle)), (int)lround(-radius * cos(angle))};
}

/* Text that reads outwards on the right of the ring, and inwards on the left. */
static void write_ring_text(Page *page, const Ring *ring, int place, const char *kind,
                            const char *name) {
    int hundredths = (int)((int64_t)36000 * place / ring->places);
    bool left = hundredths > 18000;
    hundredths += left ? 9000 : 27000;
    fprintf(page->out, "<text class=\"%s%s\" x=\"%d\" transform=\"rotate(%d.%02d)\">", kind,
            left ? " end" : "", (left ? -1 : 1) * (ring->radius + LABEL_GAP), hundredths / 100,
            hundredths % 100);
    page_short_text(page, name, LABEL_LETTERS);
    page_markup(page, "</text>");
}

/* A chord between near places keeps close to the ring. */
static void write_chord(Page *page, const Ring *ring, talus_material from, talus_material to,
                        const char *kind) {
    int apart = abs(ring->place_of[from] - ring->place_of[to]);
    double share = fmin(apart, ring->places - apart) * 2 / ring->places;
    double pull = ring->radius * (0.85 - 0.6 * sqrt(share));
    Spot start = ring_spot(ring, ring->place_of[from], ring->radius);
    Spot end = ring_spot(ring, ring->place_of[to], ring->radius);
    Spot leaving = ring_spot(ring, ring->place_of[from], pull);
    Spot arriving = ring_spot(ring, ring->place_of[to], pull);
    fprintf(page->out, "<path class=\"%s\" d=\"M%d %dC%d %d %d %d %d %d\"/>", kind, start.x,
            start.y, leaving.x, leaving.y, arriving.x, arriving.y, end.x, end.y);
}

/* The class of a link, or NULL if there is none. */
static const char *link_kind(const Atlas *atlas, talus_material from, talus_material to) {
    if (atlas_link(atlas, from, to) & LINK_MAKES) {
        return "makes";
    }
    if (atlas_link(atlas, to, from) & LINK_MAKES) {
        return "made";
    }
    return atlas_link(atlas, from, to) ? "meets" : NULL;
}

/* What shows at rest: in each material's colour, the lines to what it makes or names. */
static void write_web(Page *page, const Ring *ring, talus_material from) {
    page_markup(page, "<g");
    page_colour(page, from);
    page_markup(page, ">");
    for (int32_t i = 0, chords = 0; i < page->atlas->listed_count && chords < MOST_CHORDS; i++) {
        talus_material to = page->atlas->listed[i];
        uint8_t link = atlas_link(page->atlas, from, to);
        if (link & LINK_MAKES || (link & LINK_MEETS && from < to)) {
            write_chord(page, ring, from, to, link & LINK_MAKES ? "makes" : "meets");
            chords++;
        }
    }
    page_markup(page, "</g>\n");
}

static void write_ring_node(Page *page, const Ring *ring, talus_material from) {
    Spot spot = ring_spot(ring, ring->place_of[from], ring->radius);
    page_begin_node(page, from);
    page_markup(page, "<g class=\"links\">");
    for (int32_t i = 0, chords = 0; i < page->atlas->listed_count && chords < MOST_CHORDS; i++) {
        talus_material to = page->atlas->listed[i];
        const char *kind = link_kind(page->atlas, from, to);
        if (kind) {
            write_chord(page, ring, from, to, kind);
            write_ring_text(page, ring, ring->place_of[to], kind, page->pack->materials[to].name);
            chords++;
        }
    }
    fprintf(page->out, "</g><circle cx=\"%d\" cy=\"%d\" r=\"5\"/>", spot.x, spot.y);
    write_ring_text(page, ring, ring->place_of[from], "label", page->pack->materials[from].name);
    page_markup(page, "</a>\n");
}

/* In letters, taking each byte for one. */
static int longest_label(const Page *page) {
    size_t longest = 0;
    for (int32_t i = 0; i < page->atlas->listed_count; i++) {
        size_t name = strlen(page->pack->materials[page->atlas->listed[i]].name);
        size_t group = strlen(group_of(page->pack, page->atlas->listed[i]));
        longest = name > longest ? name : longest;
        longest = group > longest ? group : longest;
    }
    return longest > LABEL_LETTERS ? LABEL_LETTERS + 1 : (int)longest;
}

static void write_ring(Page *page) {
    const Atlas *atlas = page->atlas;
    Ring ring = {0};
    for (int32_t i = 0; i < atlas->listed_count;) {
        ring.places += GROUP_GAP;
        for (int32_t end = atlas_group_end(atlas, i); i < end; i++) {
            ring.place_of[atlas->listed[i]] = ring.places++;
        }
    }
    ring.radius = (int)fmax(RING_LEAST_RADIUS, ring.places * RING_PITCH / TURN);
    int half = ring.radius + LABEL_GAP + LETTER_WIDTH * longest_label(page);
    fprintf(page->out, "<svg class=\"ring\" style=\"--side:%dpx\" viewBox=\"%d %d %d %d\">\n",
            2 * half, -half, -half, 2 * half, 2 * half);
    page_markup(page, "<g class=\"web\">\n");
    for (int32_t i = 0; i < atlas->listed_count; i++) {
        write_web(page, &ring, atlas->listed[i]);
    }
    page_markup(page, "</g>\n");
    for (int32_t i = 0; i < atlas->listed_count; i = atlas_group_end(atlas, i)) {
        write_ring_text(page, &ring, ring.place_of[atlas->listed[i]] - 1, "heading",
                        group_of(page->pack, atlas->listed[i]));
    }
    for (int32_t i = 0; i < atlas->listed_count; i++) {
        write_ring_node(page, &ring, atlas->listed[i]);
    }
    page_markup(page, "</svg>");
}

static void write_graph_body(Page *page) {
    page_fill(page, "graph", (const Slot[]){{"ring", .write = write_ring}, {0}});
}

void write_graph(Page *page) {
    page_frame(page, "Reaction graph", write_graph_body);
}
