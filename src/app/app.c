/* The desktop's loop around sandbox_frame. */
#include "app/sandbox.h"

static AppResult play(Sandbox *sandbox, talus_error *error) {
    while (!sandbox->quit) {
        double idle_seconds = 0;
        if (!sandbox_frame(sandbox, &idle_seconds, error)) {
            return APP_FAILED;
        }
        int32_t rate =
            habits_frame_rate(&sandbox->habits, platform_refresh_rate(sandbox->platform));
        platform_rest(sandbox->platform, rate, sandbox->quit ? 0 : idle_seconds);
    }
    return APP_DONE;
}

AppResult app_run(AppOpened *opened, const char *source, const AppHost *host, talus_error *error) {
    Platform *platform = platform_open(error);
    if (!platform) {
        return APP_NO_DISPLAY;
    }
    AppResult result = APP_NO_DISPLAY;
    Renderer *renderer = renderer_create(error);
    if (renderer) {
        Sandbox *sandbox = sandbox_create(platform, renderer, host, opened, source, error);
        result = sandbox ? play(sandbox, error) : APP_FAILED;
        sandbox_destroy(sandbox);
    }
    renderer_destroy(renderer);
    platform_close(platform);
    return result;
}
