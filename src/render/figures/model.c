/* A joint is a matrix from a list of parts.h to the world. */
#include "render/figures/model.h"

#include "render/figures/parts.h"
#include "render/ramps.h"
#include "render/team.h"

static const float UNITS_TALL = 24;
static const float HIP_HEIGHT = 7, NECK_HEIGHT = 8.2f, ARM_LENGTH = 5.2f; /* units */
static const double STRIDES_A_SECOND = 2.2;
static const float FULL_STRIDE_SPEED = 2.5f; /* heights a second */
static const float FLAT_TURN = 0.5f;  /* radians towards the viewer of 2D, who then sees a face */
static const float BLOW_SHARE = 0.2f; /* of a swing, that takes the tool out; the rest returns it */
static const float FLASH_SHARE = 0.3f;

typedef struct Sculptor {
    const Actor *actor;
    const Posing *posing;
    float unit;   /* cells */
    float pitch;  /* of the aim; positive is up */
    float pace;   /* from 0 at rest to 1 */
    float stride; /* from -1 to 1 and back, with the clock */
    bool is_held; /* before the eye */
    PosedBox *boxes;
    int32_t count;
} Sculptor;

static bool is(const Sculptor *sculptor, uint32_t flags) {
    return (sculptor->actor->info.flags & flags) != 0;
}

static float wave(const Sculptor *sculptor, double hertz) {
    return (float)sin(2 * GLM_PI * hertz * sculptor->posing->seconds + sculptor->actor->number);
}

/* Moves to a place, and there tips what is ahead upwards. */
static mat4s joint_at(mat4s from, float x, float y, float z, float tip) {
    return glms_rotate_z(glms_translate(from, (vec3s){{x, y, z}}), tip);
}

static vec4s coat_color(const Sculptor *sculptor, Coat coat) {
    if (coat == COAT_LOAD) {
        return sculptor->actor->load_color;
    }
    const Color team = team_color(sculptor->actor->number);
    vec4s color = linear_color(coat == COAT_SUIT ? (uint8_t[]){team.red, team.green, team.blue, 0}
                                                 : COAT_COLORS[coat]);
    color.w = coat >= COAT_CREAM && is(sculptor, TALUS_CHARACTER_ALIVE) ? 1 : 0;
    return color;
}

static void add(Sculptor *sculptor, const Part *parts, mat4s joint) {
    const float hand = glms_mat4_det(joint) < 0 ? -1 : 1;
    for (const Part *part = parts; part->coat && sculptor->count < MOST_FIGURE_BOXES; part++) {
        PosedBox *box = &sculptor->boxes[sculptor->count++];
        for (int axis = 0; axis < 3; axis++) {
            box->axes[axis] = glms_vec4_scale(joint.col[axis], hand * part->size[axis] / 2);
        }
        const vec3s middle = {{part->middle[0], part->middle[1], part->middle[2]}};
        box->middle = glms_vec4(glms_mat4_mulv3(joint, middle, 1), sculptor->is_held ? 1 : 0);
        box->color = coat_color(sculptor, part->coat);
    }
}

/* From 0 at rest to 1 at the height of a swing. */
static float blow_of(const Sculptor *sculptor) {
    const float swing = sculptor->actor->info.swing;
    return glm_smoothstep(0, 1, fminf((1 - swing) / BLOW_SHARE, swing / (1 - BLOW_SHARE)));
}

static void add_beam(Sculptor *sculptor, vec3s muzzle) {
    vec3s end = place_from(sculptor->actor->info.beam, sculptor->posing->origin);
    end.z = sculptor->posing->is_3d ? end.z : muzzle.z;
    const vec3s way = glms_vec3_sub(end, muzzle);
    const float width = sculptor->unit * (1 + 0.2f * wave(sculptor, 2.5));
    const vec3s across = glms_vec3_scale_as(glms_vec3_ortho(way), width);
    const vec3s third = glms_vec3_scale_as(glms_vec3_cross(way, across), width);
    sculptor->is_held = false;
    add(sculptor, BEAM_PARTS,
        (mat4s){.col = {glms_vec4(way, 0), glms_vec4(across, 0), glms_vec4(third, 0),
                        glms_vec4(muzzle, 1)}});
    const mat4s spark = glms_scale_uni(glms_translate_make(end), width);
    add(sculptor, SPARK_PARTS, glms_rotate(spark, 2 * wave(sculptor, 0.5), glms_vec3_one()));
}

/* `hand` is level with the aim, as far as the tool follows that. */
static void add_tool(Sculptor *sculptor, mat4s hand) {
    const talus_character_info *info = &sculptor->actor->info;
    const ToolModel *tool = &TOOL_MODELS[info->tool];
    hand = glms_rotate_z(hand, tool->tilt + tool->blow * blow_of(sculptor));
    hand = glms_rotate_x(hand, sculptor->posing->is_3d ? 0 : tool->roll);
    add(sculptor, tool->parts, hand);
    if (tool->load && sculptor->actor->is_loaded) {
        add(sculptor, tool->load, hand);
    }
    const mat4s muzzle = joint_at(hand, tool->muzzle[0], tool->muzzle[1], tool->muzzle[2], 0);
    if (info->tool == TALUS_TOOL_GUN && info->swing > 1 - FLASH_SHARE &&
        !sculptor->posing->damps_flashes) {
        add(sculptor, FLASH_PARTS, glms_rotate_x(muzzle, 0.5f));
    }
    if (is(sculptor, TALUS_CHARACTER_HOLDING)) {
        add_beam(sculptor, glms_vec3(muzzle.col[3]));
    }
}

/* The joint between the feet, facing the aim. To face left in 2D it is mirrored, so that the tool
 * stays on the near side. */
static mat4s stand(const Sculptor *sculptor) {
    const talus_character_info *info = &sculptor->actor->info;
    mat4s feet = glms_translate_make(place_from(info->position, sculptor->posing->origin));
    feet = glms_scale_uni(feet, sculptor->unit);
    return sculptor->posing->is_3d ? glms_rotate_y(feet, atan2f(-info->aim[2], info->aim[0]))
                                   : glms_scale(feet, (vec3s){{info->aim[0] < 0 ? -1 : 1, 1, 1}});
}

/* Angles in radians, by which each swings forwards. */
typedef struct Stance {
    float rise;             /* of the hips, in units */
    float lean;             /* backwards */
    float legs[2], arms[2]; /* left and right */
} Stance;

static Stance stance_of(const Sculptor *sculptor) {
    const float swing = sculptor->pace * sculptor->stride;
    if (!is(sculptor, TALUS_CHARACTER_ALIVE)) {
        return (Stance){-3.2f, 1.5f, {0.25f, -0.15f}, {2.2f, -0.3f}};
    }
    if (is(sculptor, TALUS_CHARACTER_STANDING)) {
        return (Stance){-1.2f * swing * swing,
                        -0.1f * sculptor->pace,
                        {0.8f * swing, -0.8f * swing},
                        {-0.9f * swing, 0.9f * swing}};
    }
    if (is(sculptor, TALUS_CHARACTER_SWIMMING)) {
        const float kick = 0.4f * sculptor->stride;
        const float stroke = 0.8f * wave(sculptor, 1);
        return (Stance){3,
                        -0.45f - 0.7f * fminf(1, 2 * sculptor->pace),
                        {kick, -kick},
                        {1.9f + stroke, 1.9f - stroke}};
    }
    if (is(sculptor, TALUS_CHARACTER_JETTING)) {
        return (Stance){0, -0.25f * sculptor->pace, {0.35f, 0.1f}, {0.5f, 0.4f}};
    }
    return (Stance){0, 0, {0.6f, -0.45f}, {-1, 1.2f}};
}

static void add_tool_arm(Sculptor *sculptor, mat4s shoulder) {
    const ToolModel *tool = &TOOL_MODELS[sculptor->actor->info.tool];
    const float raised = 1.2f + 0.8f * sculptor->pitch + 0.4f * tool->blow * blow_of(sculptor);
    const mat4s arm = joint_at(shoulder, tool->thrust * blow_of(sculptor) / 2, 0, 0, raised);
    add(sculptor, ARM_PARTS, arm);
    add_tool(sculptor, joint_at(arm, 0, -ARM_LENGTH, 0, tool->follows * sculptor->pitch - raised));
}

static void add_person(Sculptor *sculptor) {
    const bool is_alive = is(sculptor, TALUS_CHARACTER_ALIVE);
    const float turn = sculptor->posing->is_3d ? 0 : -FLAT_TURN;
    const Stance stance = stance_of(sculptor);
    const mat4s hips = joint_at(stand(sculptor), 0, HIP_HEIGHT + stance.rise, 0, stance.lean);
    const mat4s torso = glms_rotate_y(hips, turn / 2);
    add(sculptor, TORSO_PARTS, torso);
    const float nod = is_alive ? 0.45f * sculptor->pitch - 0.7f * stance.lean : 0;
    add(sculptor, HEAD_PARTS, glms_rotate_y(joint_at(hips, 0, NECK_HEIGHT, 0, nod), turn));
    if (is_alive && is(sculptor, TALUS_CHARACTER_JETTING)) {
        const vec3s flare = {{1, 1 + 0.25f * wave(sculptor, 11), 1}};
        add(sculptor, JET_PARTS, glms_scale(joint_at(torso, -3.6f, 1, 0, -0.15f), flare));
    }
    for (int side = 0; side < 2; side++) {
        const float right = side ? 1 : -1;
        add(sculptor, LEG_PARTS, joint_at(torso, 0, 0, 1.6f * right, stance.legs[side]));
        if (side && is_alive && sculptor->actor->info.tool != TALUS_TOOL_NONE) {
            const mat4s shoulder = glms_rotate_y(joint_at(torso, 0, 7, 4.3f, 0), -turn / 2);
            add_tool_arm(sculptor, glms_rotate_z(shoulder, -stance.lean));
        } else {
            add(sculptor, ARM_PARTS, joint_at(torso, 0, 7, 4.3f * right, stance.arms[side]));
        }
    }
}

/* The hand is at the lower right, and points a little inwards, at the middle of the view. */
static void add_own_hand(Sculptor *sculptor) {
    const CameraPose *eyes = sculptor->posing->eyes;
    const ToolModel *tool = &TOOL_MODELS[sculptor->actor->info.tool];
    const float bob =
        is(sculptor, TALUS_CHARACTER_STANDING) ? sculptor->pace * sculptor->stride : 0;
    const mat4s view = {.col = {glms_vec4(glms_vec3_normalize(eyes->forward), 0),
                                glms_vec4(glms_vec3_normalize(eyes->up), 0),
                                glms_vec4(glms_vec3_normalize(eyes->right), 0),
                                glms_vec4(eyes->eye, 1)}};
    /* A wider lens brings it nearer, so that it keeps its place in the picture. */
    const float ahead = tool->carried[0] / glms_vec3_norm(eyes->up);
    mat4s hand = joint_at(glms_scale_uni(view, sculptor->unit / 2),
                          ahead + 1.5f * tool->thrust * blow_of(sculptor),
                          tool->carried[1] - 0.4f * bob * bob, tool->carried[2] + 0.4f * bob, 0);
    hand = glms_rotate_y(hand, tool->inwards + 0.25f * fminf(tool->blow, 0) * -blow_of(sculptor));
    sculptor->is_held = true;
    const mat4s arm = glms_rotate_z(glms_rotate_y(hand, 0.3f), 2.1f);
    add(sculptor, OWN_ARM_PARTS, arm);
    add_tool(sculptor, hand);
}

int32_t model_pose(const Actor *actor, const Posing *posing, PosedBox boxes[MOST_FIGURE_BOXES]) {
    const talus_character_info *info = &actor->info;
    const float speed = hypotf(info->velocity[0], info->velocity[2]) / info->height;
    Sculptor sculptor = {.actor = actor,
                         .posing = posing,
                         .unit = info->height / UNITS_TALL,
                         .pitch = asinf(glm_clamp(info->aim[1], -1, 1)),
                         .pace = fminf(1, speed / FULL_STRIDE_SPEED),
                         .boxes = boxes};
    sculptor.stride = wave(&sculptor, STRIDES_A_SECOND);
    if (!posing->eyes) {
        add_person(&sculptor);
    } else if (is(&sculptor, TALUS_CHARACTER_ALIVE) && info->tool != TALUS_TOOL_NONE) {
        add_own_hand(&sculptor);
    }
    return sculptor.count;
}
