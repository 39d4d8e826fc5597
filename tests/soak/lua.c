/* Deeds that go through Lua: scripts and constructions. */
#include "construct/construct.h"
#include "script/script.h"
#include "soak/soak.h"

/* In the scripts, at() is a random place, and try() joins lists into a call's arguments. Many calls
 * will be refused. */
static const char PRELUDE[] =
    "local random = math.random\n"
    "local function at()\n"
    "  local x, y = random(-2, sim.XRES + 2), random(-2, sim.YRES + 2)\n"
    "  if deep then return x, y, random(0, 8) end\n"
    "  return x, y\n"
    "end\n"
    "local function with(...)\n"
    "  local all = {}\n"
    "  for _, list in ipairs {...} do table.move(list, 1, #list, #all + 1, all) end\n"
    "  return table.unpack(all)\n"
    "end\n"
    "local function try(call, ...) return pcall(call, with(...)) end\n";

static const char *const SCRIPTS[] = {
    "for i = 1, 8 do try(sim.partCreate, {-1}, {at()}, {'water'}) try(sim.partKill, {at()}) end",
    "try(sim.createBox, {at()}, {at()}, {'sand'}) try(sim.decoBox, {at()}, {at()}, {9, 99, 9})",
    "try(talus.makeBody, {at()}, {at()}) try(talus.explode, {at()}, {4, 80})",
    "try(sim.signs.new, {'Here'}, {at()}) try(sim.gravityMode, {random(0, 3)})",
    "try(sim.loadStamp, {select(2, try(sim.saveStamp, {0, 0}, deep and {0, 4} or {}, {9, 9}))}, "
    "{at()})",
    "local left = 30\n"
    "for id in sim.parts() do\n"
    "  try(sim.partProperty, {id, 'temp', random(0, 4000)}) try(sim.partPosition, {id}, {at()})\n"
    "  left = left - 1\n"
    "  if left == 0 then break end\n"
    "end",
    "event.register(event.beforestep, function() try(sim.partCreate, {-1}, {at()}, {'oil'}) end)",
    "local slime = elem.allocate('my', 'slim')\n"
    "elem.property(slime, 'Falldown', random(0, 2))\n"
    "elem.property(slime, 'Update', function(id) if random(9) == 1 then sim.partKill(id) end end)\n"
    "for i = 1, 9 do try(sim.partCreate, {-1}, {at()}, {slime}) end",
};

static void say(void *context, const char *text, bool is_error) {
    (void)context;
    (void)is_error;
    trace("    says: %s", text);
}

static void run_on(Round *round, talus_world *world, const Bytes *text, uint64_t steps) {
    Script *script = script_create(world, &(ScriptDesc){.say = say}, &round->error);
    REQUIRE_OK(round, script);
    REQUIRE_OK(round, script_run(script, text->data, text->size, "soak.lua", &round->error));
    REQUIRE_OK(round, script_step(script, steps, &round->error) == TALUS_OK);
    script_destroy(script);
}

bool run_script(Round *round) {
    const int number = roll(&round->dice, 0, COUNT(SCRIPTS) - 1);
    const uint64_t steps = (uint64_t)roll(&round->dice, 0, 2 * FRAME);
    trace("    number %d", number);
    Bytes text = {0};
    append_text(&text, "local deep = %s\n%s", round->is_deep ? "true" : "false", PRELUDE);
    append_text(&text, "%s\n", SCRIPTS[number]);
    const uint64_t revision = info_of(round->world).revision;
    run_on(round, round->world, &text, steps);
    run_on(round, round->twin, &text, steps);
    free(text.data);
    round->past.moment_count = 0; /* it may have changed the world at any step on the way */
    return info_of(round->world).revision != revision;
}

/* The built-ins are made of `standard`'s materials, so other packs refuse most. */
bool place_construction(Round *round) {
    Dice *dice = &round->dice;
    Blueprint blueprint;
    int count = 0;
    while (blueprint_built_in(count, &blueprint)) {
        count++;
    }
    REQUIRE(blueprint_built_in(roll(dice, 0, count - 1), &blueprint));
    Order order = {.size = CONSTRUCTION_LEAST_SIZE, .is_3d = round->is_deep, .seconds = 60};
    order.seed = (uint64_t)roll(dice, 0, 9999);
    Site site = {.turns = roll(dice, -1, 4)};
    random_place(round, site.at);

    Catalogue *catalogue = catalogue_make(round->world, &round->error);
    REQUIRE_OK(round, catalogue);
    Construction *built = construction_build(catalogue, &blueprint, &order, &round->error);
    const bool is_placed =
        built && construction_place(built, round->world, &site, &round->error) == TALUS_OK;
    if (is_placed) {
        REQUIRE_OK(round, construction_place(built, round->twin, &site, &round->error) == TALUS_OK);
        note_moment(round);
    }
    construction_destroy(built);
    catalogue_destroy(catalogue);
    return is_placed;
}
