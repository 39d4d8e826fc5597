/* Prospector, a whole game in the endless caves: dig 1,000 gold before your lantern dies.
 *
 * A and D walk, Space jumps, swims and flies, the left button drills and the right one throws a
 * charge. Coal feeds the lantern, sulphur and gunpowder make charges, and gems heal. R starts anew.
 *
 *     prospector [SEED [FRAMES]]     With FRAMES, it plays itself for so long, as fast as it can.
 *
 * Talus does the world and the walking; SDL only gives the window and the input. */
#include <SDL.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <talus/game.h>
#include <talus/land.h>

enum { WIDTH = 400, HEIGHT = 225, ZOOM = 3, MARGIN = 96 };
enum {
    GOAL = 1000,
    LIVES = 3,
    FULL_LANTERN = 90 * 60,
    REACH = 22,
    FUSE = 90,
    SULPHUR_A_CHARGE = 40
};

typedef enum Prize { WORTHLESS, GOLD, FUEL, POWDER, GEM } Prize;

static const struct {
    const char *slug;
    Prize prize;
} PRIZES[] = {{"gold_ore", GOLD},  {"coal", FUEL},        {"broken_coal", FUEL}, {"beryl", GEM},
              {"sulphur", POWDER}, {"gunpowder", POWDER}, {"crystal", GEM}};

typedef struct Input {
    float move, aim[2];
    bool jumps, drills, throws;
} Input;

typedef struct Game {
    talus_world *world;
    talus_error error;
    talus_character_info miner;
    Prize prizes[TALUS_MAX_MATERIALS + 1];
    talus_material_info materials[TALUS_MAX_MATERIALS + 1];
    int gold, lantern, powder, strain;
    float shake;
    struct {
        double at[2], speed[2];
        int fuse;
    } charge;
    talus_region view;
    uint16_t seen[HEIGHT][WIDTH]; /* bottom row first, as is the picture */
    uint8_t picture[HEIGHT][WIDTH][4];
} Game;

static void check(const Game *game, bool has_failed) {
    if (has_failed) {
        fprintf(stderr, "prospector: %s\n", game->error.message);
        exit(1);
    }
}

static void submit(Game *game, talus_command command) {
    command.struct_size = sizeof command;
    check(game, talus_world_submit(game->world, &command, &game->error));
}

static void hear(void *context, const talus_event *event) {
    Game *game = context;
    if (event->kind == TALUS_EVENT_EXPLOSION || event->kind == TALUS_EVENT_HURT) {
        game->shake = 3;
    }
}

/* Keeps the land round the miner alive, and reads it. */
static void look(Game *game) {
    check(game, talus_world_character(game->world, 0, &game->miner, &game->error));
    game->shake *= -0.85f;
    const int32_t x = (int32_t)floor(game->miner.eye[0] + game->shake) - WIDTH / 2;
    const int32_t y = (int32_t)floor(game->miner.eye[1]) - HEIGHT / 2;
    submit(game, (talus_command){.kind = TALUS_FOCUS,
                                 .from = {x - MARGIN, y - MARGIN},
                                 .to = {x + WIDTH + MARGIN, y + HEIGHT + MARGIN}});
    game->view = (talus_region){{x, y}, {WIDTH, HEIGHT, 1}};
    check(game, talus_world_read(game->world, &game->view, TALUS_FIELD_MATERIAL, game->seen, 0,
                                 &game->error));
}

static void begin(Game *game, uint64_t seed) {
    talus_world_destroy(game->world);
    SDL_zerop(game);
    game->miner.struct_size = sizeof game->miner;
    game->lantern = FULL_LANTERN;
    game->powder = 3 * SULPHUR_A_CHARGE;
    const talus_world_desc desc = {sizeof desc, .size = {WIDTH, HEIGHT}, .seed = seed,
                                   .terrain = "caves"};
    game->world = talus_world_create(&desc, NULL, &game->error);
    check(game, !game->world);
    talus_world_listen(game->world, hear, game);
    for (size_t i = 0; i < SDL_arraysize(PRIZES); i++) {
        game->prizes[talus_material_find(game->world, PRIZES[i].slug)] = PRIZES[i].prize;
    }
    for (talus_material each = 0; each <= TALUS_MAX_MATERIALS; each++) {
        game->materials[each].struct_size = sizeof(talus_material_info);
        talus_material_describe(game->world, each, &game->materials[each], NULL);
    }
    submit(game, (talus_command){.shape = TALUS_BALL, .from = {100, 100}, .radius = 16});
    submit(game, (talus_command){.kind = TALUS_CHARACTER_ENTER, .from = {100, 90}});
    look(game);
}

/* Whatever a drill or a charge removes goes into the miner's pockets. */
static void mine(Game *game, talus_command command) {
    uint64_t counts[TALUS_MAX_MATERIALS + 1];
    int found[GEM + 1] = {0};
    command.struct_size = sizeof command;
    command.shape = TALUS_BALL;
    check(game,
          talus_world_dig(game->world, &command, counts, SDL_arraysize(counts), &game->error));
    for (size_t each = 0; each < SDL_arraysize(counts); each++) {
        found[game->prizes[each]] += (int)counts[each];
    }
    game->gold += found[GOLD];
    game->powder += found[POWDER];
    game->lantern = SDL_min(game->lantern + 6 * found[FUEL], FULL_LANTERN);
    submit(game,
           (talus_command){.kind = TALUS_CHARACTER_AFFECT, .amount = fmin(found[GEM] / 200.0, 1)});
}

static talus_hit cast(Game *game, const double from[2], double dx, double dy) {
    const talus_ray ray = {sizeof ray, .from = {from[0], from[1]},
                           .to = {from[0] + dx, from[1] + dy}};
    talus_hit hit = {.struct_size = sizeof hit};
    check(game, talus_world_cast(game->world, &ray, &hit, &game->error));
    return hit;
}

/* It bites once it has strained for as long as the matter is hard. */
static void drill(Game *game) {
    const float *aim = game->miner.aim;
    const talus_hit hit = cast(game, game->miner.eye, aim[0] * REACH, aim[1] * REACH);
    if ((float)++game->strain > 4 + game->materials[hit.material].hardness / 3) {
        const double far = hit.sort ? fmax(hit.share * REACH - 3, 4) : 4;
        mine(game, (talus_command){.kind = TALUS_DIG,
                                   .from = {(int32_t)floor(game->miner.eye[0] + aim[0] * far),
                                            (int32_t)floor(game->miner.eye[1] + aim[1] * far) - 1},
                                   .radius = 8,
                                   .amount = 100});
        game->strain = 0;
    }
}

/* The charge is the game's own object, which feels the world by rays. */
static void fly_charge(Game *game) {
    double *at = game->charge.at, *speed = game->charge.speed;
    speed[1] -= 0.05;
    const talus_hit hit = cast(game, at, speed[0], speed[1]);
    for (int axis = 0; axis < 2; axis++) {
        at[axis] += hit.sort ? 0 : speed[axis];
        speed[axis] *= !hit.sort ? 1 : hit.normal[axis] ? -0.3 : 0.6;
    }
    if (--game->charge.fuse == 0) {
        mine(game, (talus_command){.kind = TALUS_EXPLODE,
                                   .from = {(int32_t)floor(at[0]), (int32_t)floor(at[1])},
                                   .radius = 20,
                                   .amount = 120,
                                   .material = talus_material_find(game->world, "fire")});
        game->shake = 6;
    }
}

static const char *outcome(const Game *game) {
    return game->gold >= GOAL            ? "You are rich!"
           : game->lantern <= 0          ? "Your lantern has died."
           : game->miner.deaths >= LIVES ? "The caves have kept you."
                                         : NULL;
}

static void play(Game *game, Input input) {
    const bool is_able = game->miner.flags & TALUS_CHARACTER_ALIVE && !outcome(game);
    submit(game, (talus_command){.kind = TALUS_CHARACTER_STEER,
                                 .move = {is_able ? input.move : 0},
                                 .aim = {input.aim[0], input.aim[1]},
                                 .buttons = is_able && input.jumps ? TALUS_BUTTON_JUMP : 0});
    if (is_able && input.drills) {
        drill(game);
    }
    if (game->charge.fuse > 0) {
        fly_charge(game);
    } else if (is_able && input.throws && game->powder >= SULPHUR_A_CHARGE) {
        game->powder -= SULPHUR_A_CHARGE;
        game->charge.fuse = FUSE;
        for (int axis = 0; axis < 2; axis++) {
            game->charge.at[axis] = game->miner.eye[axis];
            game->charge.speed[axis] = 2.2 * game->miner.aim[axis];
        }
    }
    game->lantern -= is_able;
    check(game, talus_world_step(game->world, TALUS_STEPS_PER_FRAME, &game->error));
    look(game);
}

/* Drills towards the nearest gold in sight, or else on and down. */
static Input autopilot(const Game *game, long frame) {
    int best[2] = {WIDTH, -HEIGHT / 2};
    for (int y = -HEIGHT / 2; y < HEIGHT / 2; y++) {
        for (int x = -WIDTH / 2; x < WIDTH / 2; x++) {
            if (game->prizes[game->seen[y + HEIGHT / 2][x + WIDTH / 2]] == GOLD &&
                x * x + y * y < best[0] * best[0] + best[1] * best[1]) {
                best[0] = x;
                best[1] = y;
            }
        }
    }
    return (Input){(float)best[0] / 4,
                   {(float)best[0], (float)best[1]},
                   .jumps = best[1] > 6 && frame % 100 < 70,
                   .drills = true};
}

static Input player(SDL_Renderer *renderer) {
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    int x, y, width, height;
    const Uint32 buttons = SDL_GetMouseState(&x, &y);
    SDL_GetWindowSize(SDL_RenderGetWindow(renderer), &width, &height);
    return (Input){(float)(keys[SDL_SCANCODE_D] - keys[SDL_SCANCODE_A]),
                   {(float)(2 * x - width), (float)(height - 2 * y)},
                   keys[SDL_SCANCODE_SPACE] || keys[SDL_SCANCODE_W],
                   buttons & SDL_BUTTON_LMASK,
                   buttons & SDL_BUTTON_RMASK};
}

/* Gold and what glows can be seen beyond the lantern. */
static void light(Game *game) {
    static const float CAVE[3] = {58, 48, 44};
    check(game, talus_world_read(game->world, &game->view, TALUS_FIELD_RGBA, game->picture, 0,
                                 &game->error));
    const float range = 30 + 130 * sqrtf((float)game->lantern / FULL_LANTERN);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            uint8_t *pixel = game->picture[y][x];
            const float far = hypotf((float)x - WIDTH / 2.0f, (float)y - HEIGHT / 2.0f) / range;
            const float own = game->prizes[game->seen[y][x]] == GOLD
                                  ? 0.9f
                                  : 2 * game->materials[game->seen[y][x]].emissive;
            const float level = fminf(fmaxf(1.3f - far * far, fmaxf(own, 0.1f)), 1);
            for (int i = 0; i < 3; i++) {
                const float behind = CAVE[i] * (float)(255 - pixel[3]);
                pixel[i] = (uint8_t)(level * ((float)(pixel[i] * pixel[3]) + behind) / 255);
            }
        }
    }
}

/* In cells of the view, with y up. */
static void fill(SDL_Renderer *renderer, double x, double y, double width, double height,
                 uint32_t rgb) {
    SDL_SetRenderDrawColor(renderer, (Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb, 255);
    if (width > 0 && height > 0) {
        SDL_RenderFillRectF(renderer, &(SDL_FRect){(float)x, (float)(HEIGHT - y - height),
                                                   (float)width, (float)height});
    }
}

static void draw(Game *game, SDL_Renderer *renderer, SDL_Texture *texture) {
    light(game);
    SDL_UpdateTexture(texture, NULL, game->picture, WIDTH * 4);
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
    SDL_RenderCopyEx(renderer, texture, NULL, NULL, 0, NULL, SDL_FLIP_VERTICAL);

    const talus_character_info *miner = &game->miner;
    const int32_t *corner = game->view.origin;
    const double x = miner->position[0] - corner[0], y = miner->position[1] - corner[1];
    if (miner->flags & TALUS_CHARACTER_ALIVE) {
        const double stride = sin(miner->position[0] / 2) * 1.5;
        fill(renderer, x - 1, y - 3, 2, miner->flags & TALUS_CHARACTER_JETTING ? 3 : 0, 0xffa030);
        fill(renderer, x - 1 + stride, y, 2, 4, 0x28406c);
        fill(renderer, x - 1 - stride, y, 2, 4, 0x385890);
        fill(renderer, x - 2, y + 4, 4, 5, 0xc84832);
        fill(renderer, x - 1.5, y + 9, 3, 2, 0xf0c098);
        fill(renderer, x - 2, y + 11, 4, 1.5, 0xffd830);
        for (int i = 2; i < 7 + game->strain % 2; i++) {
            fill(renderer, x - 0.7 + (double)miner->aim[0] * i, y + 6.5 + (double)miner->aim[1] * i,
                 1.4, 1.4, 0xc0c8d0);
        }
    }
    if (game->charge.fuse > 0) {
        fill(renderer, game->charge.at[0] - corner[0] - 1, game->charge.at[1] - corner[1], 2, 3,
             game->charge.fuse % 12 < 6 ? 0xff3020 : 0xffffff);
    }
    const double bars[] = {(double)game->gold / GOAL, (double)game->lantern / FULL_LANTERN,
                           miner->health, miner->breath, miner->fuel};
    static const uint32_t COLORS[] = {0xffd030, 0xfff4d8, 0xe04038, 0x50a8f0, 0xff9030};
    for (int i = 0; i < 5; i++) {
        fill(renderer, 5, HEIGHT - 9 - 5 * i, 62, 4, 0x181410);
        fill(renderer, 6, HEIGHT - 8 - 5 * i, 60 * fmin(bars[i], 1), 2, COLORS[i]);
    }
    SDL_RenderPresent(renderer);
}

static void describe(const Game *game, char *text, size_t size) {
    const talus_character_info *miner = &game->miner;
    snprintf(text, size, "Gold %d of %d, lantern %d s, charges %d, lives %d. %s", game->gold, GOAL,
             game->lantern / 60, game->powder / SULPHUR_A_CHARGE,
             SDL_max(LIVES - (int)miner->deaths, 0),
             outcome(game)                          ? outcome(game)
             : miner->flags & TALUS_CHARACTER_ALIVE ? ""
                                                    : talus_cause_name(miner->cause));
}

int main(int count, char **words) {
    static Game game;
    uint64_t seed = count > 1 ? strtoull(words[1], NULL, 10) : SDL_GetPerformanceCounter();
    const long frames = count > 2 ? strtol(words[2], NULL, 10) : 0;
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    if (SDL_Init(SDL_INIT_VIDEO) ||
        SDL_CreateWindowAndRenderer(WIDTH * ZOOM, HEIGHT * ZOOM, SDL_WINDOW_RESIZABLE, &window,
                                    &renderer)) {
        fprintf(stderr, "prospector: %s\n", SDL_GetError());
        return 1;
    }
    SDL_RenderSetLogicalSize(renderer, WIDTH, HEIGHT);
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_BGR888,
                                             SDL_TEXTUREACCESS_STREAMING, WIDTH, HEIGHT);
    begin(&game, seed);
    char status[160] = "";
    bool goes_on = true;
    for (long frame = 1; goes_on; frame++) {
        const Uint64 due = SDL_GetTicks64() + (frame % 3 ? 17 : 16);
        for (SDL_Event event; SDL_PollEvent(&event);) {
            goes_on &= event.type != SDL_QUIT;
            if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_r) {
                begin(&game, ++seed);
            }
        }
        play(&game, frames ? autopilot(&game, frame) : player(renderer));
        describe(&game, status, sizeof status);
        SDL_SetWindowTitle(window, status);
        if (!frames || frame % 30 == 0) {
            draw(&game, renderer, texture);
        }
        goes_on &= !frames || (frame < frames && !outcome(&game));
        const Uint64 now = SDL_GetTicks64();
        SDL_Delay(!frames && now < due ? (Uint32)(due - now) : 0);
    }
    puts(status);
    talus_world_destroy(game.world);
    SDL_Quit();
    return 0;
}
