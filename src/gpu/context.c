#include "gpu/context.h"

#include "base/driver.h"
#include "base/error.h"
#include "base/memory.h"
#include "gpu/wire.h"

#include <epoxy/egl.h>
#include <epoxy/gl.h>
#include <stdio.h>
#include <unistd.h>

enum { MOST_DEVICES = 8, BUFFERS_IN_A_SHADER = 8 };

bool tl_may_have_hardware(void) {
#ifdef __linux__
    static const char *const devices[] = {"/dev/dri", "/dev/nvidiactl", "/dev/dxg", "/dev/mali0"};
    for (size_t i = 0; i < TL_COUNT(devices); i++) {
        if (access(devices[i], F_OK) == 0) {
            return true;
        }
    }
    return false;
#else
    return true;
#endif
}

static bool has_room_for_shaders(void) {
    GLint blocks = 0;
    GLint bindings = 0;
    glGetIntegerv(GL_MAX_COMPUTE_SHADER_STORAGE_BLOCKS, &blocks);
    glGetIntegerv(GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS, &bindings);
    return blocks >= BUFFERS_IN_A_SHADER && bindings >= BUFFERS;
}

/* The display is never terminated, because the host may be using the same one. */
static bool try_display(Context *context, EGLDisplay display) {
    static const EGLint wanted[] = {EGL_RENDERABLE_TYPE, EGL_OPENGL_ES3_BIT, EGL_SURFACE_TYPE, 0,
                                    EGL_NONE};
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION,
                              (EGLint)context->use, EGL_NONE};
    EGLConfig config = NULL;
    EGLint configs = 0;
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, NULL, NULL) ||
        !eglBindAPI(EGL_OPENGL_ES_API) || !eglChooseConfig(display, wanted, &config, 1, &configs) ||
        configs == 0) {
        return false;
    }
    context->display = display;
    context->handle = eglCreateContext(display, config, EGL_NO_CONTEXT, version);
    if (!context->handle ||
        !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context->handle) ||
        (context->use == CONTEXT_TO_COMPUTE && !has_room_for_shaders())) {
        tl_context_close(context);
        return false;
    }
    GLint64 largest = 0;
    if (context->use == CONTEXT_TO_COMPUTE) {
        glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &largest);
    }
    snprintf(context->name, sizeof context->name, "%s", (const char *)glGetString(GL_RENDERER));
    context->largest_buffer = largest;
    context->is_hardware = !tl_is_software_driver(context->name);
    return true;
}

/* Drivers list their software devices last. */
static bool try_devices(Context *context) {
    EGLDeviceEXT devices[MOST_DEVICES];
    EGLint count = 0;
    if (!epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_device") ||
        !eglQueryDevicesEXT(MOST_DEVICES, devices, &count)) {
        return false;
    }
    for (EGLint i = 0; i < count; i++) {
        if (try_display(context,
                        eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices[i], NULL))) {
            return true;
        }
    }
    return false;
}

talus_status tl_context_open(Context *context, ContextUse use, talus_error *error) {
    context->use = use;
    if (!epoxy_has_egl()) {
        return tl_fail(error, TALUS_ERROR_UNSUPPORTED,
                       "there is no GPU to use, because the EGL library is not installed; install "
                       "it and a graphics driver, or use another back end");
    }
    if (try_devices(context) || try_display(context, eglGetDisplay(EGL_DEFAULT_DISPLAY))) {
        return TALUS_OK;
    }
    return tl_fail(error, TALUS_ERROR_UNSUPPORTED,
                   "there is no GPU with OpenGL ES 3.1 and %d storage buffers in a compute shader; "
                   "install a graphics driver that has them, or use another back end",
                   BUFFERS_IN_A_SHADER);
}

void tl_context_close(Context *context) {
    if (context->handle) {
        eglMakeCurrent(context->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(context->display, context->handle);
        eglReleaseThread();
        context->handle = NULL;
    }
}
