/* The numbers that C and the shaders share. Every shader begins with this file. */
#ifndef TALUS_RENDER_CODES_H
#define TALUS_RENDER_CODES_H

#define VIEW_REALISTIC 0
#define VIEW_HEAT 1
#define VIEW_PRESSURE 2
#define VIEW_FLOW 3
#define VIEW_XRAY 4
#define VIEW_PLAIN 5
#define VIEW_COUNT 6

#define QUALITY_LOW 0
#define QUALITY_MEDIUM 1
#define QUALITY_HIGH 2
#define QUALITY_ULTRA 3
#define QUALITY_COUNT 4

#define PALETTE_RICH 0
#define PALETTE_CLASSIC 1
#define PALETTE_FLAT 2

#define FILTER_SHARP 0
#define FILTER_NEAREST 1
#define FILTER_LINEAR 2
#define FILTER_MITCHELL 3
#define FILTER_CUBIC 4
#define FILTER_LANCZOS 5

/* Effects that can be switched off. settings.c says what each is. */
#define EFFECT_TONE_MAPPING 0x1
#define EFFECT_BLACKBODY 0x2
#define EFFECT_LIGHTS 0x4
#define EFFECT_TEXTURES 0x8
#define EFFECT_CRUSTS 0x10
#define EFFECT_CAPS 0x20
#define EFFECT_AGEING 0x40
#define EFFECT_SOFT_GAS 0x80
#define EFFECT_ABSORPTION 0x100
#define EFFECT_PARTICLES 0x200
#define EFFECT_SURFACE_LINE 0x400
#define EFFECT_SMOOTHING 0x800
#define EFFECT_ROUNDING 0x1000
#define EFFECT_CARRIED_GRAIN 0x2000
#define EFFECT_REFRACTION 0x4000
#define EFFECT_FRESNEL 0x8000
#define EFFECT_REFLECTIONS 0x10000
#define EFFECT_RIPPLES 0x20000
#define EFFECT_CAUSTICS 0x40000
#define EFFECT_SKY 0x80000
#define EFFECT_SHADOWS 0x100000
#define EFFECT_SOFT_SHADOWS 0x200000
#define EFFECT_TINTED_SHADOWS 0x400000
#define EFFECT_LIGHT_SHADOWS 0x800000
#define EFFECT_PROBES 0x1000000
#define EFFECT_ANTIALIASING 0x2000000
#define EFFECT_ADAPTATION 0x4000000
#define EFFECT_MIST 0x8000000
#define EFFECT_DECORATION 0x10000000
#define EVERY_EFFECT 0x1fffffff

/* What a look is to a ray. */
#define KIND_AIR 0
#define KIND_VOLUME 1
#define KIND_SMOOTH_CLEAR 2
#define KIND_SMOOTH 3
#define KIND_CRISP_CLEAR 4
#define KIND_CRISP 5

/* talus_movement and talus_texture again; looks.c checks that they agree. */
#define MOVES_STATIC 0
#define MOVES_POWDER 1
#define MOVES_LIQUID 2
#define MOVES_GAS 3
#define MOVES_RAY 4

#define TEXTURE_PLAIN 0
#define TEXTURE_GRAINY 1
#define TEXTURE_CRAGGY 2
#define TEXTURE_LAYERED 3
#define TEXTURE_FIBROUS 4
#define TEXTURE_LEAFY 5
#define TEXTURE_MASONRY 6
#define TEXTURE_BRUSHED 7
#define TEXTURE_FACETED 8
#define TEXTURE_CRUSTED 9

/* The rows of the texture of looks, which has a column for each. */
#define LOOK_COLOR 0   /* linear red, green, blue; alpha */
#define LOOK_FINISH 1  /* emissive, grain, gloss, metallic */
#define LOOK_CLASSES 2 /* kind, texture, movement; heaviness, which is 0 to 1 */
#define LOOK_DEPTHS 3  /* haze, refraction, lifetime; a new cell's kelvin */
#define LOOK_CAP 4     /* linear red, green, blue; alpha */
/* That ramp again, for a shader with no sampler to spare. */
#define LOOK_BLACKBODY 5
#define LOOK_ROWS 6

/* The rows of the texture of ramps. The others are numbered as their views. */
#define RAMP_BLACKBODY 0
#define RAMP_ROWS 5
#define RAMP_WIDTH 1024
#define KELVIN_RANGE 4096.0
#define FIRST_GLOW_KELVIN 740

#define MOST_WALKERS 8 /* characters whose lamps and shadows fall on the world */

/* In 3D. */
#define BRICK_SIDE 4 /* cells; the unit of leaping */
#define MOST_LAMPS 32
#define EMISSIVE_LIGHT 2.2 /* that a white surface with `emissive: 1` gives off */

/* The distant land of an endless world: see deep/distance.h. */
#define LAND_LEVELS 4
#define LAND_SIDE 256        /* columns along a level */
#define FINEST_LAND_STRIDE 2 /* cells between them, which doubles at each level */
#define LAND_BLOCK 8         /* columns along the side of what a ray may leap over */
#define LAND_WIDE_BLOCK 32
#define LAND_LOOKS_ROW LAND_SIDE /* of its texture */
#define LAND_CEILINGS_ROW (2 * LAND_SIDE)
#define LAND_REACH 1800.0 /* cells from the camera's target, within which there is always some */

/* What a pixel's ray meets first, and so what its shader must be able to do. */
#define SORT_BACKDROP 0 /* the ground or the sky */
#define SORT_BARE 1     /* opaque matter */
#define SORT_VEILED 2   /* either of those, through gas */
#define SORT_BENT 3     /* something that refracts or mirrors */
#define SORT_COUNT 4
#define SORT_DEPTH(sort) (((sort) + 1.0f) / 8.0f)

#endif
