/* What a graphics driver's name says about it. */
#ifndef TALUS_BASE_DRIVER_H
#define TALUS_BASE_DRIVER_H

#include <stdbool.h>

/* Whether it draws with the processor. */
bool tl_is_software_driver(const char *name);

#endif
