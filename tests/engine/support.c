#include "engine/support.h"

static void require(bool succeeded, const talus_error *error) {
    if (!succeeded) {
        fail_msg("%s", error->message);
    }
}

bool is_3d(void **state) {
    return strcmp(*state, "3") == 0;
}

int depth_for(void **state, int depth) {
    return is_3d(state) ? depth : 1;
}

void check_mentions(const char *text, const char *words, const char *file, int line) {
    if (!strstr(text, words)) {
        print_error("\"%s\" does not mention \"%s\"\n", text, words);
        _fail(file, line);
    }
}

void check_between(double value, double low, double high, const char *what, const char *file,
                   int line) {
    if (!(value >= low && value <= high)) {
        print_error("%s is %g, and should be from %g to %g\n", what, value, low, high);
        _fail(file, line);
    }
}

talus_world *world_with(const char *pack_text, int width, int height, int depth,
                        const talus_options *options) {
    talus_world_desc desc = {sizeof desc, {width, height, depth}, .pack_text = pack_text};
    talus_error error;
    talus_world *world = talus_world_create(&desc, options ? options : OPTIONS(), &error);
    require(world != NULL, &error);
    return world;
}

talus_world *world_of(const char *pack_text, int width, int height, int depth) {
    return world_with(pack_text, width, height, depth, NULL);
}

int list_backends(talus_backend backends[MOST_BACKENDS]) {
    static const talus_backend all[] = {TALUS_BACKEND_SCALAR, TALUS_BACKEND_SSE2,
                                        TALUS_BACKEND_AVX2, TALUS_BACKEND_AVX512,
                                        TALUS_BACKEND_NEON};
    int found = 0;
    for (int i = 0; i < COUNT(all); i++) {
        talus_world_desc desc = {sizeof desc, .size = {1, 1}};
        talus_error error;
        talus_world *world = talus_world_create(&desc, OPTIONS(.backend = all[i]), &error);
        require(world || error.status == TALUS_ERROR_UNSUPPORTED, &error);
        if (world) {
            backends[found++] = all[i];
        }
        talus_world_destroy(world);
    }
    return found;
}

talus_command box_3d(int x0, int y0, int z0, int x1, int y1, int z1) {
    return (talus_command){sizeof(talus_command), .from = {x0, y0, z0}, .to = {x1, y1, z1}};
}

talus_command box(int x0, int y0, int x1, int y1) {
    return box_3d(x0, y0, 0, x1, y1, TALUS_MAX_SIDE);
}

talus_command dot(int x, int y, int z) {
    return box_3d(x, y, z, x, y, z);
}

talus_command everywhere(void) {
    return box(0, 0, TALUS_MAX_SIDE, TALUS_MAX_SIDE);
}

talus_command heated(talus_command shape, float celsius) {
    shape.flags |= TALUS_DRAW_TEMPERATURE;
    shape.temperature = celsius;
    return shape;
}

talus_command thrown(talus_command shape, float x, float y, float z) {
    shape.velocity[X] = x;
    shape.velocity[Y] = y;
    shape.velocity[Z] = z;
    return shape;
}

talus_command sprinkled(talus_command shape, float share) {
    shape.share = share;
    return shape;
}

void submit(talus_world *world, talus_command command) {
    command.struct_size = sizeof command;
    talus_error error;
    require(talus_world_submit(world, &command, &error) == TALUS_OK, &error);
}

void draw(talus_world *world, const char *slug, talus_command shape) {
    shape.material = material(world, slug);
    submit(world, shape);
}

void set_mode(talus_world *world, talus_mode mode, int32_t value) {
    submit(world, (talus_command){.kind = TALUS_SET_MODE, .mode = mode, .value = value});
}

void step(talus_world *world, uint64_t steps) {
    talus_error error;
    require(talus_world_step(world, steps, &error) == TALUS_OK, &error);
}

int step_until_asleep(talus_world *world, int most_steps) {
    int steps = 0;
    do {
        if (steps >= most_steps) {
            fail_msg("%.1f%% is still awake after %d steps", 100 * info_of(world).awake, steps);
        }
        step(world, FRAME);
        steps += FRAME;
    } while (info_of(world).awake > 0);
    return steps;
}

talus_world_info info_of(const talus_world *world) {
    talus_world_info info = {.struct_size = sizeof info};
    talus_world_describe(world, &info);
    return info;
}

talus_material material(const talus_world *world, const char *slug) {
    talus_material found = talus_material_find(world, slug);
    if (found == TALUS_NO_MATERIAL) {
        fail_msg("the world has no material `%s`", slug);
    }
    return found;
}

talus_cell cell_at(const talus_world *world, int x, int y, int z) {
    talus_cell cell = {.struct_size = sizeof cell};
    talus_error error;
    require(talus_world_cell(world, x, y, z, &cell, &error) == TALUS_OK, &error);
    return cell;
}

bool holds(const talus_world *world, int x, int y, int z, const char *slug) {
    return cell_at(world, x, y, z).material == material(world, slug);
}

size_t volume_of(const talus_world *world) {
    talus_world_info info = info_of(world);
    return (size_t)info.size[X] * (size_t)info.size[Y] * (size_t)info.size[Z];
}

void *read_all(const talus_world *world, talus_field field) {
    void *values = malloc(volume_of(world) * sizeof(talus_texel)); /* the widest field */
    talus_error error;
    require(talus_world_read(world, NULL, field, values, 0, &error) == TALUS_OK, &error);
    return values;
}

static void add_to_census(Census *sums, const int at[AXES], talus_cell cell) {
    for (int axis = 0; axis < AXES; axis++) {
        if (sums->count == 0 || at[axis] < sums->low[axis]) {
            sums->low[axis] = at[axis];
        }
        if (at[axis] > sums->high[axis]) {
            sums->high[axis] = at[axis];
        }
        sums->centre[axis] += at[axis];
        sums->velocity[axis] += cell.velocity[axis];
    }
    sums->temperature += cell.temperature;
    sums->count++;
}

Census census_in(const talus_world *world, const char *slug, talus_command box) {
    talus_material wanted = material(world, slug);
    talus_world_info info = info_of(world);
    Census found = {0};
    for (int z = box.from[Z]; z <= box.to[Z] && z < info.size[Z]; z++) {
        for (int y = box.from[Y]; y <= box.to[Y] && y < info.size[Y]; y++) {
            for (int x = box.from[X]; x <= box.to[X] && x < info.size[X]; x++) {
                talus_cell cell = cell_at(world, x, y, z);
                if (cell.material == wanted) {
                    add_to_census(&found, (int[]){x, y, z}, cell);
                }
            }
        }
    }
    double share = found.count ? 1.0 / found.count : 0;
    for (int axis = 0; axis < AXES; axis++) {
        found.centre[axis] *= share;
        found.velocity[axis] *= share;
    }
    found.temperature *= share;
    return found;
}

Census census(const talus_world *world, const char *slug) {
    return census_in(world, slug, everywhere());
}

int count(const talus_world *world, const char *slug) {
    uint64_t counts[TALUS_MAX_MATERIALS + 1];
    talus_world_count(world, counts, COUNT(counts));
    return (int)counts[material(world, slug)];
}

void append(Bytes *bytes, const void *data, size_t size) {
    unsigned char *grown = realloc(bytes->data, bytes->size + size + 1);
    assert_non_null(grown);
    memcpy(grown + bytes->size, data, size);
    bytes->data = grown;
    bytes->size += size;
    bytes->data[bytes->size] = 0;
}

void append_text(Bytes *text, const char *format, ...) {
    char piece[1024];
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(piece, sizeof piece, format, arguments);
    va_end(arguments);
    assert_in_range(size, 0, sizeof piece - 1);
    append(text, piece, (size_t)size);
}

static int write_to_bytes(void *bytes, const void *data, size_t size) {
    append(bytes, data, size);
    return 0;
}

Bytes saved(const talus_world *world) {
    Bytes bytes = {0};
    talus_error error;
    require(talus_world_write(world, write_to_bytes, &bytes, &error) == TALUS_OK, &error);
    return bytes;
}

talus_world *copy_of(const talus_world *world) {
    Bytes bytes = saved(world);
    talus_error error;
    talus_world *copy = talus_world_load(bytes.data, bytes.size, "copy", OPTIONS(), &error);
    free(bytes.data);
    require(copy != NULL, &error);
    return copy;
}

/* SplitMix64. */
int roll(Dice *dice, int low, int high) {
    dice->state += 0x9e3779b97f4a7c15;
    uint64_t bits = dice->state;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return low + (int)((bits ^ bits >> 31) % (uint64_t)(high - low + 1));
}

bool one_in(Dice *dice, int odds) {
    return roll(dice, 1, odds) == 1;
}

void shuffle(Dice *dice, int32_t *order, int count) {
    for (int i = 0; i < count; i++) {
        int other = roll(dice, 0, i);
        order[i] = other == i ? i : order[other];
        order[other] = i;
    }
}
