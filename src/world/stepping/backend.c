#include "world/stepping/backend.h"

#include "base/error.h"
#include "rules/terms.h"

#define BACKEND(set, label)                                                                        \
    talus_job tl_motion_##set, tl_radial_##set, tl_shock_##set, tl_heat_##set, tl_survey_##set;    \
    static const Backend set = {                                                                   \
        label, {tl_motion_##set, tl_radial_##set, tl_shock_##set, tl_heat_##set, tl_survey_##set}}

BACKEND(scalar, "scalar");
#if defined(__x86_64__)
BACKEND(sse2, "simd-sse2");
BACKEND(avx2, "simd-avx2");
BACKEND(avx512, "simd-avx512");
#elif defined(__aarch64__)
BACKEND(neon, "simd-neon");
#elif defined(__wasm__)
BACKEND(wasm, "simd-wasm");
#endif

int tl_kernel_shape(Kernel kernel, int dimensions, int pass) {
    enum {
        XY = ALONG_X | ALONG_Y,
        ZY = ALONG_Z | ALONG_Y,
        XZ = ALONG_X | ALONG_Z,
        XYZ = XY | ALONG_Z
    };
    static const uint8_t shapes[KERNELS][2][MOST_KERNEL_PASSES] = {
        [KERNEL_MOTION] = {{XY, ALONG_Y}, {XY, ZY}},
        [KERNEL_RADIAL] = {{XY, XY}, {XY, ZY, XZ}},
        [KERNEL_SHOCK] = {{XY}, {XYZ}},
        [KERNEL_HEAT] = {{XY}, {XYZ}},
    };
    return shapes[kernel][dimensions - 2][pass];
}

static const Backend *if_present(talus_backend backend) {
    switch (backend) {
    case TALUS_BACKEND_SCALAR:
        return &scalar;
#if defined(__x86_64__)
    case TALUS_BACKEND_SSE2:
        return &sse2;
    case TALUS_BACKEND_AVX2:
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? &avx2 : NULL;
    case TALUS_BACKEND_AVX512:
        return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") ? &avx512
                                                                                        : NULL;
#elif defined(__aarch64__)
    case TALUS_BACKEND_NEON:
        return &neon;
#elif defined(__wasm__)
    case TALUS_BACKEND_SIMD:
        return &wasm;
#endif
    default:
        return NULL;
    }
}

static const Backend *widest(void) {
    const Backend *found = NULL;
    for (int backend = TALUS_BACKEND_NEON; !found && backend >= TALUS_BACKEND_SIMD; backend--) {
        found = if_present((talus_backend)backend);
    }
    return found;
}

const Backend *tl_backend_choose(talus_backend wanted, talus_error *error) {
    static const char *const names[] = {"auto", "scalar", "simd", "sse2", "avx2", "avx512", "neon"};
    wanted = wanted == TALUS_BACKEND_GPU ? TALUS_BACKEND_AUTO : wanted;
    if ((unsigned)wanted > TALUS_BACKEND_NEON) {
        tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no back end number %d", (int)wanted);
        return NULL;
    }
    const Backend *vector = widest();
    const Backend *best = vector ? vector : &scalar;
    const Backend *found = wanted == TALUS_BACKEND_AUTO   ? best
                           : wanted == TALUS_BACKEND_SIMD ? vector
                                                          : if_present(wanted);
    if (!found) {
        tl_fail(error, TALUS_ERROR_UNSUPPORTED,
                "this processor cannot run the %s back end; its fastest is %s", names[wanted],
                best->name);
    }
    return found;
}
