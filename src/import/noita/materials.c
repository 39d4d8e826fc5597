/* A Noita material as an entry of a pack. What it inherits from the mod's own materials is written
 * out, because `like` would also bring their reactions. Noita has no units, so the scales are ours:
 * its water, of density 4, gets ours. */
#include "import/noita/cast.h"

#include "base/describe.h"
#include "materials/pack.h"
#include "text/encoding.h"
#include "text/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LABEL = 128, FRAMES_PER_SECOND = 60, LONGEST_LIFE_SECONDS = 900 };
static const double KILOGRAMS_PER_DENSITY = 250;
static const double FUEL_PER_SECOND = 100;

static double number_of(const Role *role, const char *name, double otherwise) {
    return tl_number_or(tl_role_attribute(role, name), otherwise);
}

static Phrase within(double value, double least, double most) {
    return tl_number_phrase(fmin(fmax(round(value * 100) / 100, least), most));
}

/* What stands in for the game's material that it descends from; or NULL. */
static const Role *game_ancestor(const Role *role) {
    while (role && !role->like) {
        role = role->parent;
    }
    return role && strcmp(role->slug.text, "empty") != 0 ? role : NULL;
}

static bool has_type(const Role *role, const char *type) {
    const char *stated = tl_role_attribute(role, "cell_type");
    return stated && tl_name_compare(stated, type) == 0;
}

static talus_movement movement_of(const Role *role, talus_movement inherited) {
    if (has_type(role, "gas") || has_type(role, "fire") ||
        (inherited == TALUS_GAS && !tl_role_attribute(role, "cell_type"))) {
        return TALUS_GAS;
    }
    if (has_type(role, "solid") ||
        number_of(role, "liquid_static", inherited == TALUS_STATIC) != 0) {
        return TALUS_STATIC;
    }
    bool is_granular = inherited == TALUS_POWDER || inherited == TALUS_STATIC;
    return number_of(role, "liquid_sand", is_granular) != 0 ? TALUS_POWDER : TALUS_LIQUID;
}

/* AARRGGBB. Real files have 6, 7 or 9 digits too, of which the last count. 0 if there is none. */
static uint32_t read_color(const char *text) {
    uint32_t argb = 0;
    for (; text && *text != '\0'; text++) {
        argb = tl_hex_digit(*text) < 0 ? argb : argb << 4 | (uint32_t)tl_hex_digit(*text);
    }
    return argb;
}

/* Beside a texture, the colour in Graphics is often a dummy. */
static uint32_t color_of(const Role *role) {
    uint32_t argb = 0;
    for (; role && role->definition && argb == 0; role = role->parent) {
        const Attribute *graphics = role->definition->graphics;
        const char *texture = tl_attribute(graphics, "texture_file");
        uint32_t drawn = read_color(tl_attribute(graphics, "color"));
        uint32_t key = read_color(tl_attribute(role->definition->attributes, "wang_color"));
        argb = drawn == 0 || (texture && texture[0] && key != 0) ? key : drawn;
    }
    return argb;
}

static void write_color(const Role *role, talus_movement movement, const char *otherwise,
                        Draft *pack) {
    enum { FAINTEST = 0x60 };
    uint32_t argb = color_of(role);
    uint32_t alpha = argb >> 24;
    if (argb == 0 && otherwise) {
        tl_draft_add(pack, "    color: \"%s\"\n", otherwise);
    } else if (argb != 0 && (movement < TALUS_LIQUID || alpha == 0 || alpha == UINT8_MAX)) {
        tl_draft_add(pack, "    color: \"#%06x\"\n", argb & 0xffffff);
    } else if (argb != 0) {
        tl_draft_add(pack, "    color: \"#%06x%02x\"\n", argb & 0xffffff,
                     alpha < FAINTEST ? FAINTEST : alpha);
    }
}

/* One that begins with $ is a key into the game's translations. */
static void write_label(const Role *role, Draft *pack) {
    const char *label = tl_attribute(role->definition->attributes, "ui_name");
    if (!label || !label[0] || label[0] == '$' || strlen(label) > LONGEST_LABEL ||
        !tl_is_one_line(label, strlen(label))) {
        return;
    }
    tl_draft_add(pack, "    name: \"");
    for (; *label != '\0'; label++) {
        tl_draft_add(pack, "%s%c", strchr("\"\\", *label) ? "\\" : "", *label);
    }
    tl_draft_add(pack, "\"\n");
}

static void write_burning(const Role *role, bool inherits, Draft *pack) {
    double burns = number_of(role, "burnable", -1);
    if (burns > 0) {
        double fuel = number_of(role, "fire_hp", 0);
        /* Its scale is 10 for oil and 94 for coal. */
        tl_draft_add(
            pack, "    burns: {at: %s, flame: fire, seconds: %s}\n",
            within(150 + 3 * number_of(role, "autoignition_temperature", 100), 100, 800).text,
            within(fuel < 0 ? INFINITY : fuel / FUEL_PER_SECOND, 0.1, 3600).text);
    } else if (burns == 0 && inherits) {
        tl_draft_add(pack, "    burns: never\n");
    }
}

static void write_quantities(const Role *role, talus_movement movement, bool inherits,
                             Draft *pack) {
    double density = number_of(role, "density", inherits ? 0 : 1);
    if (density > 0 && movement != TALUS_GAS) {
        tl_draft_add(pack, "    density: %s\n",
                     within(density * KILOGRAMS_PER_DENSITY, 10, 100000).text);
    }
    if (movement == TALUS_LIQUID && number_of(role, "liquid_slime", 0) != 0) {
        tl_draft_add(pack, "    viscosity: 0.7\n");
    }
    double glow = number_of(role, "gfx_glow", 0);
    if (glow > 0) {
        tl_draft_add(pack, "    emissive: %s\n", within(glow / UINT8_MAX, 0.01, 1).text);
    }
    double frames = number_of(role, "lifetime", -1);
    if (frames > 0 || (frames == 0 && inherits)) {
        tl_draft_add(
            pack, "    lifetime: %s\n",
            within(frames / FRAMES_PER_SECOND, frames > 0 ? 0.02 : 0, LONGEST_LIFE_SECONDS).text);
    }
}

static void write_tags(const Cast *cast, const Role *role, Draft *pack) {
    int count = 0;
    for (int32_t tag = 0; tag < cast->tag_count; tag++) {
        if (tl_role_has_tag(role, tag)) {
            tl_draft_add(pack, "%stag_%s", count++ ? ", " : "    tags: [", cast->tags[tag].text);
        }
    }
    tl_draft_add(pack, "%s", count ? "]\n" : "");
}

static talus_movement movement_like(const Cast *cast, const char *slug) {
    const talus_world *world = cast->job->world;
    return describe_material(world, talus_material_find(world, slug)).movement;
}

static void write_definition(const Cast *cast, const Role *role, Draft *pack) {
    const Role *ancestor = game_ancestor(role);
    const char *like = ancestor ? ancestor->like : NULL;
    talus_movement movement = movement_of(role, like ? movement_like(cast, like) : TALUS_LIQUID);
    like = has_type(role, "fire") ? "fire" : like;
    like = like && movement_like(cast, like) == movement ? like : NULL;
    write_label(role, pack);
    tl_draft_add(pack, "    group: Noita\n    %s: %s\n", like ? "like" : "movement",
                 like ? like : tl_movement_names[movement]);
    const char *inherited = ancestor ? ancestor->color : NULL;
    write_color(role, movement, inherited || like ? inherited : "#a0a0a0", pack);
    write_quantities(role, movement, like != NULL, pack);
    write_burning(role, like != NULL, pack);
    write_tags(cast, role, pack);
}

void tl_write_role(const Cast *cast, const Role *role, Draft *pack) {
    if (role->is_standard && !role->rules.text) {
        return;
    }
    tl_draft_add(pack, "  %s:\n", role->slug.text);
    if (role->definition) {
        write_definition(cast, role, pack);
    } else if (!role->is_standard) {
        tl_draft_add(pack,
                     "    description: Stands in for the game's own material.\n"
                     "    group: Noita\n    like: %s\n",
                     role->like);
        write_color(role, TALUS_LIQUID, role->color, pack);
    }
    if (role->rules.text) {
        tl_draft_add(pack, "    reactions:\n%s", role->rules.text);
    }
    pack->has_failed |= role->rules.has_failed;
}
