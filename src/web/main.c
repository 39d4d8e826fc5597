/* The sandbox in a browser, which owns the loop. The page's arguments are its own address, and what
 * followed the # in that. docs/web.md has the links. */
#include "app/platform/web.h"
#include "app/sandbox.h"
#include "base/pool.h"
#include "import/source.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_THREADS = 8,          /* of one world, as in web/site/page.js */
    STAND_IN_MILLISECONDS = 50 /* between looks at whether the browser has stopped giving frames */
};

static const char USUAL_SOURCE[] = "sandbox", MATERIAL[] = "material=";

static struct {
    talus_options options;
    Network network;
    AppHost host;
    AppOpened opened;
    Platform *platform;
    Renderer *renderer;
    Sandbox *sandbox; /* NULL once it has ended */
    double frame_due, idle_until;
    bool is_lost; /* the context */
} app;

/* clang-format off */
EM_JS(void, page_report, (const char *state, const char *words),
      { Module['page'].report(UTF8ToString(state), UTF8ToString(words)); })
/* clang-format on */

static AppOpened open_source(void *context, const char *source, AppProgress progress,
                             talus_error *error) {
    talus_options options = *(const talus_options *)context;
    options.progress = progress.hear;
    options.progress_context = progress.context;
    AppOpened converted = {0};
    if (app_convert(source, &converted, error)) {
        return converted;
    }
    Opened opened = {0};
    open_any(source, &options, &opened, error);
    return app_opened(&opened);
}

static void end(const talus_error *failure) {
    sandbox_destroy(app.sandbox);
    app.sandbox = NULL;
    emscripten_html5_remove_all_event_listeners();
    page_report(failure ? "failed" : "ended", failure ? failure->message : "");
}

static void take_frame(void) {
    const double now = platform_time();
    web_poll_pads(app.platform);
    web_feed_audio();
    if (app.is_lost || now < app.frame_due || (now < app.idle_until && app.platform->count == 0)) {
        return;
    }
    /* The browser keeps to the display's rate, so only a lower one needs a wait. */
    const int32_t rate = habits_frame_rate(&app.sandbox->habits, INT32_MAX);
    app.frame_due = now + 0.8 / rate;
    double idle_seconds = 0;
    talus_error error;
    const bool is_drawn = sandbox_frame(app.sandbox, &idle_seconds, &error);
    app.idle_until = now + idle_seconds;
    app.is_lost = !is_drawn && emscripten_is_webgl_context_lost(app.platform->context);
    if ((!is_drawn && !app.is_lost) || app.sandbox->quit) {
        end(is_drawn ? NULL : &error);
    }
}

static EM_BOOL on_animation(double time, void *context) {
    (void)time, (void)context;
    if (app.sandbox) {
        take_frame();
    }
    return app.sandbox != NULL;
}

/* A hidden page gets no frames, but a game with others must go on. */
static void stand_in(void *context) {
    (void)context;
    if (app.sandbox && game_is_on(&app.sandbox->together.game) &&
        platform_time() > app.sandbox->frame_time + 2e-3 * STAND_IN_MILLISECONDS) {
        take_frame();
    }
}

static EM_BOOL on_context(int type, const void *reserved, void *context) {
    (void)reserved, (void)context;
    app.is_lost = type == EMSCRIPTEN_EVENT_WEBGLCONTEXTLOST;
    if (!app.sandbox) {
        return false;
    }
    if (app.is_lost) {
        saving_before_leaving(app.sandbox);
        page_report("lost", "");
        return true; /* which asks for it back */
    }
    talus_error error;
    web_revive_context(app.platform);
    Renderer *fresh = renderer_create(&error);
    if (!fresh || !sandbox_take_renderer(app.sandbox, fresh, &error)) {
        end(&error);
        return false;
    }
    renderer_destroy(app.renderer);
    app.renderer = fresh;
    app.idle_until = 0;
    page_report("running", "");
    return false;
}

/* The page is being hidden, and may never hear of anything again. */
EMSCRIPTEN_KEEPALIVE void web_save(void);
void web_save(void) {
    if (app.sandbox) {
        saving_before_leaving(app.sandbox);
    }
}

/* Whether to ask before the page is left: the player has changes, and has turned autosaves off. */
EMSCRIPTEN_KEEPALIVE bool web_would_lose(void);
bool web_would_lose(void) {
    if (!app.sandbox || habit_is_on(&app.sandbox->habits, HABIT_AUTOSAVE)) {
        return false;
    }
    sandbox_world(app.sandbox);
    return saving_has_changes(app.sandbox);
}

/* [material=SLUG&]WORLD, where that is a built-in scene or a share code; or an invite. A link names
 * no file. */
static const char *follow_link(char *link, const char **slug) {
    if (is_url(link)) {
        app.host.invite = link;
        return NULL;
    }
    if (strncmp(link, MATERIAL, strlen(MATERIAL)) == 0) {
        *slug = link + strlen(MATERIAL);
        link += strcspn(link, "&");
        if (*link) {
            *link++ = '\0';
        }
    }
    return link[0] ? link : *slug ? USUAL_SOURCE : NULL;
}

static bool begin(const char *source, const char *slug, talus_error *error) {
    talus_error refusal = {0};
    if (source && source_file(source)) {
        tl_fail(
            &refusal, TALUS_ERROR_ARGUMENT,
            "This link is cut short or mistyped: it has no map, share code or invite after the #.");
    } else if (source) {
        app.opened = open_source(&app.options, source, (AppProgress){0}, &refusal);
    }
    if (!app.opened.world) {
        source = USUAL_SOURCE;
        app.host.starts_in_menu = true;
        app.opened = open_source(&app.options, source, (AppProgress){0}, error);
    }
    app.platform = app.opened.world ? platform_open(error) : NULL;
    app.renderer = app.platform ? renderer_create(error) : NULL;
    app.sandbox = app.renderer ? sandbox_create(app.platform, app.renderer, &app.host, &app.opened,
                                                source, error)
                               : NULL;
    if (app.sandbox && app.host.starts_in_menu && refusal.status != TALUS_OK) {
        sandbox_tell(app.sandbox, true, "", refusal.message);
    } else if (app.sandbox && slug &&
               talus_material_find(app.opened.world, slug) != TALUS_NO_MATERIAL) {
        sandbox_choose(app.sandbox, talus_material_find(app.opened.world, slug));
    }
    return app.sandbox != NULL;
}

int main(int count, char **words) {
    if (count != 3) {
        return EXIT_FAILURE;
    }
    app.options = (talus_options){sizeof app.options, TALUS_OPTION_TIMING,
                                  .threads = tl_min(tl_processor_count(), MOST_THREADS)};
    app.network = (Network){lines_listen, lines_through_relay, lines_to, .port = 0};
    app.host = (AppHost){.open = open_source,
                         .context = &app.options,
                         .list_aliases = tl_import_list_names,
                         .options = &app.options,
                         .network = &app.network,
                         .page = words[1]};
    const char *slug = NULL;
    const char *source = follow_link(words[2], &slug);
    talus_error error;
    if (!begin(source, slug, &error)) {
        end(&error);
        return EXIT_FAILURE;
    }
    emscripten_set_webglcontextlost_callback(WEB_CANVAS, NULL, false, on_context);
    emscripten_set_webglcontextrestored_callback(WEB_CANVAS, NULL, false, on_context);
    emscripten_request_animation_frame_loop(on_animation, NULL);
    emscripten_set_interval(stand_in, STAND_IN_MILLISECONDS, NULL);
    page_report("running", "");
    return EXIT_SUCCESS;
}
