#include "base/driver.h"

#include "base/memory.h"

#include <string.h>
#include <strings.h>

bool tl_is_software_driver(const char *name) {
    static const char *const signs[] = {"llvmpipe", "softpipe", "swiftshader", "software",
                                        "basic render"};
    for (; *name; name++) {
        for (size_t i = 0; i < TL_COUNT(signs); i++) {
            if (strncasecmp(name, signs[i], strlen(signs[i])) == 0) {
                return true;
            }
        }
    }
    return false;
}
