#include "guide/demo.h"

#include "base/mix.h"
#include "guide/director.h"
#include "world/create.h"

#include <stdlib.h>
#include <string.h>

_Static_assert((int)DEMO_WIDTH == SET_WIDTH && (int)DEMO_HEIGHT == SET_HEIGHT, "it shows a set");

struct Demo {
    Pack *pack;
    talus_world *world; /* NULL until the first casting, as is the atlas */
    Atlas atlas;
    Scene scenes[MOST_CLIPS];
    int scene_count, playing;
    uint64_t step;                      /* of that scene */
    Caption facts[MOST_DEMO_FACTS + 1]; /* the last takes all that are not kept */
    int fact_count;
};

Demo *demo_create(const talus_world *world) {
    Demo *demo = calloc(1, sizeof *demo);
    if (demo) {
        demo->pack = tl_pack_share((Pack *)tl_world_pack(world));
    }
    return demo;
}

void demo_destroy(Demo *demo) {
    if (demo) {
        atlas_release(&demo->atlas);
        talus_world_destroy(demo->world);
        tl_pack_destroy(demo->pack);
        free(demo);
    }
}

bool demo_suits(const Demo *demo, const talus_world *world) {
    return demo->pack == tl_world_pack(world);
}

static Prose *next_fact(Demo *demo, Prose *prose) {
    Caption *fact = &demo->facts[tl_min(demo->fact_count++, MOST_DEMO_FACTS)];
    *prose = tl_prose(demo->pack, fact->text, sizeof fact->text);
    return prose;
}

static void gather_facts(Demo *demo, talus_material material) {
    const Material *own = &demo->pack->materials[material];
    Prose prose;
    demo->fact_count = 0;
    for (BuiltInChange change = 0; change < BUILT_IN_CHANGES; change++) {
        if (tl_has_change(own, change)) {
            tl_say_change(next_fact(demo, &prose), material, change);
        }
    }
    for (size_t i = 0; i < own->reactions.count; i++) {
        tl_say_rule(next_fact(demo, &prose), material, &own->reactions.items[i]);
    }
    for (int32_t listed = 0; listed < demo->atlas.listed_count; listed++) {
        talus_material owner = demo->atlas.listed[listed];
        Reactions rules = demo->pack->materials[owner].reactions;
        for (size_t i = 0; owner != material && i < rules.count; i++) {
            SelectorId with = rules.items[i].with;
            if (atlas_aim(&demo->atlas, with, material) >= AIM_TAGGED &&
                !selector_asks_origin(&demo->pack->selectors[with])) {
                tl_say_rule_as(next_fact(demo, &prose), owner, &rules.items[i], ROLE_PARTNER,
                               material);
            }
        }
    }
}

static talus_status keep(void *context, const Scene *scene, const Take *take, talus_error *error) {
    (void)take;
    (void)error;
    Demo *demo = context;
    demo->scenes[demo->scene_count++] = *scene;
    return TALUS_OK;
}

static void begin_scene(Demo *demo, int index) {
    demo->playing = index % demo->scene_count;
    demo->step = 0;
    shoot_dress(demo->world, &demo->scenes[demo->playing].set, NULL);
}

static bool set_up(Demo *demo) {
    atlas_release(&demo->atlas);
    if (atlas_create(&demo->atlas, demo->pack)) {
        demo->world = set_world(tl_pack_share(demo->pack), NULL);
    }
    return demo->world != NULL;
}

bool demo_cast(Demo *demo, talus_material material) {
    demo->scene_count = 0;
    if (material <= TALUS_EMPTY || material >= demo->pack->material_count ||
        !(demo->world || set_up(demo)) ||
        direct_scenes(demo->world, &demo->atlas, material, keep, demo, NULL) != TALUS_OK) {
        return false;
    }
    gather_facts(demo, material);
    begin_scene(demo, 0);
    return true;
}

void demo_play(Demo *demo, uint64_t steps) {
    const Set *set = &demo->scenes[demo->playing].set;
    const uint64_t speed = (uint64_t)set->speed;
    shoot_play(demo->world, set, demo->step, steps * speed, NULL);
    demo->step += steps * speed;
    if (demo->step >= speed * SET_SECONDS * TALUS_STEPS_PER_SECOND) {
        begin_scene(demo, demo->playing + 1);
    }
}

void demo_draw(const Demo *demo, int scale, uint8_t *rgba) {
    SetPicture picture = {0};
    shoot_picture(demo->world, &demo->scenes[demo->playing].set, picture, NULL);
    for (int y = 0; y < SET_HEIGHT * scale; y++) {
        for (int x = 0; x < SET_WIDTH * scale; x++, rgba += 4) {
            memcpy(rgba, picture[y / scale][x / scale], 3);
            rgba[3] = UINT8_MAX;
        }
    }
}

const char *demo_caption(const Demo *demo) {
    return demo->scenes[demo->playing].caption.text;
}

const char *demo_fact(const Demo *demo, int index) {
    return index < tl_min(demo->fact_count, MOST_DEMO_FACTS) ? demo->facts[index].text : NULL;
}

int demo_fact_count(const Demo *demo) {
    return demo->fact_count;
}
