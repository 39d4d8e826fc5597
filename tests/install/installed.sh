#!/usr/bin/env bash
# Installs into a temporary folder, moves it, and uses it there: the example is built against each
# library with CMake and with pkg-config, and run from Python; each header is compiled alone, as C and
# as C++; and the program runs away from the checkout.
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
cp -r "$prefix/share/doc/talus/examples" examples

if grep -rIlF -e "$build" -e "$(dirname "$examples")/" "$prefix"; then
    fail "those installed files name the checkout"
fi

declared=$(cat "$prefix"/include/talus/*.h | tr '\n' ' ' | grep -oP 'TALUS_API [\w *]*?\Ktalus_\w+(?=\()' | sort)
exported=$(nm --dynamic --defined-only --format=just-symbols "$libraries/libtalus.so" | sort)
diff <(echo "$declared") <(echo "$exported") || fail "the shared library's symbols are not the header's"
if nm --extern-only --defined-only --format=just-symbols "$libraries/libtalus.a" | grep -E '^[a-zA-Z]' |
    grep -vE '^(talus_|tl_)|:$'; then
    fail "those symbols of the static library could clash with a host's"
fi

if nm --dynamic --undefined-only --format=just-symbols "$libraries/libtalus.so" |
    grep -E '^(_*exit|abort|__assert_fail|stdout|stderr|puts|(__)?v?printf(_chk)?|perror|getenv|s?rand|setlocale)(@|$)'; then
    fail "the library uses those, and a guest should not"
fi

strict=(-Wall -Wextra -Wpedantic -Werror -I"$prefix/include")
for header in "$prefix"/include/talus/*.h; do
    "${CC:-cc}" -std=c99 "${strict[@]}" -fsyntax-only -x c "$header"
    "${CXX:-c++}" -std=c++11 "${strict[@]}" -fsyntax-only -x c++ "$header"
    echo "#include <talus/${header##*/}>" >>every_function.cpp
done
# It links only if no header has left a function with C++'s linkage.
for function in $declared; do
    echo "auto *keep_$function = $function;"
done >>every_function.cpp
echo "int main() {}" >>every_function.cpp
"${CXX:-c++}" "${strict[@]}" every_function.cpp -L"$libraries" -ltalus -o every_function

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

python3 examples/pour.py "$libraries/libtalus.so" | diff expected - || fail "pour.py gave another pile"

if ((has_program)); then
    for file in applications/talus.desktop icons/hicolor/scalable/apps/talus.svg man/man1/talus.1 \
        bash-completion/completions/talus zsh/vendor-completions/_talus fish/vendor_completions.d/talus.fish; do
        [[ -s $prefix/share/$file ]] || fail "share/$file is not installed"
    done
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
