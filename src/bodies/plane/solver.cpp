/* The only C++. Unless the system's library is used, Box2D is compiled into this file, in a
 * namespace that has no name: it then gets our sines and our memory, and cannot clash with a host's
 * own copy. cmake/Box2D.cmake makes box2d_whole.h. */
#include "bodies/plane/solver.h"

#include "base/mix.h"
#include "bodies/turn.h"

#include <algorithm>
#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>
#include <sys/time.h>

#ifdef TALUS_SYSTEM_BOX2D
#include <box2d/box2d.h>
#endif

namespace {

struct Scratch {
    unsigned char *begin, *next, *end;
};

/* Box2D's allocator takes no context. This is set only while a problem is solved. */
thread_local Scratch scratch;

#ifndef TALUS_SYSTEM_BOX2D
#define sinf(angle) ((float)tl_turn(angle).sine)
#define cosf(angle) ((float)tl_turn(angle).cosine)
#include <box2d_whole.h>

void *b2Alloc_Default(int32 size) {
    size_t bytes = ((size_t)size + 15) / 16 * 16;
    if (bytes >= (size_t)(scratch.end - scratch.next)) {
        return malloc(bytes);
    }
    scratch.next += bytes;
    return scratch.next - bytes;
}

void b2Free_Default(void *mem) {
    if ((uintptr_t)mem - (uintptr_t)scratch.begin >= (uintptr_t)(scratch.end - scratch.begin)) {
        free(mem);
    }
}

void b2Log_Default(const char * /*string*/, va_list /*args*/) {
}

void b2Dump(const char * /*string*/, ...) { // NOLINT(cert-dcl50-cpp): Box2D declares it
}
#endif

/* Box2D is tuned for things of about a metre. At this scale its skin is a quarter of a cell. */
constexpr float CELLS_PER_METRE = 16;
constexpr float MASS_UNIT = 256000;
constexpr int VELOCITY_ITERATIONS = 12, POSITION_ITERATIONS = 4;
constexpr float LEAST_BOUNCE = 60;   /* cells/s */
constexpr int MOST_LOOKS = 256;      /* at one body's contacts, in a frame's search for impacts */
constexpr float JAMMED_DEPTH = 0.4F; /* cells */

/* Pieces are eroded by a cell over this, half the skin, so that cells which touch are just at rest.
 */
constexpr int INSETS_PER_CELL = 8;
constexpr float GRAZING_GAP = 0.15F; /* likewise */
constexpr float GRAZING_SPEED = 20;  /* cells/s */
constexpr float SINKING_GAIN = 4;
constexpr float PUSHING_COSINE = 0.3F;
constexpr float STRUT_METRES = 2, STRUT_LEAN = 0.5F;

b2Vec2 metres(const float cells[2]) {
    return {cells[0] / CELLS_PER_METRE, cells[1] / CELLS_PER_METRE};
}

void put_cells(float cells[2], b2Vec2 vector) {
    cells[0] = vector.x * CELLS_PER_METRE;
    cells[1] = vector.y * CELLS_PER_METRE;
}

/* A joint's impulses are protected, and so only a class derived from it may point to them. */
struct Hinge : b2RevoluteJoint {
    static void exchange(b2Joint *joint, float impulses[JOINT_IMPULSES]) {
        auto &hinge = *static_cast<b2RevoluteJoint *>(joint);
        std::swap((hinge.*&Hinge::m_impulse).x, impulses[0]);
        std::swap((hinge.*&Hinge::m_impulse).y, impulses[1]);
        std::swap(hinge.*&Hinge::m_motorImpulse, impulses[2]);
    }
};

struct Pin : b2WeldJoint {
    static void exchange(b2Joint *joint, float impulses[JOINT_IMPULSES]) {
        b2Vec3 &impulse = static_cast<b2WeldJoint *>(joint)->*&Pin::m_impulse;
        std::swap(impulse.x, impulses[0]);
        std::swap(impulse.y, impulses[1]);
        std::swap(impulse.z, impulses[2]);
    }
};

struct Rod : b2DistanceJoint {
    static float &impulse(b2Joint *joint) {
        return static_cast<b2DistanceJoint *>(joint)->*&Rod::m_lowerImpulse;
    }
};

template <class Target> Target *pointed_at(uintptr_t pointer) {
    return reinterpret_cast<Target *>(pointer); // NOLINT(performance-no-int-to-ptr)
}

SolverBody *body_of(b2Fixture *fixture) {
    return pointed_at<SolverBody>(fixture->GetBody()->GetUserData().pointer);
}

uint32_t name_of(b2Fixture *fixture) {
    uint64_t name = body_of(fixture)->name;
    return tl_mix(tl_mix((uint32_t)fixture->GetUserData().pointer, (uint32_t)name),
                  (uint32_t)(name >> 32));
}

uint64_t key_of(b2Contact *contact, int point) {
    uint32_t feature = contact->GetManifold()->points[point].id.key;
    return (uint64_t)tl_mix(name_of(contact->GetFixtureA()), feature) << 32 |
           name_of(contact->GetFixtureB());
}

uint64_t key_of(b2Joint *rod) {
    uint64_t name = pointed_at<SolverBody>(rod->GetBodyB()->GetUserData().pointer)->name;
    return name << 32 | rod->GetUserData().pointer;
}

struct Impulses {
    float normal, tangent;
};

Impulses recall(const SolverProblem *problem, uint64_t key) {
    const SolverContact *end = problem->remembered + problem->remembered_count;
    const SolverContact *found = std::partition_point(
        problem->remembered, end, [key](const SolverContact &old) { return old.key < key; });
    Impulses impulses = {};
    if (found != end && found->key == key) {
        memcpy(&impulses, &found->value, sizeof impulses);
    }
    return impulses;
}

void remember(SolverProblem *problem, uint64_t key, Impulses impulses) {
    if (impulses.normal > 0 && problem->contact_count < problem->contact_capacity) {
        SolverContact &kept = problem->contacts[problem->contact_count++];
        kept.key = key;
        memcpy(&kept.value, &impulses, sizeof impulses);
    }
}

/* A contact as the piece whose face it is on sees it. Lengths are in metres. */
struct Meeting {
    float least_depth; /* of its points, in the skins */
    bool grazes;
};

/* Two corners whose skins meet as they slide past would stop each other dead, at every seam in a
 * floor. They graze if the points are all beside the face, and going past it. Those
 * at rest must not, or they would tremble. */
Meeting meeting_of(b2Contact *contact) {
    const b2Manifold &manifold = *contact->GetManifold();
    bool is_first = manifold.type == b2Manifold::e_faceA;
    b2Fixture *faced = is_first ? contact->GetFixtureA() : contact->GetFixtureB();
    const b2Body *own = faced->GetBody();
    const b2Body *other = (is_first ? contact->GetFixtureB() : contact->GetFixtureA())->GetBody();
    const auto &shape = *static_cast<const b2PolygonShape *>(faced->GetShape());
    b2Vec2 along = manifold.localNormal.Skew();
    float low = FLT_MAX;
    float high = -FLT_MAX;
    for (int i = 0; i < shape.m_count; i++) {
        low = std::min(low, b2Dot(shape.m_vertices[i], along) - GRAZING_GAP / CELLS_PER_METRE);
        high = std::max(high, b2Dot(shape.m_vertices[i], along) + GRAZING_GAP / CELLS_PER_METRE);
    }
    Meeting meeting = {FLT_MAX, true};
    for (int i = 0; i < manifold.pointCount; i++) {
        b2Vec2 place = other->GetWorldPoint(manifold.points[i].localPoint);
        b2Vec2 point = own->GetLocalPoint(place);
        float gap = b2Dot(point - manifold.localPoint, manifold.localNormal);
        b2Vec2 slip =
            CELLS_PER_METRE * own->GetLocalVector(other->GetLinearVelocityFromWorldPoint(place) -
                                                  own->GetLinearVelocityFromWorldPoint(place));
        meeting.least_depth = std::min(meeting.least_depth, 2 * b2_polygonRadius - gap);
        meeting.grazes &= (b2Dot(point, along) < low || b2Dot(point, along) > high) &&
                          std::fabs(b2Dot(slip, along)) < GRAZING_SPEED &&
                          b2Dot(slip, manifold.localNormal) < -GRAZING_SPEED;
    }
    return meeting;
}

/* Two such are left out of Box2D's search for impacts within a frame. */
bool is_slow_and_free(b2Fixture *fixture) {
    return body_of(fixture)->sort == SOLVER_FREE && !body_of(fixture)->is_swift;
}

/* A body that is wedged meets one face after another, and each impact costs the square of its
 * contacts. So the search gives up on it, and its remaining contacts wait for the next frame. */
bool has_looked_enough(b2Fixture *fixture) {
    SolverBody *body = body_of(fixture);
    return body->sort == SOLVER_FREE && ++body->looks > MOST_LOOKS;
}

/* Every contact begins anew, so this is where it gets its impulses back. */
class Listener : public b2ContactListener {
  public:
    explicit Listener(SolverProblem *solved) : problem(solved) {
    }

    void BeginContact(b2Contact *contact) override {
        b2Manifold *manifold = contact->GetManifold();
        for (int point = 0; point < manifold->pointCount; point++) {
            Impulses impulses = recall(problem, key_of(contact, point));
            manifold->points[point].normalImpulse = impulses.normal;
            manifold->points[point].tangentImpulse = impulses.tangent;
        }
        if (problem->hit_count < problem->hit_capacity && !meeting_of(contact).grazes) {
            note_hit(contact);
        }
    }

    /* Box2D all but stops parting pieces once they overlap by under three slops, which adds up to
     * whole cells in a stack. So the face is moved out, to make the overlap seem more. Its solver
     * of impacts is stronger, and would then part them altogether. */
    void PreSolve(b2Contact *contact, const b2Manifold * /*old*/) override {
        Meeting meeting = meeting_of(contact);
        b2Manifold *manifold = contact->GetManifold();
        bool settles =
            is_slow_and_free(contact->GetFixtureA()) && is_slow_and_free(contact->GetFixtureB());
        float sunk = settles ? meeting.least_depth - b2_linearSlop : 0;
        manifold->localPoint +=
            b2Clamp(SINKING_GAIN * sunk, 0.0F, 2 * b2_linearSlop) * manifold->localNormal;
        bool is_wedged = is_seeking_impacts && (has_looked_enough(contact->GetFixtureA()) ||
                                                has_looked_enough(contact->GetFixtureB()));
        contact->SetEnabled(!meeting.grazes && !is_wedged);
    }

    void PostSolve(b2Contact * /*contact*/, const b2ContactImpulse * /*impulse*/) override {
        is_seeking_impacts = true;
    }

  private:
    SolverProblem *problem;
    bool is_seeking_impacts = false; /* which follows the solving of the frame's contacts */

    void note_hit(b2Contact *contact) {
        b2WorldManifold manifold;
        contact->GetWorldManifold(&manifold);
        b2Fixture *a = contact->GetFixtureA();
        b2Fixture *b = contact->GetFixtureB();
        b2Vec2 place = manifold.points[0];
        b2Vec2 closing = a->GetBody()->GetLinearVelocityFromWorldPoint(place) -
                         b->GetBody()->GetLinearVelocityFromWorldPoint(place);
        if (body_of(a)->sort == SOLVER_TERRAIN) {
            std::swap(a, b);
        }
        SolverHit hit = {
            {(int32_t)(body_of(a) - problem->bodies), (int32_t)(body_of(b) - problem->bodies)},
            {},
            b2Dot(closing, manifold.normal) * CELLS_PER_METRE};
        put_cells(hit.place, place);
        if (hit.speed >= (float)LEAST_HIT) {
            problem->hits[problem->hit_count++] = hit;
        }
    }
};

bool is_needed(const SolverBody &body, const Convex &piece) {
    int beyond = 0xf;
    for (int i = 0; i < piece.count; i++) {
        const int16_t *corner = piece.corners[i];
        beyond &= (corner[0] < body.needed[0][0]) | (corner[1] < body.needed[0][1]) << 1 |
                  (corner[0] > body.needed[1][0]) << 2 | (corner[1] > body.needed[1][1]) << 3;
    }
    return beyond == 0;
}

/* Gives the corners in insets, drawn in by so many. False if they are then not convex. */
bool erode(const Convex &piece, int insets, int32_t corners[MOST_CONVEX_CORNERS][2]) {
    for (int i = 0; i < piece.count; i++) {
        for (int axis = 0; axis < 2; axis++) {
            corners[i][axis] =
                piece.corners[i][axis] * INSETS_PER_CELL + insets * piece.inward[i][axis];
        }
    }
    bool is_convex = true;
    for (int i = 0; i < piece.count; i++) {
        const int32_t *a = corners[i];
        const int32_t *b = corners[(i + 1) % piece.count];
        const int32_t *c = corners[(i + 2) % piece.count];
        is_convex &= (b[0] - a[0]) * (c[1] - b[1]) > (b[1] - a[1]) * (c[0] - b[0]);
    }
    return is_convex;
}

/* The piece is convex already, and b2PolygonShape::Set would abort on a sliver. */
void add_piece(b2Body *made, const SolverBody &body, const Convex &piece) {
    int32_t corners[MOST_CONVEX_CORNERS][2];
    if (!erode(piece, 1, corners)) {
        erode(piece, 0, corners);
    }
    b2PolygonShape shape;
    shape.m_count = piece.count;
    for (int i = 0; i < piece.count; i++) {
        const int32_t *corner = corners[i];
        const int32_t *next = corners[(i + 1) % piece.count];
        const float cells[2] = {(float)corner[0] / INSETS_PER_CELL + body.corner[0],
                                (float)corner[1] / INSETS_PER_CELL + body.corner[1]};
        shape.m_vertices[i] = metres(cells);
        shape.m_normals[i].Set((float)(next[1] - corner[1]), (float)(corner[0] - next[0]));
        shape.m_normals[i].Normalize();
        shape.m_centroid += 1 / (float)piece.count * shape.m_vertices[i];
    }
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.friction = body.friction;
    fixture.restitution = body.bounce;
    fixture.restitutionThreshold = LEAST_BOUNCE / CELLS_PER_METRE;
    fixture.userData.pointer = piece.hash;
    made->CreateFixture(&fixture);
}

/* A strut is two rods that only push, leaning apart as the edges of a cone of friction do. They are
 * remembered as contacts are. */
void add_struts(b2World &world, const SolverProblem *problem, b2Body *anchor, b2Body *made,
                const SolverBody &body) {
    const b2Vec2 up(body.up[0], body.up[1]);
    for (int number = 0; number < 2 * body.strut_count; number++) {
        b2Vec2 top = made->GetPosition() + metres(body.struts[number / 2]);
        float lean = number % 2 ? STRUT_LEAN : -STRUT_LEAN;
        b2DistanceJointDef rod;
        rod.Initialize(anchor, made, top - STRUT_METRES * (up + lean * up.Skew()), top);
        rod.maxLength *= 100;
        rod.userData.pointer = (uintptr_t)number;
        b2Joint *joint = world.CreateJoint(&rod);
        Rod::impulse(joint) = recall(problem, key_of(joint)).normal;
    }
}

b2Body *add_body(b2World &world, SolverBody &body) {
    body.looks = 0;
    b2BodyDef definition;
    definition.type = body.sort == SOLVER_FREE     ? b2_dynamicBody
                      : body.sort == SOLVER_DRIVEN ? b2_kinematicBody
                                                   : b2_staticBody;
    definition.position = metres(body.position);
    definition.angle = body.angle;
    definition.linearVelocity = metres(body.velocity);
    definition.angularVelocity = body.spin;
    definition.bullet = body.is_swift;
    definition.userData.pointer = reinterpret_cast<uintptr_t>(&body);
    b2Body *made = world.CreateBody(&definition);
    for (size_t i = 0; i < body.piece_count; i++) {
        if (body.sort != SOLVER_TERRAIN || is_needed(body, body.pieces[i])) {
            add_piece(made, body, body.pieces[i]);
        }
    }
    const b2MassData mass = {body.mass / MASS_UNIT, b2Vec2(0, 0),
                             body.inertia / (MASS_UNIT * CELLS_PER_METRE * CELLS_PER_METRE)};
    made->SetMassData(&mass);
    return made;
}

template <class Definition>
b2Joint *create_joint(b2World &world, Definition &definition, b2Body *const ends[2],
                      SolverJoint &joint) {
    definition.bodyA = ends[0];
    definition.bodyB = ends[1];
    definition.localAnchorA = metres(joint.anchors[0]);
    definition.localAnchorB = metres(joint.anchors[1]);
    definition.referenceAngle = joint.angle;
    definition.userData.pointer = reinterpret_cast<uintptr_t>(&joint);
    return world.CreateJoint(&definition);
}

void add_joint(b2World &world, b2Body *const ends[2], SolverJoint &joint) {
    if (joint.turns) {
        b2RevoluteJointDef hinge;
        hinge.enableMotor = true;
        hinge.motorSpeed = -joint.motor; /* Box2D's is of the second body against the first */
        hinge.maxMotorTorque = joint.torque / (MASS_UNIT * CELLS_PER_METRE * CELLS_PER_METRE);
        Hinge::exchange(create_joint(world, hinge, ends, joint), joint.impulses);
    } else {
        b2WeldJointDef pin;
        Pin::exchange(create_joint(world, pin, ends, joint), joint.impulses);
    }
}

void build(b2World &world, SolverProblem *problem, b2Body **made) {
    const b2BodyDef nothing;
    b2Body *anchor = world.CreateBody(&nothing);
    for (size_t i = 0; i < problem->body_count; i++) {
        made[i] = add_body(world, problem->bodies[i]);
        add_struts(world, problem, anchor, made[i], problem->bodies[i]);
    }
    for (size_t i = 0; i < problem->joint_count; i++) {
        const int32_t *bodies = problem->joints[i].bodies;
        b2Body *const ends[2] = {made[bodies[0]],
                                 bodies[1] == SOLVER_WORLD ? anchor : made[bodies[1]]};
        add_joint(world, ends, problem->joints[i]);
    }
}

struct Overlap {
    float depth; /* cells; negative if the skins are apart */
    b2Vec2 place, normal;
};

Overlap overlap_of(b2Contact *contact, const b2Transform &a, const b2Transform &b) {
    b2Manifold manifold;
    b2WorldManifold placed;
    contact->Evaluate(&manifold, a, b);
    placed.Initialize(&manifold, a, b2_polygonRadius, b, b2_polygonRadius);
    Overlap overlap = {-1, {0, 0}, {0, 0}};
    for (int i = 0; i < manifold.pointCount; i++) {
        float depth = -placed.separations[i] * CELLS_PER_METRE;
        overlap = depth > overlap.depth ? Overlap{depth, placed.points[i], placed.normal} : overlap;
    }
    return overlap;
}

/* Whether a driven body, or any in the row that it pushes, has sunk further into the next. The
 * problem's bodies are still where they began. `row` has room for them all. */
bool is_jammed(b2Body *driven, b2Body **row) {
    size_t count = 1;
    row[0] = driven;
    for (size_t i = 0; i < count; i++) {
        for (b2ContactEdge *edge = row[i]->GetContactList(); edge; edge = edge->next) {
            b2Fixture *a = edge->contact->GetFixtureA();
            b2Fixture *b = edge->contact->GetFixtureB();
            Overlap now = overlap_of(edge->contact, a->GetBody()->GetTransform(),
                                     b->GetBody()->GetTransform());
            b2Vec2 push = driven->GetLinearVelocityFromWorldPoint(now.place);
            if (b2Dot(a->GetBody() == row[i] ? now.normal : -now.normal, push) <=
                PUSHING_COSINE * push.Length()) {
                continue;
            }
            Overlap before =
                overlap_of(edge->contact, {metres(body_of(a)->position), b2Rot(body_of(a)->angle)},
                           {metres(body_of(b)->position), b2Rot(body_of(b)->angle)});
            if (now.depth > std::max(before.depth, JAMMED_DEPTH)) {
                return true;
            }
            if (edge->other->GetType() == b2_dynamicBody &&
                std::find(row, row + count, edge->other) == row + count) {
                row[count++] = edge->other;
            }
        }
    }
    return false;
}

void read_back(b2World &world, SolverProblem *problem, b2Body *const *made) {
    for (size_t i = 0; i < problem->body_count; i++) {
        SolverBody &body = problem->bodies[i];
        put_cells(body.position, made[i]->GetPosition());
        put_cells(body.velocity, made[i]->GetLinearVelocity());
        body.angle = made[i]->GetAngle();
        body.spin = made[i]->GetAngularVelocity();
    }
    for (b2Joint *joint = world.GetJointList(); joint; joint = joint->GetNext()) {
        if (joint->GetType() == e_distanceJoint) {
            remember(problem, key_of(joint), {Rod::impulse(joint), 0});
        } else {
            auto *own = pointed_at<SolverJoint>(joint->GetUserData().pointer);
            (own->turns ? Hinge::exchange : Pin::exchange)(joint, own->impulses);
        }
    }
    for (b2Contact *contact = world.GetContactList(); contact; contact = contact->GetNext()) {
        const b2Manifold *manifold = contact->GetManifold();
        for (int i = 0; i < manifold->pointCount; i++) {
            remember(problem, key_of(contact, i),
                     {manifold->points[i].normalImpulse, manifold->points[i].tangentImpulse});
        }
    }
}

/* Box2D fills a table of its own at the first contact, with no lock. */
bool meet_once() {
    b2World world(b2Vec2(0, 0));
    b2CircleShape disc;
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    world.CreateBody(&definition)->CreateFixture(&disc, 0);
    world.CreateBody(&definition)->CreateFixture(&disc, 0);
    world.Step(0, 0, 0);
    return true;
}

void solve(SolverProblem *problem, void *room_for_world, b2Body **made) {
    b2World &world = *new (room_for_world) b2World(b2Vec2(0, 0));
    /* Remembered impulses are scaled by this step's length over the last one's. */
    world.Step(problem->seconds, 0, 0);
    Listener listener(problem);
    world.SetContactListener(&listener);
    world.SetAllowSleeping(false);
    build(world, problem, made);
    world.Step(problem->seconds, VELOCITY_ITERATIONS, POSITION_ITERATIONS);
    for (size_t i = 0; i < problem->body_count; i++) {
        SolverBody &body = problem->bodies[i];
        body.is_jammed =
            body.sort == SOLVER_DRIVEN && is_jammed(made[i], made + problem->body_count);
    }
    read_back(world, problem, made);
    world.~b2World();
}

/* For the world, and two lists of its bodies. */
size_t own_bytes(size_t bodies) {
    return (sizeof(b2World) + 2 * bodies * sizeof(void *) + 15) / 16 * 16;
}

} // namespace

size_t tl_solver_bytes(size_t bodies, size_t pieces, size_t joints) {
    return own_bytes(bodies) + (160 << 10) + 2048 * (bodies + pieces + joints);
}

void tl_solve(SolverProblem *problem, void *memory, size_t bytes) {
    auto *begin = static_cast<unsigned char *>(memory);
    scratch = {begin, begin + own_bytes(problem->body_count), begin + bytes};
    [[maybe_unused]] static const bool has_met = meet_once();
    solve(problem, begin, reinterpret_cast<b2Body **>(begin + sizeof(b2World)));
    scratch = {};
}
