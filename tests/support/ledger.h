/* An allocator that counts what is live, and fails on request. */
#ifndef TALUS_TESTS_SUPPORT_LEDGER_H
#define TALUS_TESTS_SUPPORT_LEDGER_H

#include "base/memory.h"

#include <talus/talus.h>

/* Grants `allowed` allocations, then fails. */
typedef struct Ledger {
    int allowed, live;
} Ledger;

Allocator ledger_allocator(Ledger *ledger);

/* Options for a world on one thread whose memory comes from the ledger. */
talus_options ledger_options(Ledger *ledger);

#endif
