/* Playing together, as the sandbox does it:
 *
 *     together.c   each frame's work, the keys, and what a guest may not do
 *     hosting.c    beginning a game, and its invite
 *     joining.c    joining one, and taking the worlds that come
 *
 * The runner serves a host's guests, and plays a guest's world. */
#ifndef TALUS_APP_TOGETHER_TOGETHER_H
#define TALUS_APP_TOGETHER_TOGETHER_H

#include "app/input/bindings.h"
#include "app/together/game.h"
#include "app/ui/field.h"
#include "render/camera.h"
#include "script/script.h"

typedef struct Sandbox Sandbox;

/* Another player's cursor, which glides after what is heard of it. */
typedef struct Glider {
    bool is_shown;
    bool has_been_seen; /* so `at` is where they last were */
    vec3s at;
    float radius;
} Glider;

typedef struct Together {
    Game game;
    TextField name, relay, invite, remark;
    char told_name[FIELD_BYTES]; /* `name`, when it was last acted on */
    Glider gliders[MOST_PLAYERS];
    Secret spent; /* of an invite on the desktop's clipboard, which a paste is not to join */

    Audience wanted;    /* by a host, who may yet have to name a relay */
    bool copies_invite; /* as soon as there is one */

    talus_error failure; /* of the last joining; TALUS_OK if there was none */
    Script *idle_script; /* the player's own, which waits while they are a guest */
    double playing_time; /* when a guest last had the host's world and its connection */
    double moves;        /* that a guest's stroke may yet send */
} Together;

/* together.c */
void together_begin(Sandbox *sandbox);
void together_glide(Sandbox *sandbox, double seconds);     /* in every frame */
void together_update(Sandbox *sandbox);                    /* whenever the runner is in */
bool together_act(Sandbox *sandbox, Action action);        /* false if it has no use for it */
bool together_press(Sandbox *sandbox, const Event *event); /* likewise */
void together_go_to(Sandbox *sandbox, int32_t player);
void together_end(Sandbox *sandbox); /* the player goes on alone, in this world */

bool together_is_guest(const Sandbox *sandbox);

/* Why the player may not do that, or NULL if they may. */
const char *together_forbids(const Sandbox *sandbox, Action action);
bool together_refuses(Sandbox *sandbox, Action action); /* and says so */

/* A mouse can report more moves than a host takes. The next that is sent covers those before. */
bool together_takes_move(Sandbox *sandbox);

/* hosting.c */
void hosting_begin(Sandbox *sandbox, Audience audience);  /* in place of any game */
void hosting_choose(Sandbox *sandbox, Audience audience); /* it may first ask for a relay */
bool hosting_may_move(const Sandbox *sandbox);            /* with no guest to lose by it */
void hosting_update(Sandbox *sandbox);
void hosting_copy_invite(Sandbox *sandbox);
void hosting_renew_invite(Sandbox *sandbox);
void hosting_kick(Sandbox *sandbox, int32_t player);
void hosting_set_spectator(Sandbox *sandbox, int32_t player, bool is_spectator);

/* joining.c */
void joining_begin(Sandbox *sandbox, const char *invite);
void joining_update(Sandbox *sandbox);

/* Joins the game whose invite has been copied. False if there is none, or if the paste is more
 * likely meant for cells and does not `insist`. */
bool joining_paste(Sandbox *sandbox, bool insists);
void joining_pass_over(Sandbox *sandbox); /* any that has been: cells have been copied since */

#endif
