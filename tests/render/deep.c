#include "deep.h"

#include <stdio.h>

static const char PACK[] = "extends: standard\n"
                           "materials:\n"
                           "  chalk: {movement: static, color: '#c8c8c8', grain: 0, gloss: 0}\n"
                           "  putty: {like: chalk, surface: smooth}\n"
                           "  ruddle: {like: chalk, color: '#e01010'}\n"
                           "  ruby: {like: chalk, color: '#ff1010fc', gloss: 1, haze: 0}\n"
                           "  lens: {like: putty, color: '#ffffff10', gloss: 1, haze: 0}\n"
                           "  chrome: {like: chalk, gloss: 1, metallic: 1}\n"
                           "  beacon: {like: chalk, color: '#ff8020', emissive: 1}\n"
                           "  frosted: {like: chalk, color: '#303060', cap: '#ffffff'}\n"
                           "  grit: {movement: powder, color: '#c0a070', grain: 1}\n"
                           "  murk: {movement: gas, color: '#404040', density: 1.2, wander: 0}\n"
                           "  wisp: {like: murk, color: '#ff8020', emissive: 1, lifetime: 1}\n";

void stage_deep(const char *entries) {
    char scene[2048];
    snprintf(scene, sizeof scene, "size: [48, 32, 48]\npack: extra.yaml\ndraw:\n%s", entries);
    stage_pack(PACK);
    stage_scene(scene);
    stage_set("hour=12 day_minutes=0 bloom=0 flicker=0 adaptation=off particles=off");
    stage_aim(AT(24, 6, 24), 0, 40, 48);
    stage.refinements = 3;
}

int main(void) {
    darkroom_open(NULL);
    int failures =
        test_deep_light() + test_deep_surfaces() + test_deep_media() + test_deep_upkeep();
    return darkroom_close(NULL) || failures > 0;
}
