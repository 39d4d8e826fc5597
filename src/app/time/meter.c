#include "app/time/meter.h"

#include "base/describe.h"

#include <math.h>
#include <string.h>

static const double METER_SECONDS = 0.5;

void meter_begin_frame(Meter *meter, double now) {
    meter->lap_time = now;
    meter->frames++;
    meter->newest = (meter->newest + 1) % METERED_FRAMES;
    memset(meter->recent[meter->newest], 0, sizeof *meter->recent);
}

void meter_lap(Meter *meter, FramePart part, double now) {
    meter->sums[part] += now - meter->lap_time;
    meter->recent[meter->newest][part] += (float)(now - meter->lap_time);
    meter->lap_time = now;
}

static void read_step_parts(Meter *meter, const talus_world *world) {
    double frames = (double)meter->steps / TALUS_STEPS_PER_FRAME;
    for (meter->step_part_count = 0; meter->step_part_count < MOST_STEP_PARTS;
         meter->step_part_count++) {
        StepPart *part = &meter->step_parts[meter->step_part_count];
        double before = part->total;
        part->name = talus_world_timing(world, meter->step_part_count, &part->total);
        if (!part->name) {
            break;
        }
        part->seconds = frames > 0 ? fmax(0, part->total - before) / frames : 0;
    }
}

void meter_read(Meter *meter, const talus_world *world, double now) {
    double seconds = now - meter->since;
    if (seconds < METER_SECONDS || meter->frames == 0) {
        return;
    }
    meter->frame_rate = meter->frames / seconds;
    meter->speed = (double)meter->steps / seconds / TALUS_STEPS_PER_SECOND;
    meter->awake = describe_world(world).awake;
    for (int part = 0; part < PART_COUNT; part++) {
        meter->seconds[part] = meter->sums[part] / meter->frames;
        meter->sums[part] = 0;
    }
    read_step_parts(meter, world);
    meter->since = now;
    meter->frames = 0;
    meter->steps = 0;
}
