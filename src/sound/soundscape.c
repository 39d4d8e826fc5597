#include "sound/soundscape.h"

#include "base/describe.h"
#include "base/mix.h"

#include <math.h>

static const float MEMORY_SECONDS = 0.12f; /* of a texture */
static const float BLAST_MEMORY_SECONDS = 0.06f, BLAST_SOUNDING_SECONDS = 0.25f;
static const float BLAST_GROWTH = 2.5f; /* of power, before a growing blast is heard again */
static const float STRIKES_A_SECOND = 24;
static const float LOUD_SPEED = 400; /* cells a second */
static const float PITCH_SPREAD = 0.08f;
static const float FEWEST_EVENTS = 0.05f;

/* Events a second at which each texture has half its greatest power. */
static const float HALF_RATES[WORLD_TEXTURES] = {
    [SOUND_SIFTING] = 1500, [SOUND_POURING] = 1500, [SOUND_FIRE] = 2000,
    [SOUND_BOILING] = 300,  [SOUND_FIZZING] = 600,  [SOUND_CRUMBLING] = 400};

static float chance(Soundscape *scape) {
    return (float)(tl_mix(0, ++scape->dice) >> 8) / (1 << 24);
}

void soundscape_play(Soundscape *scape, Cue cue) {
    cue.pitch *= 1 + PITCH_SPREAD * (chance(scape) - 0.5f);
    cue_play(&cue, scape->mixer);
}

static float loudness(const Cue *cue) {
    return cue->gain * cue->placing.gain;
}

/* Keeps the loudest first. */
static void offer_strike(Soundscape *scape, Cue cue, float gain, Placing placing) {
    cue.gain *= gain;
    cue.placing = placing;
    for (int index = 0; index < MOST_STRIKES; index++) {
        if (loudness(&cue) > loudness(&scape->strikes[index])) {
            const Cue quieter = scape->strikes[index];
            scape->strikes[index] = cue;
            cue = quieter;
        }
    }
}

static void hear_pour(Soundscape *scape, const talus_world *world, const talus_event *event,
                      float count, Placing placing) {
    const Cue cue = cue_of_material(world, event->was[0], 1);
    if (cue.gain > 0) {
        crowds_add(scape->textures[cue.sound == SOUND_PLOP ? SOUND_POURING : SOUND_SIFTING], count,
                   placing, cue.pitch);
    }
}

/* A spray is heard as pouring, so loose matter strikes only faintly. */
static void hear_impact(Soundscape *scape, const talus_world *world, const talus_event *event,
                        float count, Placing placing) {
    const talus_material_info missile = describe_material(world, event->was[0]);
    if (missile.movement >= TALUS_GAS) {
        return;
    }
    hear_pour(scape, world, event, count, placing);
    const float force = fminf(event->speed / LOUD_SPEED / 2, 1);
    const bool is_drop = missile.movement == TALUS_LIQUID;
    offer_strike(scape, cue_of_material(world, event->was[is_drop ? 0 : 1], 1),
                 force * force * (is_drop ? 0.4f : 1), placing);
}

static void hear_contact(Soundscape *scape, const talus_world *world, const talus_event *event,
                         Placing placing) {
    talus_body_info body = {.struct_size = sizeof body};
    talus_world_body(world, talus_body_find(world, event->bodies[0]), &body, NULL);
    const float cells = fmaxf((float)body.cells, 1);
    offer_strike(scape, cue_of_material(world, event->was[0], cells),
                 fminf(event->speed / LOUD_SPEED * powf(cells, 0.3f), 2), placing);
}

/* Liquid that turns to gas hisses, and so does liquid that sets, faintly. Melting and condensing
 * are silent, as are rules that only make things grow. */
static void hear_change(Soundscape *scape, const talus_world *world, const talus_event *event,
                        float count, Placing placing) {
    for (int part = 0; part < 2; part++) {
        if (event->was[part] <= TALUS_EMPTY || event->became[part] == event->was[part]) {
            continue;
        }
        const talus_movement was = describe_material(world, event->was[part]).movement;
        const talus_movement now = describe_material(world, event->became[part]).movement;
        const bool is_gone = event->became[part] == TALUS_EMPTY;
        if (was >= TALUS_GAS) {
            continue;
        }
        if (was == TALUS_LIQUID && now == TALUS_GAS && !is_gone) {
            crowds_add(scape->textures[SOUND_BOILING], count, placing, 1);
        } else if (event->kind == TALUS_EVENT_REACTION && (is_gone || now >= TALUS_LIQUID)) {
            crowds_add(scape->textures[SOUND_FIZZING], count, placing, 1);
        } else if (event->kind == TALUS_EVENT_PHASE && was == TALUS_LIQUID && now < TALUS_LIQUID) {
            crowds_add(scape->textures[SOUND_FIZZING], count / 8, placing, 0.5f);
        }
    }
}

static void hear_break(Soundscape *scape, const talus_world *world, const talus_event *event,
                       float count, Placing placing) {
    const Cue struck = cue_of_material(world, event->was[0], 1);
    Cue crack = cue_of(SOUND_CRACK, 1, placing);
    crack.pitch = struck.sound == SOUND_RING ? struck.pitch : struck.pitch / 2;
    crowds_add(scape->textures[SOUND_CRUMBLING], count, placing, crack.pitch);
    offer_strike(scape, crack, 0.7f, placing);
}

void soundscape_hear(Soundscape *scape, const talus_world *world, const talus_event *event,
                     float count) {
    const int32_t *cell = event->cell;
    const Placing placing =
        ear_place(&scape->ear, (double[3]){cell[0] + 0.5, cell[1] + 0.5, cell[2] + 0.5});
    switch (event->kind) {
    case TALUS_EVENT_REACTION:
    case TALUS_EVENT_PHASE:
        hear_change(scape, world, event, count, placing);
        break;
    case TALUS_EVENT_BURN:
        crowds_add(scape->textures[SOUND_FIRE], count, placing, 1);
        break;
    case TALUS_EVENT_EXPLOSION:
        crowds_add(scape->blasts, count * fmaxf(event->amount, 1), placing, 1);
        break;
    case TALUS_EVENT_BREAK:
        hear_break(scape, world, event, count, placing);
        break;
    case TALUS_EVENT_CONTACT:
        hear_contact(scape, world, event, placing);
        break;
    case TALUS_EVENT_IMPACT:
        hear_impact(scape, world, event, count, placing);
        break;
    case TALUS_EVENT_POUR:
        hear_pour(scape, world, event, count * event->amount, placing);
        break;
    default:
        deeds_hear(scape, world, event, placing);
    }
}

/* A steady rate gives the same sound however long a frame is. */
static void play_texture(Soundscape *scape, Sound sound, uint32_t sector, float seconds) {
    Crowd *crowd = &scape->textures[sound][sector];
    const float kept = expf(-seconds / MEMORY_SECONDS);
    if (crowd->power > 0) {
        const float count = crowd_count(crowd), rate = count * (1 - kept) / seconds;
        const float fullness = rate / (rate + HALF_RATES[sound]);
        const bool ends = count < FEWEST_EVENTS;
        Cue cue = cue_of(sound, ends ? 1e-6f : powf(fullness, 0.4f), crowd_placing(crowd));
        cue.pitch = crowd->pitch / crowd->power;
        cue.density = (0.15f + 0.85f * sqrtf(fullness)) * fminf(cue.pitch, 1);
        cue.part = sector;
        cue_play(&cue, scape->mixer);
        crowd_fade(crowd, ends ? 0 : kept);
    }
}

/* A charge goes off over several frames. It is heard at once, and again whenever it has outgrown
 * what is sounding. */
static void play_blast(Soundscape *scape, int sector, float seconds) {
    Crowd *crowd = &scape->blasts[sector];
    float *heard = &scape->blasts_heard[sector];
    if (crowd->power > BLAST_GROWTH * *heard) {
        const float count = crowd_count(crowd);
        const float size = fminf(log10f(1 + count) / 3, 1.2f); /* 1 for a thousand cells */
        Cue cue =
            cue_of(SOUND_BLAST, fminf(count, 1) * 0.15f + 2 * size * size, crowd_placing(crowd));
        cue.pitch = exp2f(1.2f - 1.6f * size);
        cue.length = 0.2f + 1.3f * size;
        soundscape_play(scape, cue);
        *heard = crowd->power;
    }
    crowd_fade(crowd, expf(-seconds / BLAST_MEMORY_SECONDS));
    *heard = crowd->power > 0 ? *heard * expf(-seconds / BLAST_SOUNDING_SECONDS) : 0;
}

/* They are scattered over a frame's time, or a hail would buzz at the frames' rate. */
static void play_strikes(Soundscape *scape, float seconds) {
    scape->strikes_owed = fmaxf(scape->strikes_owed - seconds * STRIKES_A_SECOND, 0);
    for (int index = 0; index < MOST_STRIKES; index++) {
        Cue *cue = &scape->strikes[index];
        if (cue->gain > 0 && scape->strikes_owed < MOST_STRIKES) {
            cue->delay = scape->strikes_owed > 0 ? chance(scape) / STRIKES_A_SECOND : 0;
            soundscape_play(scape, *cue);
            scape->strikes_owed++;
        }
        *cue = (Cue){0};
    }
}

void soundscape_advance(Soundscape *scape, const talus_world *world, float seconds) {
    if (seconds <= 0) {
        return;
    }
    mixer_muffle(scape->mixer, scape->ear.is_under);
    for (int sector = 0; sector < SECTORS; sector++) {
        play_blast(scape, sector, seconds);
        for (int sound = 0; sound < WORLD_TEXTURES; sound++) {
            play_texture(scape, (Sound)sound, (uint32_t)sector, seconds);
        }
    }
    play_strikes(scape, seconds);
    deeds_sustain(scape, world);
}
