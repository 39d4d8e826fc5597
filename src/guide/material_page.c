/* A material's page: its heading, clips and figures. */
#include "guide/pages.h"
#include "guide/set.h"
#include "scene/share.h"

#include <math.h>
#include <stdlib.h>

static void write_swatch(Page *page) {
    page_swatch(page, page->material);
}

static void write_tag_links(Page *page) {
    const Material *own = &page->pack->materials[page->material];
    for (int32_t tag = 0; tag < page->pack->tag_count; tag++) {
        if (tag != TAG_ANY && tag != TAG_MATTER && tl_has_tag(own, tag)) {
            page_tag_link(page, tag);
            page_markup(page, "\n");
        }
    }
}

static void write_clips(Page *page) {
    for (int clip = 0; clip < page->clip_count; clip++) {
        page_wrap(page, "<figure><img src=\"", clip_name(page->pack, page->material, clip).text,
                  "\"");
        fprintf(page->out, " width=\"%d\" height=\"%d\"", SET_WIDTH, SET_HEIGHT);
        page_wrap(page, " alt=\"Animation: ", page->captions[clip].text, "\">");
        page_wrap(page, "<figcaption>", page->captions[clip].text, "</figcaption></figure>\n");
    }
}

static void write_figures(Page *page) {
    const Material *own = &page->pack->materials[page->material];
    talus_movement movement = own->movement;
    bool falls = movement == TALUS_POWDER || movement == TALUS_LIQUID;
    const struct {
        bool applies;
        const char *label;
        double value;
        const char *unit; /* NULL for a share of 1, which gets a bar */
    } figures[] = {
        {movement != TALUS_RAY, "Density", own->density, " kg/m³"},
        {movement == TALUS_RAY, "Speed", own->speed, " cells/s"},
        {movement == TALUS_POWDER, "Friction", own->friction, NULL},
        {movement == TALUS_LIQUID, "Viscosity", own->viscosity, NULL},
        {movement == TALUS_GAS, "Wander", own->wander, NULL},
        {falls && own->drag > 0, "Drag", own->drag, NULL},
        {falls, "Bounce", own->bounce, NULL},
        {own->emissive > 0, "Glow", own->emissive, NULL},
        {own->lifetime > 0, "Lifetime", own->lifetime, " s"},
        {tl_has_change(own, BUILT_IN_BREAKING), "Hardness", own->hardness, ""},
        {movement == TALUS_GAS && own->expansion > 0, "Expansion", own->expansion, " bar"},
        {true, "Starts at", own->temperature, " °C"},
        {own->when_cold.given, "Changes below", own->when_cold.at, " °C"},
        {own->when_hot.given, "Changes above", own->when_hot.at, " °C"},
        {own->when_hot.given && own->when_hot.latent_heat > 0, "Latent heat",
         own->when_hot.latent_heat, ""},
        {own->burns.given, "Catches at", own->burns.at, " °C"},
        {own->explodes.given, "Explodes at", own->explodes.at, " °C"},
        {true, "Heat capacity", own->heat_capacity, ""},
        {true, "Conductance", own->conductance, ""},
        {own->cooling > 0, "Cooling", own->cooling, ""},
    };
    for (size_t i = 0; i < TL_COUNT(figures); i++) {
        if (!figures[i].applies) {
            continue;
        }
        page_wrap(page, "<div><dt>", figures[i].label, "</dt><dd>");
        if (figures[i].unit) {
            page_number(page, figures[i].value, figures[i].unit);
        } else {
            page_number(page, round(100 * figures[i].value) / 100, "");
            fprintf(page->out, "<i class=\"bar\" style=\"--share:%d%%\"></i>",
                    (int)(100 * figures[i].value));
        }
        page_markup(page, "</dd></div>\n");
    }
    if (own->like != TALUS_NO_MATERIAL) {
        page_markup(page, "<div><dt>Based on</dt><dd>");
        page_link(page, own->like);
        page_markup(page, "</dd></div>\n");
    }
}

/* The link carries a scene with a ball of it, and any packs that are not built in. Where those are
 * too large for a share code, there is none. */
static void write_trial(Page *page) {
    const char *slug = page->pack->materials[page->material].slug;
    char scene[256];
    const int size = snprintf(
        scene, sizeof scene,
        "size: [240, 150]\ndraw: [{ball: [120, 90], radius: 16, material: '%.128s'}]\n", slug);
    char *code = page->play && page->material != TALUS_EMPTY ? malloc(TALUS_SHARE_BYTES) : NULL;
    if (code && tl_share_scene(page->world, scene, (size_t)size, code, TALUS_SHARE_BYTES, NULL) ==
                    TALUS_OK) {
        page_wrap(page, "<p><a class=\"try\" href=\"", page->play, "#material=");
        page_text(page, slug);
        page_wrap(page, "&amp;", code, "\">Try this material</a></p>\n");
    }
    free(code);
}

static void write_body(Page *page) {
    const Material *own = &page->pack->materials[page->material];
    page_fill(page, "material",
              (const Slot[]){{"swatch", .write = write_swatch},
                             {"group", .text = group_of(page->pack, page->material)},
                             {"name", .text = own->name},
                             {"slug", .text = own->slug},
                             {"description", .text = own->description},
                             {"trial", .write = write_trial},
                             {"tags", .write = write_tag_links},
                             {"clips", .write = write_clips},
                             {"doings", .write = write_doings},
                             {"figures", .write = write_figures},
                             {"neighbourhood", .write = write_neighbourhood},
                             {0}});
}

void write_material(Page *page) {
    page_frame(page, page->pack->materials[page->material].name, write_body);
}
