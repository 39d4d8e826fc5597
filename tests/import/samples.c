#include "import/samples.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

/* It has each of the faults that real mods have. */
const char NOITA_MOD[] =
    "<!-- potions <!-- and more -->\r\n"
    "<CellData name=\"Goo\" ui_name='Gr\xc3\xbcn \"goo\"' tags=\"[liquid], [sticky],\" "
    "density=\"8\"\r\n"
    "  density=\"2\" <!-- why --> --lifetime=\"60\" wang_color=ff20c040 burnable=\"1\" "
    "fire_hp=\"10000000000\">\r\n"
    "  <Graphics color=\"30e050\">\r\n"
    "loose text\r\n"
    "<CellDataChild _parent=\"goo\" _inherit_reactions=\"1\" name=\"goo_dry\" liquid_sand=\"1\" "
    "tags=\"\"/>\r\n"
    "<CellData _parent=\"templebrick_static\" name=\"tile\" tags=\"[sticky]\" "
    "warmth_melts_to_material=\"lava\"/>\r\n"
    "<CellData name=\"gas\" cell_type=\"gas\" lifetime=\"120.0\"/>\r\n"
    "<Reaction probability=\"200\" input_cell1=\"[fire]\" input_cell2=\"[sticky]\"\r\n"
    "  output_cell1=\"[fire]\" output_cell2=\"[sticky]_dry\" direction=\"top\"/>\r\n"
    "<Reaction probability=\"50\" input_cell1=\"water\" input_cell2=\"goo\" "
    "output_cell1=\"blood\"\r\n"
    "  output_cell2=\"air\" blob_radius1=\"3\" input_cell3=\"air\" output_cell3=\"smoke\" "
    "req_lifetime=\"6\">\r\n"
    "  <ExplosionConfig/></Reaction>\r\n"
    "<Reaction probability=\"5\" input_cell1=\"goo\" input_cell2=\"xyzzy\" output_cell1=\"air\" "
    "output_cell2=\"air\"/>\r\n";

const char NXSAND_STAMP[] =
    "{\"width\": 8, \"height\": 4, \"particles\": [{\"type\": 2, \"x\": 1.5, \"y\": 0},"
    " {\"type\": 4, \"x\": 1, \"y\": 0.9}, {\"type\": 37, \"y\": 3}, {\"type\": 7}, {\"type\": 2, "
    "\"x\": 8}, 5]}";

/* Sand, air, water; and then wall, wall, 200. */
const char NXSAND_SLOT[] =
    "{\"brushX\":1,\"grid\":\"AQAC\\nBQXI\",\"height\":2,\"timestamp\":1767225600000,\"width\":3}";

const char NXSAND_PHYSICS[] = "{\"fire_speed\": 1.5, \"fire_smokeRate\": 0.20000000298023224, "
                              "\"ice_meltRate\": \"x\", \"odd\": 1}";

const char NXSAND_SETTINGS[] =
    "{\"version\": 1, \"render\": {\"bloom\": 0, \"glowEnabled\": true, \"upscaleFilter\": 9},"
    " \"controls\": {\"invertY\": true, \"cursorSpeed\": 9, \"rumble\": 2}, \"accessibility\": "
    "{\"uiScale\": 1.3}}";

Bytes png_file(uint32_t format, int width, int height, const void *pixels, const void *colors,
               int color_count) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (uint32_t)width,
                       .height = (uint32_t)height,
                       .format = format,
                       .colormap_entries = (uint32_t)color_count};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    Bytes file = {malloc(size), 0};
    file.size =
        png_image_write_to_memory(&image, file.data, &size, 0, pixels, 0, colors) ? size : 0;
    return file;
}

static void put_head(Bytes *chunks, const char *name, size_t size, size_t children) {
    append_bytes(chunks, name, 4);
    append_bytes(chunks, (uint32_t[]){(uint32_t)size, (uint32_t)children}, 8);
}

void put_chunk(Bytes *chunks, const char *name, const int32_t *numbers, size_t count) {
    put_head(chunks, name, 4 * count, 0);
    append_bytes(chunks, numbers, 4 * count);
}

void put_transform(Bytes *chunks, int32_t id, int32_t child, const char *shift,
                   const char *rotation) {
    const char *strings[] = {"_t", shift, "_r", rotation};
    Bytes body = {0};
    append_bytes(&body, (int32_t[]){id, 0, child, -1, 0, 1, 2}, 7 * sizeof(int32_t));
    for (int i = 0; i < 4; i++) {
        append_bytes(&body, &(uint32_t){(uint32_t)strlen(strings[i])}, 4);
        append_bytes(&body, strings[i], strlen(strings[i]));
    }
    put_head(chunks, "nTRN", body.size, 0);
    append_bytes(chunks, body.data, body.size);
    free(body.data);
}

Bytes vox_file(Bytes chunks) {
    Bytes file = {0};
    append_bytes(&file, "VOX \x96\0\0", 8);
    put_head(&file, "MAIN", 0, chunks.size);
    append_bytes(&file, chunks.data, chunks.size);
    free(chunks.data);
    return file;
}

Bytes two_bars(void) {
    enum { WHITE = 1 << 24, RED = 216 };
    Bytes chunks = {0};
    PUT_CHUNK(&chunks, "SIZE", 4, 1, 1);
    PUT_CHUNK(&chunks, "XYZI", 2, (int32_t)((uint32_t)RED << 24), WHITE + 3);
    PUT_CHUNK(&chunks, "NOTE", 7);
    put_transform(&chunks, 0, 1, "5 5 5", "4");
    PUT_CHUNK(&chunks, "nGRP", 1, 0, 2, 2, 3);
    PUT_CHUNK(&chunks, "nSHP", 2, 0, 1, 0, 0);
    put_transform(&chunks, 3, 2, "0 0 10", "6");
    return vox_file(chunks);
}
