#!/usr/bin/env bash
# Checks that each compute shader, rules and all, is GLSL ES 3.1 in 2D and in 3D.
#
#   validate.sh SHADER...
set -euo pipefail
(($# > 0))
for shader in "$@"; do
    for dimensions in 2 3; do
        echo "$shader in ${dimensions}D"
        printf '#version 310 es\n#define DIMENSIONS %d\n#define SHAPE %d\n' "$dimensions" 3 |
            cat - "$shader" | glslangValidator --stdin -S comp -l
    done
done
