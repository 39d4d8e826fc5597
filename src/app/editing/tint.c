#include "app/editing/tint.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { HEX_DIGITS = 6 };

static const float SECTORS = 6; /* of the hue circle, between primaries and secondaries */

static uint8_t to_byte(float share) {
    return (uint8_t)lroundf(share * UINT8_MAX);
}

/* `lead` is how many sectors before red the channel begins to fade. */
static uint8_t channel(Tint tint, float lead) {
    float sector = fmodf(lead + tint.hue * SECTORS, SECTORS);
    float faded = fmaxf(0, fminf(1, fminf(sector, 4 - sector)));
    return to_byte(tint.value * (1 - tint.saturation * faded));
}

Color tint_color(Tint tint) {
    return (Color){channel(tint, 5), channel(tint, 3), channel(tint, 1), to_byte(tint.cover)};
}

bool tint_read(Tint *tint, const char *text) {
    text += text[0] == '#';
    if (strlen(text) != HEX_DIGITS || strspn(text, "0123456789abcdefABCDEF") != HEX_DIGITS) {
        return false;
    }
    unsigned long bits = strtoul(text, NULL, 16);
    float red = (float)(bits >> 16);
    float green = (float)(bits >> 8 & UINT8_MAX);
    float blue = (float)(bits & UINT8_MAX);
    float most = fmaxf(red, fmaxf(green, blue));
    float spread = most - fminf(red, fminf(green, blue));
    if (spread > 0) {
        float sector = most == red     ? (green - blue) / spread
                       : most == green ? 2 + (blue - red) / spread
                                       : 4 + (red - green) / spread;
        tint->hue = fmodf(sector + SECTORS, SECTORS) / SECTORS;
    }
    tint->saturation = most > 0 ? spread / most : 0;
    tint->value = most / UINT8_MAX;
    return true;
}
