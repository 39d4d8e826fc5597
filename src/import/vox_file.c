#include "import/vox_file.h"

#include "base/fields.h"

#include <stdlib.h>
#include <string.h>

enum {
    NUMBER_BYTES = 4,
    DICT_VALUE_BYTES = 48,
    MOST_DICT_KEYS = 64,
    MOST_LAYERS = 256,
    FARTHEST_SHIFT = 1 << 24
};

static const VoxPose UNMOVED = {{0, 1, 2}, {1, 1, 1}, {0, 0, 0}};

typedef struct GraphNode {
    char kind;   /* the second letter of its chunk's name, or 0 */
    Fields rest; /* of its chunk, after the id */
} GraphNode;

typedef struct Reader {
    Job *job;
    VoxFile *file;
    VoxModel *models;
    GraphNode *nodes; /* by id */
    uint32_t model_count;
    bool has_graph;
    bool hidden_layers[MOST_LAYERS];
    uint32_t visits, hidden, frames;
} Reader;

static bool damaged(const Reader *reader, const char *cause) {
    return tl_job_fail(reader->job, TALUS_ERROR_DAMAGED,
                       "this MagicaVoxel file is damaged: %s; download or save it again", cause);
}

static bool too_many(const Reader *reader, int limit, const char *things) {
    return tl_job_fail(reader->job, TALUS_ERROR_LIMIT, "it has more than %d %s, which is the limit",
                       limit, things);
}

static uint32_t take(Fields *fields) {
    return (uint32_t)tl_take_number(fields, NUMBER_BYTES);
}

/* The keys of a dictionary that matter here; each is empty if it is absent. */
typedef struct Dict {
    char hidden[DICT_VALUE_BYTES], shift[DICT_VALUE_BYTES], rotation[DICT_VALUE_BYTES];
} Dict;

static void take_string(Fields *fields, char text[DICT_VALUE_BYTES]) {
    size_t size = take(fields);
    const unsigned char *bytes = tl_take_bytes(fields, size);
    size = bytes && size < DICT_VALUE_BYTES ? size : 0;
    memcpy(text, size ? (const char *)bytes : "", size);
    text[size] = '\0';
}

static Dict take_dict(Fields *fields) {
    Dict dict = {"", "", ""};
    uint32_t left = take(fields);
    fields->overrun |= left > MOST_DICT_KEYS; /* a shared node is read again at each visit */
    for (; left > 0 && !fields->overrun; left--) {
        char key[DICT_VALUE_BYTES];
        take_string(fields, key);
        take_string(fields, strcmp(key, "_hidden") == 0 ? dict.hidden
                            : strcmp(key, "_t") == 0    ? dict.shift
                            : strcmp(key, "_r") == 0    ? dict.rotation
                                                        : key);
    }
    return dict;
}

/* A cube of six levels without black, and then ten steps each of red, green, blue and grey. */
static void fill_usual_palette(uint8_t palette[VOX_COLORS][4]) {
    static const uint8_t STEPS[] = {0xee, 0xdd, 0xbb, 0xaa, 0x88, 0x77, 0x55, 0x44, 0x22, 0x11};
    enum { LEVELS = 6, CUBE = LEVELS * LEVELS * LEVELS - 1, LEVEL = 0x33, GREY = 3 };
    for (int index = 0; index < VOX_COLORS - 1; index++) {
        int ramp = (index - CUBE) / (int)sizeof STEPS;
        for (int channel = 0, period = LEVELS * LEVELS; channel < 3; channel++, period /= LEVELS) {
            int value = UINT8_MAX - index / period % LEVELS * LEVEL;
            if (index >= CUBE) {
                value =
                    ramp == channel || ramp == GREY ? STEPS[(index - CUBE) % (int)sizeof STEPS] : 0;
            }
            palette[index + 1][channel] = (uint8_t)value;
        }
    }
}

static bool read_size(Reader *reader, Fields *chunk) {
    if (reader->model_count == VOX_MOST_NODES) {
        return too_many(reader, VOX_MOST_NODES, "models");
    }
    VoxModel *model = &reader->models[reader->model_count++];
    for (int axis = 0; axis < 3; axis++) {
        uint32_t side = take(chunk);
        if (side < 1 || side > VOX_MODEL_SIDE) {
            return damaged(reader, "a model's side is not from 1 to 256");
        }
        model->size[axis] = (int32_t)side;
    }
    return true;
}

static bool read_chunk(Reader *reader, const char *name, Fields *chunk) {
    if (memcmp(name, "SIZE", 4) == 0) {
        return read_size(reader, chunk);
    }
    if (memcmp(name, "XYZI", 4) == 0) {
        if (reader->model_count == 0) {
            return damaged(reader, "its voxels come before their size");
        }
        VoxModel *model = &reader->models[reader->model_count - 1];
        model->count = take(chunk);
        model->voxels = tl_take_bytes(chunk, (size_t)model->count * VOX_VOXEL_BYTES);
    } else if (memcmp(name, "RGBA", 4) == 0) {
        for (int index = 1; index < VOX_COLORS; index++) {
            const unsigned char *rgba = tl_take_bytes(chunk, 4);
            memcpy(reader->file->palette[index], rgba ? rgba : reader->file->palette[0], 4);
        }
    } else if (memcmp(name, "LAYR", 4) == 0) {
        uint32_t layer = take(chunk);
        if (layer < MOST_LAYERS) {
            reader->hidden_layers[layer] = take_dict(chunk).hidden[0] == '1';
        }
    } else if (memcmp(name, "nTRN", 4) == 0 || memcmp(name, "nGRP", 4) == 0 ||
               memcmp(name, "nSHP", 4) == 0) {
        uint32_t id = take(chunk);
        if (id >= VOX_MOST_NODES) {
            return too_many(reader, VOX_MOST_NODES, "nodes");
        }
        reader->nodes[id] = (GraphNode){name[1], *chunk};
        reader->has_graph = true;
    }
    return !chunk->overrun || damaged(reader, "a chunk is shorter than what it holds");
}

/* Every chunk that matters is a child of MAIN, so children are read as if they followed. */
static bool read_chunks(Reader *reader) {
    Fields file = {reader->job->bytes, reader->job->size, false};
    tl_take_bytes(&file, (size_t)2 * NUMBER_BYTES); /* the signature and the version */
    while (file.size > 0 || file.overrun) {
        const char *name = (const char *)tl_take_bytes(&file, 4);
        uint32_t size = take(&file);
        uint32_t children = take(&file);
        Fields chunk = {tl_take_bytes(&file, size), size, false};
        if (file.overrun || children > file.size) {
            return damaged(reader, "it is cut short");
        }
        file.size = memcmp(name, "MAIN", 4) == 0 ? children : file.size;
        if (!read_chunk(reader, name, &chunk)) {
            return false;
        }
    }
    return reader->model_count > 0 || damaged(reader, "it has no model");
}

static bool place(Reader *reader, uint32_t model, const VoxPose *pose) {
    VoxFile *file = reader->file;
    if (model >= reader->model_count) {
        return damaged(reader, "its scene names a model that it lacks");
    }
    file->instances[file->count++] = (VoxInstance){&reader->models[model], *pose};
    file->voxels += reader->models[model].count;
    return file->voxels <= VOX_MOST_VOXELS || too_many(reader, VOX_MOST_VOXELS, "voxels");
}

/* The frame's own pose, and then `outer`. False if it makes no sense. */
static bool compose(const Dict *frame, const VoxPose *outer, VoxPose *whole) {
    VoxPose inner = UNMOVED;
    if (frame->rotation[0]) {
        unsigned bits = (unsigned)strtoul(frame->rotation, NULL, 10);
        inner.axis[0] = (int)(bits & 3);
        inner.axis[1] = (int)(bits >> 2 & 3);
        inner.axis[2] = 3 - inner.axis[0] - inner.axis[1];
        for (unsigned row = 0; row < 3; row++) {
            inner.sign[row] = bits >> (4 + row) & 1 ? -1 : 1;
        }
    }
    if (inner.axis[0] == inner.axis[1] || inner.axis[0] > 2 || inner.axis[1] > 2) {
        return false;
    }
    const char *text = frame->shift;
    for (int row = 0; row < 3; row++) {
        char *end = NULL;
        inner.shift[row] = strtoll(text, &end, 10);
        text = end;
        if (inner.shift[row] < -FARTHEST_SHIFT || inner.shift[row] > FARTHEST_SHIFT) {
            return false;
        }
    }
    for (int row = 0; row < 3; row++) {
        int from = outer->axis[row];
        whole->axis[row] = inner.axis[from];
        whole->sign[row] = outer->sign[row] * inner.sign[from];
        whole->shift[row] = outer->shift[row] + outer->sign[row] * inner.shift[from];
    }
    return true;
}

static bool visit(Reader *reader, uint32_t id, const VoxPose *pose, int depth);

/* NOLINTBEGIN(misc-no-recursion): VOX_MOST_DEPTH bounds it. */
static bool visit_transform(Reader *reader, Fields *node, const VoxPose *pose, int depth) {
    uint32_t child = take(node);
    take(node); /* reserved */
    uint32_t layer = take(node);
    uint32_t frames = take(node);
    Dict frame = frames > 0 ? take_dict(node) : (Dict){"", "", ""};
    VoxPose moved;
    if (node->overrun || !compose(&frame, pose, &moved)) {
        return damaged(reader, "a transform cannot be read");
    }
    bool is_hidden = layer < MOST_LAYERS && reader->hidden_layers[layer];
    reader->hidden += is_hidden;
    reader->frames += frames > 1;
    return is_hidden || visit(reader, child, &moved, depth + 1);
}

/* A node may be shared, so visits are counted as well as nodes. A loop runs into the depth. */
static bool visit(Reader *reader, uint32_t id, const VoxPose *pose, int depth) {
    if (depth > VOX_MOST_DEPTH) {
        return too_many(reader, VOX_MOST_DEPTH, "levels in its scene");
    }
    if (++reader->visits > VOX_MOST_NODES) {
        return too_many(reader, VOX_MOST_NODES, "nodes");
    }
    if (id >= VOX_MOST_NODES || !reader->nodes[id].kind) {
        return damaged(reader, "its scene names a node that it lacks");
    }
    GraphNode node = reader->nodes[id];
    if (take_dict(&node.rest).hidden[0] == '1') {
        reader->hidden++;
        return true;
    }
    if (node.kind == 'T') {
        return visit_transform(reader, &node.rest, pose, depth);
    }
    uint32_t count = take(&node.rest);
    if (node.rest.overrun) {
        return damaged(reader, "a node cannot be read");
    }
    if (node.kind == 'S' && count > 1) {
        reader->frames++;
        count = 1;
    }
    for (uint32_t i = 0; i < count; i++) {
        uint32_t child = take(&node.rest);
        if (node.rest.overrun) {
            return damaged(reader, "a chunk is shorter than what it holds");
        }
        if (!(node.kind == 'S' ? place(reader, child, pose)
                               : visit(reader, child, pose, depth + 1))) {
            return false;
        }
    }
    return true;
}
/* NOLINTEND(misc-no-recursion) */

bool tl_vox_read(Job *job, VoxFile *file) {
    *file = (VoxFile){.instances =
                          tl_arena_allocate(&job->scratch, VOX_MOST_NODES, sizeof(VoxInstance))};
    Reader reader = {job, file, tl_arena_allocate(&job->scratch, VOX_MOST_NODES, sizeof(VoxModel)),
                     .nodes = tl_arena_allocate(&job->scratch, VOX_MOST_NODES, sizeof(GraphNode))};
    if (!file->instances || !reader.models || !reader.nodes) {
        return tl_job_fail_memory(job);
    }
    fill_usual_palette(file->palette);
    if (!read_chunks(&reader) ||
        !(reader.has_graph ? visit(&reader, 0, &UNMOVED, 0) : place(&reader, 0, &UNMOVED))) {
        return false;
    }
    if (reader.hidden > 0) {
        tl_job_note(job, "left out %u hidden object%s", reader.hidden, tl_plural(reader.hidden));
    }
    if (reader.frames > 0 || (!reader.has_graph && reader.model_count > 1)) {
        tl_job_note(job, "took only the first frame of its animation");
    }
    return true;
}
