/* Playing a recording, and making one. A replay may change the world's packs, which the interface
 * reads while the runner is out, so it is stepped here and not by the runner. */
#include "app/sandbox.h"

static const char RECORDING_ENDING[] = ".talus-replay";

void replaying_begin(Sandbox *sandbox, talus_replay *replay) {
    *sandbox->replay = replay;
    if (replay) {
        sandbox->paused = false;
        sandbox_notify(sandbox, false, "%s Change anything to take over.",
                       describe_replay(replay).flags & TALUS_REPLAY_OTHER_RULES
                           ? "This was recorded under other rules, so it is approximate."
                           : "This is a recording.");
    }
}

void replaying_leave(Sandbox *sandbox) {
    talus_replay_destroy(*sandbox->replay);
    *sandbox->replay = NULL;
}

void replaying_step(Sandbox *sandbox, uint64_t steps, double seconds) {
    talus_replay *replay = *sandbox->replay;
    talus_replay_info info = describe_replay(replay);
    const double end = platform_time() + seconds;
    talus_error error;
    talus_status status = talus_replay_step(replay, 0, &error);
    for (; status == TALUS_OK && steps > 0 && info.position < info.length; info.position++) {
        status = talus_replay_step(replay, 1, &error);
        sandbox->meter.steps++;
        steps = platform_time() < end ? steps - 1 : 0;
    }
    sandbox_check_packs(sandbox);
    if (status != TALUS_OK) {
        sandbox_complain(sandbox, &error);
    } else if (info.position == info.length) {
        sandbox_notify(sandbox, false, "The recording ends here. Restart plays it again.");
    } else {
        return;
    }
    sandbox->paused = true;
    replaying_leave(sandbox);
}

void recording_end(Sandbox *sandbox) {
    talus_error error;
    if (!sandbox->recorder) {
        return;
    }
    if (talus_recorder_finish(sandbox->recorder, &error) == TALUS_OK) {
        sandbox_tell(sandbox, false, "Recorded ", sandbox->recording_path);
    } else {
        sandbox_tell(sandbox, true, "", error.message);
    }
    sandbox->recorder = NULL;
}

void recording_toggle(Sandbox *sandbox) {
    talus_world *world = sandbox_world(sandbox);
    if (sandbox->recorder) {
        recording_end(sandbox);
        return;
    }
    talus_error error;
    talus_recorder_desc desc = {.struct_size = sizeof desc, .path = sandbox->recording_path};
    const char *folder = platform_haunt(sandbox->platform, HAUNT_DOWNLOADS, &error);
    if (folder &&
        name_claim(folder, sandbox->name, RECORDING_ENDING, sandbox->recording_path, &error)) {
        sandbox->recorder = talus_recorder_create(world, &desc, &error);
        if (!sandbox->recorder) {
            remove(sandbox->recording_path);
        }
    }
    if (!sandbox->recorder) {
        sandbox_complain(sandbox, &error);
    }
}

void recording_update(Sandbox *sandbox) {
    if (talus_recorder_status(sandbox->recorder, NULL) != TALUS_OK) {
        recording_end(sandbox);
    }
}
