/* talus bench --render: how long a moving frame takes at each quality. */
#ifndef TALUS_CLI_BENCH_RENDER_H
#define TALUS_CLI_BENCH_RENDER_H

#include "cli/bench/plan.h"

ExitStatus bench_render(const BenchPlan *plan);

#endif
