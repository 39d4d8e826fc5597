/* The sounds of characters. A tool or a foot has its own, over that of the material it met. */
#include "sound/soundscape.h"

#include <math.h>

static const float LOUD_LANDING_STATURES = 12;       /* a second */
static const float FOOT_CELLS = 12, BLADE_CELLS = 4; /* that they set ringing */
static const float MACHINE_LENGTH = 0.4f;            /* so that it stops with the button */
static const Placing IN_THE_HEAD = {1, .cutoff = 20000};

typedef struct Deed {
    Soundscape *scape;
    const talus_world *world;
    const talus_event *event;
    Placing placing;
} Deed;

static void play(const Deed *deed, Sound sound, float gain) {
    soundscape_play(deed->scape, cue_of(sound, gain, deed->placing));
}

static void play_material(const Deed *deed, float gain, float cells, float length) {
    Cue cue = cue_of_material(deed->world, deed->event->was[0], cells);
    cue.gain *= gain;
    cue.length *= length;
    cue.placing = deed->placing;
    soundscape_play(deed->scape, cue);
}

/* In the liquid's own voice. */
static void play_wet(const Deed *deed, Sound sound, float gain) {
    Cue cue = cue_of_material(deed->world, deed->event->was[0], 1);
    cue.sound = sound;
    cue.gain = gain;
    cue.length = sqrtf(cue.length);
    cue.placing = deed->placing;
    soundscape_play(deed->scape, cue);
}

static void hear_tool(const Deed *deed) {
    const talus_event *event = deed->event;
    const bool has_met = event->was[0] > TALUS_EMPTY || event->amount > 0;
    if (event->tool == TALUS_TOOL_PHYSGUN) {
        return; /* it hums instead */
    }
    if (event->tool == TALUS_TOOL_GUN) {
        play(deed, event->amount > 0 ? SOUND_SHOT : SOUND_DRY_FIRE, 1);
    } else if (event->tool == TALUS_TOOL_BUCKET && event->amount > 0) {
        play_wet(deed, SOUND_SCOOP, 1);
    } else if (event->tool == TALUS_TOOL_BUCKET || !has_met) {
        play(deed, SOUND_SWISH, event->tool == TALUS_TOOL_AXE ? 1 : 0.5f);
    } else {
        play(deed, event->tool == TALUS_TOOL_AXE ? SOUND_CHOP : SOUND_BITE, 0.8f);
        play_material(deed, 0.7f, BLADE_CELLS, 1.3f);
        play(deed, SOUND_CRACK, event->tool == TALUS_TOOL_AXE && event->amount > 0 ? 0.4f : 0);
    }
}

static void hear_dump(const Deed *deed) {
    if (deed->event->tool == TALUS_TOOL_PHYSGUN) {
        play(deed, SOUND_FLING, 1);
    } else if (deed->event->amount > 0) {
        play_material(deed, 0.5f, deed->event->amount, 2);
    }
}

static void hear_death(const Deed *deed) {
    Soundscape *scape = deed->scape;
    play(deed, SOUND_DEATH, 1);
    if (deed->event->medals && scape->ear.character != TALUS_NO_CHARACTER &&
        deed->event->characters[1] == scape->ear.character) {
        const Cue chime = cue_of(SOUND_MEDAL, 1, IN_THE_HEAD);
        cue_play(&chime, scape->mixer);
    }
}

/* A tool's event is where it was aimed, which for these two may be far from the hand. */
static Placing place_deed(const Ear *ear, const talus_world *world, const talus_event *event,
                          Placing aimed) {
    talus_character_info info = {.struct_size = sizeof info};
    const bool is_in_hand = event->kind >= TALUS_EVENT_TOOL && event->kind <= TALUS_EVENT_RELOAD &&
                            (event->tool == TALUS_TOOL_GUN || event->tool == TALUS_TOOL_PHYSGUN);
    return is_in_hand && talus_world_character(world, event->characters[0], &info, NULL) == TALUS_OK
               ? ear_place(ear, info.eye)
               : aimed;
}

void deeds_hear(Soundscape *scape, const talus_world *world, const talus_event *event,
                Placing placing) {
    const Deed deed = {scape, world, event, place_deed(&scape->ear, world, event, placing)};
    const float force = fminf(fabsf(event->speed) / scape->ear.stature / LOUD_LANDING_STATURES, 1);
    switch (event->kind) {
    case TALUS_EVENT_STEP:
        play(&deed, SOUND_FOOTFALL, 0.4f + force);
        play_material(&deed, 0.2f + 0.5f * force, FOOT_CELLS, 0.6f);
        break;
    case TALUS_EVENT_JUMP:
        play(&deed, SOUND_JUMP, 1);
        play_material(&deed, 0.15f, FOOT_CELLS, 0.6f);
        break;
    case TALUS_EVENT_SPLASH:
        play_wet(&deed, SOUND_SPLASH, 0.4f + 0.6f * force);
        break;
    case TALUS_EVENT_TOOL:
        hear_tool(&deed);
        break;
    case TALUS_EVENT_DUMP:
        hear_dump(&deed);
        break;
    case TALUS_EVENT_RELOAD:
        play(&deed, event->amount > 0 ? SOUND_RELOAD : SOUND_DRY_FIRE, 1);
        break;
    case TALUS_EVENT_HURT:
        play(&deed, SOUND_HURT, fminf(0.4f + 2 * event->amount, 1.2f));
        break;
    case TALUS_EVENT_DEATH:
        hear_death(&deed);
        break;
    case TALUS_EVENT_SPAWN:
        play(&deed, SOUND_SPAWN, 1);
        break;
    default:
        break;
    }
}

void deeds_sustain(Soundscape *scape, const talus_world *world) {
    talus_character_info info = {.struct_size = sizeof info};
    for (int32_t number = 0; number < TALUS_MAX_CHARACTERS; number++) {
        if (talus_world_character(world, number, &info, NULL) != TALUS_OK ||
            !(info.flags & TALUS_CHARACTER_ALIVE)) {
            continue;
        }
        Cue cue = cue_of(SOUND_JETPACK, 1, ear_place(&scape->ear, info.eye));
        cue.part = (uint32_t)number;
        cue.length = MACHINE_LENGTH;
        if (info.flags & TALUS_CHARACTER_JETTING) {
            cue_play(&cue, scape->mixer);
        }
        if (info.flags & TALUS_CHARACTER_HOLDING) {
            cue.sound = SOUND_BEAM;
            cue_play(&cue, scape->mixer);
        }
    }
}
