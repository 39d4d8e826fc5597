/* One material's part of the reaction graph, as inline SVG: what it comes from on the left, what it
 * leads to on the right, and what it meets beneath. */
#include "guide/pages.h"

#include <math.h>
#include <string.h>

/* Lengths are in pixels. */
enum {
    MAP_HALF_WIDTH = 190,
    MAP_COLUMN = 62, /* from the middle to a dot */
    MAP_PITCH = 22,
    MAP_MOST_NAMES = 14, /* in a column */
    MAP_LETTERS = 16,
    MAP_BEND = 16,
};

typedef struct Column {
    talus_material names[MAP_MOST_NAMES];
    int count, left_out;
} Column;

static void column_add(Column *column, talus_material material) {
    if (column->count < MAP_MOST_NAMES) {
        column->names[column->count++] = material;
    } else {
        column->left_out++;
    }
}

static int column_height(const Column *column) {
    return (column->count + (column->left_out > 0)) * MAP_PITCH;
}

/* `side` is -1 for the left and 1 for the right. */
static void write_column(Page *page, const Column *column, int side, int top, int hub,
                         const char *kind) {
    const char *anchor = side < 0 ? " end" : "";
    int x = side * MAP_COLUMN;
    int y = top + MAP_PITCH / 2;
    for (int i = 0; i < column->count; i++, y += MAP_PITCH) {
        bool beneath = strcmp(kind, "meets") == 0;
        page_begin_node(page, column->names[i]);
        if (beneath) {
            fprintf(page->out, "<path class=\"meets\" d=\"M0 %dQ0 %d %d %dH%d\"/>", y - MAP_BEND, y,
                    side * MAP_BEND, y, x);
        } else {
            fprintf(page->out, "<path class=\"%s\" d=\"M0 %dC%d %d %d %d %d %d\"/>", kind, hub,
                    x * 2 / 3, hub, x / 3, y, x, y);
        }
        fprintf(page->out, "<circle cx=\"%d\" cy=\"%d\" r=\"5\"/>", x, y);
        fprintf(page->out, "<text class=\"label%s\" x=\"%d\" y=\"%d\">", anchor, x + side * 11, y);
        page_short_text(page, page->pack->materials[column->names[i]].name, MAP_LETTERS);
        page_markup(page, "</text></a>\n");
    }
    if (column->left_out > 0) {
        fprintf(page->out, "<text class=\"more%s\" x=\"%d\" y=\"%d\">and %d more</text>\n", anchor,
                x + side * 11, y, column->left_out);
    }
}

static void write_flank(Page *page, const Column *column, int side, int hub, const char *kind,
                        const char *heading) {
    if (column->count > 0) {
        int top = hub - column_height(column) / 2;
        fprintf(page->out, "<text class=\"heading %s%s\" x=\"%d\" y=\"%d\">%s</text>\n", kind,
                side < 0 ? " end" : "", side * (MAP_COLUMN - 5), top - MAP_PITCH / 2, heading);
        write_column(page, column, side, top, hub, kind);
    }
}

void write_neighbourhood(Page *page) {
    Column sources = {0};
    Column products = {0};
    Column partners[2] = {0};
    for (int32_t i = 0, met = 0; i < page->atlas->listed_count; i++) {
        talus_material other = page->atlas->listed[i];
        uint8_t link = atlas_link(page->atlas, page->material, other);
        if (atlas_link(page->atlas, other, page->material) & LINK_MAKES) {
            column_add(&sources, other);
        }
        if (link & LINK_MAKES) {
            column_add(&products, other);
        }
        if (link & (LINK_MEETS | LINK_MEETS_BY_TAG)) {
            column_add(&partners[met++ % 2], other);
        }
    }
    if (sources.count + products.count + partners[0].count == 0) {
        return;
    }
    int flanks = (int)fmax(column_height(&sources), column_height(&products));
    int hub = MAP_PITCH + flanks / 2;
    int beneath = flanks + 3 * MAP_PITCH;
    int height =
        partners[0].count > 0 ? beneath + column_height(&partners[0]) : beneath - MAP_PITCH;
    page_markup(page, "<h2>Neighbourhood</h2>\n");
    fprintf(page->out, "<svg class=\"map\" viewBox=\"%d 0 %d %d\">\n", -MAP_HALF_WIDTH,
            2 * MAP_HALF_WIDTH, height);
    write_flank(page, &sources, -1, hub, "made", "Comes from");
    write_flank(page, &products, 1, hub, "makes", "Leads to");
    if (partners[0].count > 0) {
        fprintf(page->out, "<path class=\"meets\" d=\"M0 %dV%d\"/>", hub,
                beneath + partners[0].count * MAP_PITCH - MAP_PITCH / 2 - MAP_BEND);
        fprintf(page->out, "<text class=\"heading meets end\" x=\"%d\" y=\"%d\">Meets</text>\n",
                5 - MAP_COLUMN, beneath - MAP_PITCH / 2);
        write_column(page, &partners[0], -1, beneath, hub, "meets");
        write_column(page, &partners[1], 1, beneath, hub, "meets");
    }
    fprintf(page->out, "<circle class=\"hub\" cy=\"%d\" r=\"13\"", hub);
    page_colour(page, page->material);
    page_markup(page, "/></svg>\n");
}
