/* Preloaded under AddressSanitizer. Mesa keeps 240 bytes behind global pointers, and once its
 * driver is unloaded they look like a leak with no name to suppress it by. Nothing is unloaded, so
 * every leak that is reported is a real one. */
#include <dlfcn.h>

int dlclose(void *handle) {
    (void)handle;
    return 0;
}
