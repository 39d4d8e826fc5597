/* The tests' own materials, so that retuning `standard` does not break a test of a mechanism. */
#ifndef TALUS_TESTS_ENGINE_PACKS_H
#define TALUS_TESTS_ENGINE_PACKS_H

/* Nothing here reacts or expires. A test may append materials of its own. */
#define INERT_PACK                                                                                 \
    "materials:\n"                                                                                 \
    "  wall:   {movement: static, color: '#666', conductance: 0}\n"                                \
    "  metal:  {movement: static, color: '#aab', conductance: 0.05, heat_capacity: 1}\n"           \
    "  brick:  {movement: static, color: '#a53', conductance: 0.005, heat_capacity: 0.5}\n"        \
    "  sand:   {movement: powder, color: '#db7', density: 1600, friction: 0.25}\n"                 \
    "  gravel: {movement: powder, color: '#999', density: 2600, friction: 0.8, bounce: 0.6}\n"     \
    "  chaff:  {movement: powder, color: '#ee9', density: 300, drag: 0.6}\n"                       \
    "  water:  {movement: liquid, color: '#38e', density: 1000}\n"                                 \
    "  oil:    {movement: liquid, color: '#962', density: 800, viscosity: 0.3}\n"                  \
    "  tar:    {movement: liquid, color: '#211', density: 2000, viscosity: 0.8}\n"                 \
    "  helium: {movement: gas, color: '#fcf', density: 0.2}\n"                                     \
    "  fog:    {movement: gas, color: '#ccc', density: 3, wander: 0.2}\n"

/* Adds a lifetime for each kind of movement, and reactions: fast, slow, with air and with itself.
 */
#define LIVELY_PACK                                                                                \
    INERT_PACK                                                                                     \
    "  spark: {movement: gas, color: '#fa2', temperature: 900, lifetime: 0.1, remains: fog}\n"     \
    "  snow:  {movement: powder, color: '#fff', lifetime: 0.3, remains: water}\n"                  \
    "  fuse:  {movement: static, color: '#f00', lifetime: 0.2, remains: spark}\n"                  \
    "  glue:  {movement: liquid, color: '#ffd', lifetime: 0.4, remains: brick}\n"                  \
    "  iron:  {movement: static, color: '#777', reactions: [\n"                                    \
    "    {with: empty, chance: 0.004, become: sand}, {with: water, chance: 0.02, other: fog}]}\n"  \
    "  acid:  {movement: liquid, color: '#3f3', density: 1100, reactions: [\n"                     \
    "    {with: metal, chance: 0.3, become: helium, other: empty}, {with: sand, other: spark},\n"  \
    "    {with: acid, chance: 0.003, become: water, other: snow}]}\n"

/* Adds one of each thing that heat and pressure do. */
#define FIERY_PACK                                                                                 \
    INERT_PACK                                                                                     \
    "  flame: {movement: gas, color: '#f80', temperature: 1000, heat_capacity: 0.3,\n"             \
    "    conductance: 0.018, lifetime: 0.25, remains: {soot: 0.5}}\n"                              \
    "  soot:  {movement: gas, color: '#444', density: 1, lifetime: 1}\n"                           \
    "  log:   {movement: static, color: '#853', heat_capacity: 0.3, conductance: 0.003,\n"         \
    "    burns: {at: 300, flame: flame, seconds: 1, ash: {chaff: 0.5}}}\n"                         \
    "  bomb:  {movement: static, color: '#f00',\n"                                                 \
    "    explodes: {at: 200, pressure: 200, become: flame, shock: 40}}\n"                          \
    "  pane:  {movement: static, color: '#aee', conductance: 0, hardness: 6, debris: sand}\n"      \
    "  broth: {movement: liquid, color: '#38e',\n"                                                 \
    "    when_hot: {at: 100, become: vapour, latent_heat: 200}}\n"                                 \
    "  vapour: {movement: gas, color: '#ddd', temperature: 110, heat_capacity: 0.5,\n"             \
    "    expansion: 400, when_cold: {at: 100, become: broth}}\n"                                   \
    "  ore:   {movement: static, color: '#777',\n"                                                 \
    "    when_hot: {at: 800, become: magma, sets_as: metal, latent_heat: 50}}\n"                   \
    "  magma: {movement: liquid, color: '#f40', density: 2500, viscosity: 0.5,\n"                  \
    "    temperature: 1200, when_cold: {at: 600, become: gravel}}\n"                               \
    "  spring: {movement: static, color: '#dc4', conductance: 0,\n"                                \
    "    reactions: [{do: clone, chance: 0.5, pressure: 200}]}\n"

#endif
