/* Targets for the messages of a game. An input is a message. */
#ifndef TALUS_TESTS_FUZZ_PARTY_H
#define TALUS_TESTS_FUZZ_PARTY_H

#include <stddef.h>

/* From a guest, seated or not, to a host or a relay. */
void fuzz_host(const unsigned char *bytes, size_t size);

/* From a host to a guest that has a world: as a message, and as the play. */
void fuzz_guest(const unsigned char *bytes, size_t size);

/* Gives what each end of a short game says. */
void party_seeds(void (*sow)(const void *bytes, size_t size));

#endif
