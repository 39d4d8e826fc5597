/* A run as an animated GIF that plays in real time. Frames wait compressed in memory until the
 * end, so that one palette can suit them all and an interrupted run leaves no file behind. */
#ifndef TALUS_CLI_OUTPUT_FILM_H
#define TALUS_CLI_OUTPUT_FILM_H

#include "cli/opening/stepper.h"
#include "image/reel.h"

typedef struct Film Film;

/* Takes all the stepper's steps, filming them. Destroy `*film` even if this fails. */
talus_status film_shoot(Stepper *stepper, Film **film, talus_error *error);

talus_status film_write(const Film *film, const char *path, talus_error *error);

/* Its last frame stays for `last_steps`. */
talus_status write_reel(const Reel *reel, uint64_t last_steps, const char *path,
                        talus_error *error);

/* Accepts NULL. */
void film_destroy(Film *film);

#endif
