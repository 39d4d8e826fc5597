/* The 2D renderer. Claims are about which of two things is brighter, rougher or redder, with room
 * to spare, so that they hold on any driver. */
#include "flat.h"

#include <stdio.h>

/* Matter that keeps still and keeps its heat, so that a test decides what changes. */
static const char PACK[] =
    "extends: standard\nmaterials:\n"
    "  slate: {movement: static, color: '#808080', grain: 0, gloss: 0, conductance: 0}\n"
    "  chalk: {like: slate, color: '#ffffff'}\n"
    "  beacon: {like: slate, color: '#ffd090', emissive: 1}\n"
    "  peak: {like: slate, color: '#505050', cap: '#ffffff'}\n"
    "  pane: {like: slate, color: '#ffffff30'}\n"
    "  grit: {movement: powder, color: '#909090', grain: 1, density: 1600}\n"
    "  melt: {movement: liquid, color: '#ff7414', texture: crusted, emissive: 0.9, grain: 0,\n"
    "         density: 2500, conductance: 0, temperature: 1400}\n"
    "  flare: {movement: gas, color: '#ff8a24', emissive: 1, grain: 0, density: 0.3, lifetime: 1}\n"
    "  cinder: {like: slate, color: '#c09060', conductance: 0.001,\n"
    "           burns: {at: 100, flame: smoke, seconds: 1, temperature: 200}}\n"
    "  grainy: {like: slate, texture: grainy}\n"
    "  craggy: {like: slate, texture: craggy}\n"
    "  layered: {like: slate, texture: layered}\n"
    "  fibrous: {like: slate, texture: fibrous}\n"
    "  leafy_slate: {like: slate, texture: leafy}\n"
    "  masonry: {like: slate, texture: masonry}\n"
    "  brushed: {like: slate, texture: brushed}\n"
    "  faceted: {like: slate, texture: faceted}\n";

void stage_flat(const char *drawing) {
    char text[1024];
    snprintf(text, sizeof text, "size: [80, 60]\npack: extra.yaml\ndraw:\n%s", drawing);
    stage_pack(PACK);
    stage_scene(text);
    stage_aim(AT(40, 30, 0.5f), 0, 0, 60);
    stage_set("particles=off");
}

int main(void) {
    darkroom_open(NULL);
    int failures = test_light() + test_matter() + test_settings() + test_upkeep();
    return darkroom_close(NULL) || failures > 0;
}
