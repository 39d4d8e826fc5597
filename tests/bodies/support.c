#include "bodies/support.h"

enum { DEPTH = 12 };

const char BODY_PACK[] =
    "materials:\n"
    "  wall: {movement: static, color: '#888888', conductance: 0}\n"
    "  sand: {movement: powder, color: '#ddcc88'}\n"
    "  dust: {movement: powder, color: '#aa8866', density: 400}\n"
    "  water: {movement: liquid, color: '#0000ff'}\n"
    "  fire: {movement: gas, color: '#ff8800', lifetime: 0.2, temperature: 900}\n"
    "  brick: {movement: static, color: '#aa4433', density: 1900, hardness: 12, debris: dust}\n"
    "  lead: {movement: static, color: '#556677', density: 11000, hardness: 50, debris: dust}\n"
    "  timber: {movement: static, color: '#885522', density: 600, hardness: 8, debris: dust,\n"
    "           falls: true, burns: {at: 300, flame: fire, seconds: 0.3}}\n"
    "  frost: {movement: static, color: '#ccddff', density: 900, friction: 0,\n"
    "          when_hot: {at: 50, become: water}}\n"
    "  acid: {movement: liquid, color: '#00ff00',\n"
    "         reactions: [{with: brick, chance: 0.3, become: empty, other: empty}]}\n"
    "  stain: {movement: gas, color: '#ff00ff', density: 9,\n"
    "          reactions: [{with: brick, become: empty, other: lead}]}\n";

talus_world *body_world(void **state, int width, int height) {
    return world_with(BODY_PACK, width, height, depth_for(state, DEPTH),
                      OPTIONS(.flags = TALUS_OPTION_EVENTS));
}

talus_command slab(const talus_world *world, int x0, int y0, int x1, int y1) {
    return info_of(world).size[Z] > 1 ? box_3d(x0, y0, DEPTH / 4, x1, y1, DEPTH * 3 / 4 - 1)
                                      : box_3d(x0, y0, 0, x1, y1, 0);
}

talus_command as_kind(talus_command shape, talus_command_kind kind) {
    shape.struct_size = sizeof shape;
    shape.kind = kind;
    return shape;
}

int body_count(const talus_world *world) {
    talus_body_info body = {.struct_size = sizeof body};
    int bodies = 0;
    while (talus_world_body(world, bodies, &body, NULL) == TALUS_OK) {
        bodies++;
    }
    return bodies;
}

int joint_count(const talus_world *world) {
    talus_joint_info joint = {.struct_size = sizeof joint};
    int joints = 0;
    while (talus_world_joint(world, joints, &joint, NULL) == TALUS_OK) {
        joints++;
    }
    return joints;
}

static talus_body_info body_number(const talus_world *world, int index) {
    talus_body_info body = {.struct_size = sizeof body};
    assert_int_equal(talus_world_body(world, index, &body, NULL), TALUS_OK);
    return body;
}

uint32_t add_body(talus_world *world, const char *slug, talus_command shape) {
    draw(world, slug, shape);
    submit(world, as_kind(shape, TALUS_BODY_MAKE));
    return body_number(world, body_count(world) - 1).id;
}

talus_body_info body_of(const talus_world *world, uint32_t id) {
    return body_number(world, talus_body_find(world, id));
}

void step_until_bodies_rest(talus_world *world, int most_steps) {
    for (int steps = 0, awake = 1; awake > 0; steps += 10 * FRAME) {
        if (steps >= most_steps) {
            fail_msg("%d bodies are awake after %d steps", awake, steps);
        }
        step(world, 10 * FRAME);
        awake = 0;
        for (int index = body_count(world); index-- > 0;) {
            awake += !body_number(world, index).is_asleep;
        }
    }
}

int find_event(const talus_world *world, talus_event_kind kind, talus_event *found) {
    talus_event event = {.struct_size = sizeof event};
    int events = 0;
    for (int32_t index = 0; talus_world_event(world, index, &event, NULL) == TALUS_OK; index++) {
        *found = event.kind == kind && events == 0 ? event : *found;
        events += event.kind == kind;
    }
    return events;
}

int seed_count(int usual) {
    const char *wanted = getenv("TALUS_TEST_SEEDS");
    return wanted ? (int)strtol(wanted, NULL, 10) : usual;
}
