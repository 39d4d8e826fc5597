/* talus bench --flight: frames and memory on a long journey through a streamed world. */
#ifndef TALUS_CLI_BENCH_FLIGHT_H
#define TALUS_CLI_BENCH_FLIGHT_H

#include "cli/bench/plan.h"

ExitStatus bench_flight(const BenchPlan *plan);

#endif
