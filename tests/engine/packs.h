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

#endif
