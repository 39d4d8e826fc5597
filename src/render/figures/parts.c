#include "render/figures/parts.h"

/* clang-format off */
const uint8_t COAT_COLORS[COAT_COUNT][4] = {
    [COAT_TROUSERS] = {66, 84, 132},  [COAT_SKIN] = {240, 184, 146},  [COAT_HAIR] = {104, 64, 40},
    [COAT_BLACK] = {30, 28, 36},      [COAT_TAN] = {158, 106, 58},    [COAT_GREY] = {186, 196, 208},
    [COAT_DARK] = {88, 96, 110},      [COAT_RED] = {204, 62, 46},     [COAT_CREAM] = {255, 238, 176},
    [COAT_AMBER] = {255, 132, 30},    [COAT_CYAN] = {70, 214, 255},
};

/* From the hips. */
const Part TORSO_PARTS[] = {
    {COAT_SUIT,     {0, 5, 0},           {4.6f, 6.4f, 6.4f}},
    {COAT_TROUSERS, {0, 0.6f, 0},        {4.4f, 2.4f, 6.2f}},
    {COAT_HAIR,     {0, 1.9f, 0},        {4.9f, 1, 6.7f}},
    {COAT_GREY,     {-3.5f, 4.8f, 0},    {2.6f, 5.6f, 5.2f}},
    {COAT_RED,      {-3.5f, 6.2f, 0},    {2.8f, 1, 5.4f}},
    {COAT_DARK,     {-3.6f, 1.5f, 0},    {1.8f, 1, 4.2f}},
    {0},
};

/* From the neck. */
const Part HEAD_PARTS[] = {
    {COAT_SKIN,  {0.2f, 3, 0},         {6.6f, 6, 6.8f}},
    {COAT_HAIR,  {-2.1f, 3.7f, 0},     {2.6f, 4, 7.1f}},
    {COAT_BLACK, {3.3f, 3.3f, 1.7f},   {0.6f, 1.8f, 1.1f}},
    {COAT_BLACK, {3.3f, 3.3f, -1.7f},  {0.6f, 1.8f, 1.1f}},
    {COAT_RED,   {3.3f, 1.2f, 0},      {0.5f, 0.5f, 1.8f}},
    {COAT_SUIT,  {0.6f, 5.6f, 0},      {8.8f, 0.8f, 7.9f}},
    {COAT_SUIT,  {0.1f, 7, 0},         {7, 2, 7.1f}},
    {COAT_SUIT,  {0.1f, 8.4f, 0},      {5, 0.8f, 5}},
    {COAT_CREAM, {3.9f, 7.1f, 0},      {1.1f, 1.6f, 2}},
    {0},
};

/* These two hang from the shoulder and the hip. */
const Part ARM_PARTS[] = {
    {COAT_SUIT, {0, -1.7f, 0}, {2.3f, 5, 2.1f}},
    {COAT_SKIN, {0, -5.2f, 0}, {2, 2, 1.9f}},
    {0},
};
const Part LEG_PARTS[] = {
    {COAT_TROUSERS, {0, -2.5f, 0},    {2.8f, 5.4f, 2.7f}},
    {COAT_HAIR,     {0.5f, -6, 0},    {4, 2, 2.9f}},
    {0},
};

/* In the first person, from the hand up. */
const Part OWN_ARM_PARTS[] = {
    {COAT_SKIN, {0, 0.4f, 0}, {1.9f, 2.6f, 1.8f}},
    {COAT_SUIT, {0, 6, 0},    {2.3f, 8.6f, 2.2f}},
    {0},
};

/* From the jetpack's nozzle. */
const Part JET_PARTS[] = {
    {COAT_CREAM, {0, -1, 0},    {1.9f, 2, 3.6f}},
    {COAT_AMBER, {0, -3.6f, 0}, {2.4f, 3.2f, 3.2f}},
    {COAT_AMBER, {0, -6.4f, 0}, {1.3f, 2.6f, 1.8f}},
    {0},
};

/* From a muzzle. */
const Part FLASH_PARTS[] = {
    {COAT_CREAM, {2, 0, 0},    {4, 1.3f, 1.3f}},
    {COAT_AMBER, {1.6f, 0, 0}, {1, 4.2f, 0.8f}},
    {COAT_AMBER, {1.6f, 0, 0}, {1, 0.8f, 4.2f}},
    {COAT_AMBER, {4.8f, 0, 0}, {2, 0.7f, 0.7f}},
    {0},
};
const Part BEAM_PARTS[] = {{COAT_CYAN, {0.5f, 0, 0}, {1, 0.45f, 0.45f}}, {0}};
const Part SPARK_PARTS[] = {{COAT_CYAN, {0, 0, 0}, {1.8f, 1.8f, 1.8f}}, {0}};

/* Tools are measured from the hand. */
static const Part NO_PARTS[] = {{0}};
static const Part SHOVEL[] = {
    {COAT_TAN,   {2, 0, 0},         {11, 0.8f, 0.8f}},
    {COAT_RED,   {-3.7f, 0, 0},     {0.9f, 0.9f, 2.8f}},
    {COAT_DARK,  {7.2f, 0, 0},      {2.4f, 1.1f, 1.1f}},
    {COAT_GREY,  {9.8f, -0.2f, 0},  {4, 0.4f, 4.6f}},
    {COAT_GREY,  {12.3f, -0.2f, 0}, {1, 0.4f, 3.4f}},
    {COAT_GREY,  {13.2f, -0.2f, 0}, {0.8f, 0.4f, 1.8f}},
    {0},
};
static const Part SHOVEL_LOAD[] = {
    {COAT_LOAD, {10.1f, 0.6f, 0}, {3.8f, 1.2f, 3.8f}},
    {COAT_LOAD, {10, 1.6f, 0},    {2.4f, 1, 2.4f}},
    {0},
};
static const Part BUCKET[] = {
    {COAT_GREY,  {1, -6, 0},        {4, 2, 4}},
    {COAT_GREY,  {1, -3.9f, 0},     {4.7f, 2.2f, 4.7f}},
    {COAT_BLACK, {1, -2.8f, 0},     {4.4f, 0.2f, 4.4f}},
    {COAT_GREY,  {3.5f, -2.5f, 0},  {0.5f, 0.8f, 5.5f}},
    {COAT_GREY,  {-1.5f, -2.5f, 0}, {0.5f, 0.8f, 5.5f}},
    {COAT_GREY,  {1, -2.5f, 2.5f},  {4.5f, 0.8f, 0.5f}},
    {COAT_GREY,  {1, -2.5f, -2.5f}, {4.5f, 0.8f, 0.5f}},
    {COAT_DARK,  {3.5f, -1, 0},     {0.35f, 2.4f, 0.35f}},
    {COAT_DARK,  {-1.5f, -1, 0},    {0.35f, 2.4f, 0.35f}},
    {COAT_DARK,  {1, 0.2f, 0},      {5.35f, 0.4f, 0.4f}},
    {0},
};
static const Part BUCKET_LOAD[] = {{COAT_LOAD, {1, -2.4f, 0}, {4.5f, 0.8f, 4.5f}}, {0}};
static const Part AXE[] = {
    {COAT_TAN,  {3.6f, 0, 0},     {11.6f, 1, 0.8f}},
    {COAT_RED,  {7.6f, -0.4f, 0}, {2.4f, 3.4f, 1.2f}},
    {COAT_RED,  {7.6f, -2.5f, 0}, {3.2f, 1, 0.8f}},
    {COAT_GREY, {7.6f, -3.6f, 0}, {4.2f, 1.2f, 0.45f}},
    {0},
};
static const Part GUN[] = {
    {COAT_TAN,   {0, -0.2f, 0},   {1.5f, 3, 1.1f}},
    {COAT_DARK,  {1.6f, 1.8f, 0}, {5.4f, 1.7f, 1.4f}},
    {COAT_GREY,  {5.8f, 2, 0},    {3.4f, 0.9f, 0.9f}},
    {COAT_BLACK, {2.8f, 0.2f, 0}, {1.1f, 1.8f, 0.9f}},
    {COAT_RED,   {7, 2.7f, 0},    {0.5f, 0.6f, 0.3f}},
    {COAT_BLACK, {-0.5f, 2.8f, 0}, {0.6f, 0.4f, 0.8f}},
    {0},
};
static const Part PHYSGUN[] = {
    {COAT_BLACK, {0, -0.2f, 0},      {1.4f, 2.8f, 1.1f}},
    {COAT_GREY,  {0.8f, 2, 0},       {3.6f, 2.4f, 2.4f}},
    {COAT_CYAN,  {3.9f, 2, 0},       {3.4f, 1.5f, 1.5f}},
    {COAT_DARK,  {3.7f, 2, 0},       {0.5f, 2.3f, 2.3f}},
    {COAT_DARK,  {5.4f, 2, 0},       {0.8f, 2.9f, 2.9f}},
    {COAT_RED,   {7, 3.3f, 0},       {2.6f, 0.5f, 0.5f}},
    {COAT_RED,   {7, 0.9f, 1.2f},    {2.6f, 0.5f, 0.5f}},
    {COAT_RED,   {7, 0.9f, -1.2f},   {2.6f, 0.5f, 0.5f}},
    {0},
};

const ToolModel TOOL_MODELS[TALUS_TOOLS] = {
    [TALUS_TOOL_NONE]    = {.parts = NO_PARTS},
    [TALUS_TOOL_SHOVEL]  = {SHOVEL, SHOVEL_LOAD, .follows = 1, .tilt = 0.15f, .blow = -0.35f, .thrust = 3, .roll = 0.9f,
                            .carried = {7.5f, -6.4f, 6.5f}, .inwards = 0.15f},
    [TALUS_TOOL_BUCKET]  = {BUCKET, BUCKET_LOAD, .follows = 0.15f, .blow = -0.9f, .thrust = 2, .roll = 0.45f,
                            .carried = {12, -3.6f, 10}, .inwards = 0.35f},
    [TALUS_TOOL_AXE]     = {.parts = AXE, .follows = 1, .tilt = 1.05f, .blow = -1.4f, .thrust = 2,
                            .carried = {8.5f, -6.8f, 7.5f}, .inwards = 0.45f},
    [TALUS_TOOL_GUN]     = {.parts = GUN, .follows = 1, .blow = 0.2f, .thrust = -1.2f, .muzzle = {7.5f, 2, 0},
                            .carried = {8, -6.2f, 6}, .inwards = 0.08f},
    [TALUS_TOOL_PHYSGUN] = {.parts = PHYSGUN, .follows = 1, .blow = 0.1f, .thrust = -1.5f, .muzzle = {6, 2, 0},
                            .carried = {8.5f, -6.8f, 6.5f}, .inwards = 0.12f},
};
/* clang-format on */
