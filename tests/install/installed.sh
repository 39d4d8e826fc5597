#!/usr/bin/env bash
# Installs into a temporary folder, moves it, and uses it there: the example is built against each
# library with CMake and with pkg-config, and the program runs away from the checkout.
#
#   installed.sh BUILD_FOLDER EXAMPLES_FOLDER BUILT_EXAMPLE HAS_PROGRAM
set -euo pipefail
build=$1 examples=$2 built_example=$3 has_program=$4

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Naming the one component keeps this from replacing the manifest of a real installation.
DESTDIR=$scratch/staged cmake --install "$build" --prefix /usr/local --component Unspecified
prefix=$scratch/moved
mv staged/usr/local "$prefix"
libraries=$(dirname "$(find "$prefix" -name libtalus.a)")
cp -r "$examples" examples

if grep -rIlF -e "$build" -e "$(dirname "$examples")/" "$prefix"; then
    fail "those installed files name the checkout"
fi

declared=$(cat "$prefix"/include/talus/[!g]*.h "$prefix"/include/talus/{game,grains}.h | tr '\n' ' ' |
    grep -oP 'TALUS_API [\w *]*?\Ktalus_\w+(?=\()' | sort)
exported=$(nm --dynamic --defined-only --format=just-symbols "$libraries/libtalus.so" | sort)
diff <(echo "$declared") <(echo "$exported") || fail "the shared library's symbols are not the header's"
if nm --extern-only --defined-only --format=just-symbols "$libraries/libtalus.a" | grep -E '^[a-zA-Z]' |
    grep -vE '^(talus_|tl_)|:$'; then
    fail "those symbols of the static library could clash with a host's"
fi

cmake -S examples -B with-cmake -DCMAKE_PREFIX_PATH="$prefix"
cmake --build with-cmake

export PKG_CONFIG_PATH=$libraries/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}
mkdir with-pkg-config
read -ra compile <<<"${CC:-cc} ${CFLAGS:-} -std=c99 -Wall -Wextra -Wpedantic -Werror examples/pour.c"
read -ra shared <<<"$(pkg-config --cflags --libs talus)"
read -ra static <<<"$(pkg-config --cflags --libs --static talus)"
"${compile[@]}" "${shared[@]}" -Wl,-rpath,"$libraries" -o with-pkg-config/pour
"${compile[@]}" "${static[@]/#-ltalus/-l:libtalus.a}" -o with-pkg-config/pour_static

"$built_example" >expected
for folder in with-cmake with-pkg-config; do
    [[ $(ldd $folder/pour) == *"$prefix"/*libtalus.so.[0-9]* ]] || fail "$folder/pour lacks the library"
    [[ $(ldd $folder/pour_static) != *libtalus* ]] || fail "$folder/pour_static is not static"
    $folder/pour | diff expected - || fail "$folder/pour gave another pile"
    $folder/pour_static | diff expected - || fail "$folder/pour_static gave another pile"
done

if ((has_program)); then
    with-cmake/on_gpu >hashes
    (($(wc -l <hashes) == 2 && $(uniq hashes | wc -l) == 1)) || fail "on_gpu printed: $(<hashes)"
    if ! grep -q '^TALUS_FONT_LICENSE:.*NOTFOUND$' "$build/CMakeCache.txt"; then
        [[ -s $prefix/share/doc/talus/LICENSE-font ]] || fail "the font's licence is not installed"
    fi
    "$prefix/bin/talus" check --schema | cmp - "$prefix/share/talus/pack.schema.json" || fail "the schemas differ"
    echo '{size: [16, 16], draw: [{box: [[4, 8], [7, 11]], material: sand}]}' >scene.yaml
    "$prefix/bin/talus" run scene.yaml --steps 100 --json >report.json
    grep -Eq '"sand": *16\b' report.json || fail "the installed program reported: $(<report.json)"
fi
