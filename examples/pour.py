#!/usr/bin/env python3
"""pour.c in Python, with nothing but ctypes: drops a ball of sand, and prints the pile it makes.

    python3 pour.py [LIBRARY]

A struct that begins with `struct_size` may be cut short after the last field that you use.
"""
import ctypes.util
import sys
from ctypes import (CDLL, POINTER, Structure, c_char, c_char_p, c_float, c_int, c_int32, c_ssize_t,
                    c_uint16, c_uint32, c_uint64, c_void_p, sizeof)

WIDTH, HEIGHT, SECONDS = 48, 20, 3
STEPS_PER_SECOND, BALL, FIELD_MATERIAL, EMPTY = 240, 1, 1, 0


class Error(Structure):
    _fields_ = [("status", c_int), ("message", c_char * 1020)]


class WorldDesc(Structure):
    _fields_ = [("struct_size", c_uint32), ("size", c_int32 * 3)]


class Command(Structure):
    _fields_ = [("struct_size", c_uint32), ("kind", c_int),
                ("at", c_uint64), ("every", c_uint64), ("until", c_uint64),
                ("shape", c_int), ("from_", c_int32 * 3), ("to", c_int32 * 3), ("radius", c_float),
                ("share", c_float), ("share_start", c_float), ("pattern", c_uint32),
                ("flags", c_uint32), ("material", c_int32)]


def load(path: str) -> CDLL:
    talus = CDLL(path)
    talus.talus_world_create.argtypes = [POINTER(WorldDesc), c_void_p, POINTER(Error)]
    talus.talus_world_create.restype = c_void_p
    talus.talus_material_find.argtypes = [c_void_p, c_char_p]
    talus.talus_world_submit.argtypes = [c_void_p, POINTER(Command), POINTER(Error)]
    talus.talus_world_step.argtypes = [c_void_p, c_uint64, POINTER(Error)]
    talus.talus_world_read.argtypes = [c_void_p, c_void_p, c_int, c_void_p, c_ssize_t,
                                       POINTER(Error)]
    talus.talus_world_destroy.argtypes = [c_void_p]
    talus.talus_world_destroy.restype = None
    return talus


def main() -> None:
    path = sys.argv[1] if len(sys.argv) > 1 else ctypes.util.find_library("talus")
    if not path:
        sys.exit("libtalus is not installed; give its path, such as build/libtalus.so")
    talus = load(path)
    error = Error()
    world = talus.talus_world_create(WorldDesc(sizeof(WorldDesc), (WIDTH, HEIGHT)), None, error)
    if not world:
        sys.exit(error.message.decode())
    ball = Command(sizeof(Command), shape=BALL, from_=(WIDTH // 2, 13), radius=6,
                   material=talus.talus_material_find(world, b"sand"))
    cells = (c_uint16 * WIDTH * HEIGHT)()
    failed = (talus.talus_world_submit(world, ball, error)
              or talus.talus_world_step(world, SECONDS * STEPS_PER_SECOND, error)
              or talus.talus_world_read(world, None, FIELD_MATERIAL, cells, 0, error))
    talus.talus_world_destroy(world)
    if failed:
        sys.exit(error.message.decode())
    for row in reversed(cells):
        print("".join("." if cell == EMPTY else "#" for cell in row))


if __name__ == "__main__":
    main()
