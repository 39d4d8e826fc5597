#include "app/settings/habits.h"

#include "render/camera.h"

#include <stdlib.h>

#define WORDS(...) .words = ((const char *const[]){__VA_ARGS__, NULL})

const HabitInfo HABITS[HABIT_COUNT] = {
    [HABIT_GRAVITY] = {"gravity", "Gravity", "Which way things fall; radial is to the middle",
                       WORDS("scene", "down", "off", "radial")},
    [HABIT_AIR] = {"air", "Air", "Whether it has pressure and wind, or keeps them as they are",
                   WORDS("scene", "on", "pressure-off", "velocity-off", "off", "frozen")},
    [HABIT_AMBIENT_HEAT] = {"ambient_heat", "Ambient heat",
                            "Off, air stays at room temperature and cools nothing",
                            WORDS("scene", "on", "off")},
    [HABIT_EDGES] = {"edges", "Edges",
                     "What leaves is stopped, is gone, or returns on the far side",
                     WORDS("scene", "solid", "void", "loop")},
    [HABIT_KEEP_MODES] = {"keep_modes", "Use these in every map",
                          "The modes that you set; a save always has its own", .usual = 0},
    [HABIT_FRAME_LIMIT] = {"frame_limit", "Frames a second",
                           "Fewer use less power; the world keeps its speed",
                           WORDS("display", "60", "30")},
    [HABIT_REWIND_MEMORY] = {"rewind_memory", "Memory for rewind and undo",
                             "More reaches further back", .usual = 256, .least = 32, .most = 2048,
                             .step = 32, .unit = "MiB"},
    [HABIT_AUTOSAVE] = {"autosave", "Autosave every",
                        "A world that you have changed, and also as you leave it", .usual = 30,
                        .most = 300, .step = 10, .unit = "s"},
    [HABIT_BACKGROUND_PAUSE] = {"background_pause", "Wait in the background",
                                "The world stands still while another window is in use",
                                .usual = 0},
    [HABIT_RIGHT_DRAG] = {"right_drag", "Right-drag in 3D",
                          "Turns your head, or swings you round the world", WORDS("look", "orbit")},
    [HABIT_LOOK_SPEED] = {"look_speed", "Turning speed", "Of looking and orbiting", .usual = 1,
                          .least = 0.2f, .most = 3, .step = 0.1f},
    [HABIT_FLY_SPEED] = {"fly_speed", "Flying speed", "Or scroll while you hold the right button",
                         .usual = 1, .least = 0.1f, .most = 5, .step = 0.1f},
    [HABIT_INVERT_LOOK] = {"invert_look", "Invert up and down", "In looking and orbiting",
                           .usual = 0},
    [HABIT_INVERT_ZOOM] = {"invert_zoom", "Invert zooming", "Scrolling towards you zooms in",
                           .usual = 0},
    [HABIT_STICK_SPEED] = {"stick_speed", "Gamepad cursor speed",
                           "With the stick pushed all the way", .usual = 1, .least = 0.2f,
                           .most = 3, .step = 0.1f},
    [HABIT_DEAD_ZONE] = {"dead_zone", "Gamepad dead zone", "Raise it if the cursor drifts",
                         .usual = 0.15f, .most = 0.5f, .step = 0.05f},
    [HABIT_FIELD_OF_VIEW] = {"field_of_view", "Field of view on foot",
                             "From the bottom of the picture to its top", .usual = USUAL_FIELD,
                             .least = NARROWEST_FIELD, .most = WIDEST_FIELD, .step = 2,
                             .unit = "degrees"},
    [HABIT_THIRD_PERSON] = {"third_person", "Third person",
                            "On foot in 3D, you see yourself from behind", .usual = 0},
    [HABIT_SHAKE] = {"shake", "Camera kick and shake", "From shots, blasts and hard landings",
                     .usual = 1},
    [HABIT_VOLUME] = {"volume", "Volume", "Of all that the world sounds", .usual = 0.8f, .most = 1,
                      .step = 0.05f},
    [HABIT_MUTE] = {"mute", "Mute", "No sound, whatever the volume", .usual = 0},
    [HABIT_SIZE] = {"size", "Size of the interface", "As far as the window has room", .usual = 1,
                    WORDS("85%", "100%", "125%", "150%", "200%")},
    [HABIT_UNIT] = {"temperature", "Temperature", "The unit in which it is shown and typed",
                    WORDS("celsius", "kelvin", "fahrenheit")},
    [HABIT_HIGH_CONTRAST] = {"high_contrast", "High contrast", "Brighter text and lines, on black",
                             .usual = 0},
    [HABIT_REDUCED_MOTION] = {"reduced_motion", "Reduced motion",
                              "The camera jumps and never glides, and tiles do not play",
                              .usual = 0},
    [HABIT_LATCH] = {"latch", "Draw without holding",
                     "One click begins a stroke, and the next ends it", .usual = 0},
    [HABIT_CURSOR_TAG] = {"cursor_tag", "Readings at the cursor",
                          "Material, temperature and pressure", .usual = 1},
    [HABIT_PREVIEWS] = {"previews", "Cards for materials",
                        "What a material does, while its tile is pointed at", .usual = 1},
    [HABIT_FAVOURITES] = {.key = "favourites"},
    [HABIT_KEYS] = {.key = "keys"},
    [HABIT_TUNABLES] = {.key = "tunables"},
    [HABIT_NAME] = {.key = "name"},
    [HABIT_RELAY] = {.key = "relay"},
};

void habits_reset(Habits *habits) {
    *habits = (Habits){0};
    for (int habit = 0; habit < HABIT_NUMBERS; habit++) {
        habits->values[habit] = HABITS[habit].usual;
    }
}

/* The number with which the chosen word begins, or 0. */
static int32_t chosen_number(const Habits *habits, Habit habit) {
    return (int32_t)strtol(HABITS[habit].words[(int)habits->values[habit]], NULL, 10);
}

float habits_magnification(const Habits *habits) {
    return (float)chosen_number(habits, HABIT_SIZE) / 100;
}

int32_t habits_frame_rate(const Habits *habits, int32_t display_rate) {
    int32_t limit = chosen_number(habits, HABIT_FRAME_LIMIT);
    return limit > 0 ? tl_min(limit, display_rate) : display_rate;
}
