// DetourCrowd on one flat square, with obstacle avoidance at its lowest quality and nothing else turned on.
#include "crowds_contender.h"

#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>

#include <memory>

namespace
{

// Detour's tolerances suit a person of about 0.6 m radius.
constexpr float METRES_PER_PX = 0.6f / CROWD_RADIUS;

// px of floor round the crowd, so that nobody is near an edge.
constexpr float BORDER = 160.0f;

struct detour_state {
    dtNavMesh mesh;
    dtCrowd crowd;
};

struct floor_point {
    float xyz[3];
    explicit floor_point(ew_vec2 px) : xyz{(px.x + BORDER) * METRES_PER_PX, 0.0f, (px.y + BORDER) * METRES_PER_PX} {}
};

bool make_floor(dtNavMesh &mesh, float side)
{
    const auto far = static_cast<unsigned short>((side + 2.0f * BORDER) * METRES_PER_PX);
    const unsigned short no_neighbour = 0xffff;
    const unsigned short vertices[4][3] = {{0, 0, 0}, {0, 0, far}, {far, 0, far}, {far, 0, 0}};
    const unsigned short square[] = {0, 1, 2, 3, no_neighbour, no_neighbour, no_neighbour, no_neighbour};
    const unsigned short walkable = 1;
    const unsigned char ground = 0;

    dtNavMeshCreateParams floor{};
    floor.verts = vertices[0];
    floor.vertCount = 4;
    floor.nvp = 4;
    floor.polys = square;
    floor.polyCount = 1;
    floor.polyFlags = &walkable;
    floor.polyAreas = &ground;
    floor.cs = floor.ch = floor.bmax[1] = floor.walkableHeight = floor.walkableClimb = 1.0f;
    floor.bmax[0] = floor.bmax[2] = far;
    unsigned char *tile = nullptr;
    int bytes = 0;
    return dtCreateNavMeshData(&floor, &tile, &bytes) && dtStatusSucceed(mesh.init(tile, bytes, DT_TILE_FREE_DATA));
}

dtCrowdAgentParams walker()
{
    dtCrowdAgentParams agent{};
    agent.radius = CROWD_RADIUS * METRES_PER_PX;
    agent.height = 1.0f;
    agent.maxSpeed = CROWD_SPEED * METRES_PER_PX;
    agent.maxAcceleration = CROWD_ACCEL * CROWD_RATE * CROWD_RATE * METRES_PER_PX;
    agent.collisionQueryRange = 5.0f * agent.radius;
    agent.updateFlags = DT_CROWD_OBSTACLE_AVOIDANCE;
    return agent;
}

// One round of eleven samples.
void sample_sparsely(dtCrowd &crowd)
{
    dtObstacleAvoidanceParams sampling = *crowd.getObstacleAvoidanceParams(0);
    sampling.adaptiveDepth = 1;
    sampling.adaptiveRings = 2;
    sampling.adaptiveDivs = 5;
    sampling.velBias = 0.5f;
    sampling.horizTime = 0.75f;
    crowd.setObstacleAvoidanceParams(0, &sampling);
}

void *create(const trips *crowd)
{
    auto state = std::make_unique<detour_state>();
    const dtCrowdAgentParams agent = walker();
    if (!make_floor(state->mesh, crowd->side) || !state->crowd.init(crowd->count, agent.radius, &state->mesh)) {
        return nullptr;
    }
    sample_sparsely(state->crowd);
    const dtPolyRef square = state->mesh.getPolyRefBase(state->mesh.getTileAt(0, 0, 0));
    for (int i = 0; i < crowd->count; i++) {
        int added = state->crowd.addAgent(floor_point(crowd->starts[i]).xyz, &agent);
        if (!state->crowd.requestMoveTarget(added, square, floor_point(crowd->goals[i]).xyz)) {
            return nullptr;
        }
    }
    return state.release();
}

void step(void *state) { static_cast<detour_state *>(state)->crowd.update(1.0f / CROWD_RATE, nullptr); }

void read(void *state, ew_vec2 *positions, ew_dir *facings)
{
    dtCrowd &crowd = static_cast<detour_state *>(state)->crowd;
    for (int i = 0; i < crowd.getAgentCount(); i++) {
        const dtCrowdAgent *agent = crowd.getAgent(i);
        positions[i] = {agent->npos[0] / METRES_PER_PX - BORDER, agent->npos[2] / METRES_PER_PX - BORDER};
        facings[i] = facing_for_velocity({agent->vel[0] / METRES_PER_PX, agent->vel[2] / METRES_PER_PX}, facings[i]);
    }
}

void destroy(void *state) { delete static_cast<detour_state *>(state); }

} // namespace

const contender detour_crowd = {"DetourCrowd", create, step, read, destroy};
