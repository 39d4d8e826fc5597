#!/usr/bin/env bash
# A game of its own takes the bare core from a git URL, with each compiler. Every one must give the
# same pile, and none may need SDL, OpenGL, Box2D, SQLite or C++. Then it takes the default modules too.
#
#   fetched.sh REPOSITORY COMPILER...
set -euo pipefail
repository=$(realpath "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

cp "$repository/examples/pour.c" game.c
cat >CMakeLists.txt <<PROJECT
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C)
include(FetchContent)
FetchContent_Declare(talus GIT_REPOSITORY "file://$repository" GIT_TAG $(git -C "$repository" rev-parse HEAD))
FetchContent_MakeAvailable(talus)
add_executable(game game.c)
target_link_libraries(game PRIVATE talus::static)
PROJECT

for compiler in "${@:2}"; do
    CC=$compiler cmake -S . -B "$compiler" -G Ninja --log-level=WARNING -DTALUS_WARNINGS_AS_ERRORS=ON \
        -DTALUS_WITH_{BODIES,GRAINS,CHARACTERS,STORE}=OFF
    cmake --build "$compiler" --target game >build.log || { cat build.log && false; }
    "$compiler/game" >"$compiler.txt"
    grep -q '##############' "$compiler.txt" || fail "with $compiler, the sand made no pile"
    diff "$2.txt" "$compiler.txt" || fail "$compiler gave another pile"
    if grep -E '^(CMAKE_CXX_COMPILER|SDL2_DIR|.*(SDL|EPOXY|BOX2D).*_FOUND):' "$compiler/CMakeCache.txt" ||
        ldd "$compiler/game" | grep -E 'SDL|GL|box2d|sqlite|c\+\+'; then
        fail "the core asked for those"
    fi
    echo "$compiler: built and ran"
done

CC=$2 cmake -S . -B whole -G Ninja --log-level=WARNING
cmake --build whole --target game >build.log || { cat build.log && false; }
whole/game | diff "$2.txt" - || fail "the modules gave another pile"
echo "with every module: built and ran"
