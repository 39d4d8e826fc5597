/* Talus: a falling-sand engine for 2D and 3D.
 *
 * Make a world, change it with commands, step it, and read it:
 *
 *     talus_world_create   talus_world_submit   talus_world_step   talus_world_read
 *
 * Units. Lengths are cells; y points up and (0, 0, 0) is the bottom left. A 2D world has depth 1.
 * Temperatures are degrees Celsius, speeds are cells per second, pressures are bar above the open
 * air, and 240 steps are one second.
 *
 * Determinism. The same world and commands give the same bits on every back end, thread count and
 * processor, with sleep on or off.
 *
 * Structs that begin with `struct_size` may grow. Set it to their sizeof and zero the rest: zero
 * is every field's default.
 *
 * Text. Paths, names and messages are UTF-8, on Windows too.
 *
 * Errors. A call that can fail returns NULL or a status, and fills `error` unless that is NULL.
 * The library has no global state, never prints and never exits.
 *
 * Threads. Calls that take a const world may run together; any other call needs the world to
 * itself. Different worlds are independent. A step never changes packs, so materials, packs,
 * warnings and tunables may be found and described while another thread steps. */
#ifndef TALUS_TALUS_H
#define TALUS_TALUS_H

#include <talus/base.h>      /* the version, limits and errors */
#include <talus/commands.h>  /* changing a world */
#include <talus/materials.h> /* materials, looks, packs and tunables */
#include <talus/reading.h>   /* cells, fields, totals and the hash */
#include <talus/saves.h>     /* saves and share codes */
#include <talus/world.h>     /* making, opening and stepping */

#endif
