/* Orders for several actors, who go in formation. */
#include "agent.h"

/* `arguments` are a method's `point`, `formation` and `spacing`. */
static bool send(world *w, const void *asker, selection members, const gd_value *arguments)
{
    double def[EW_FLAT_SIZE_OF_GROUP_DEF];
    DEFAULTS(GROUP_DEF, def);
    put_vector(def, EW_FLAT_GROUP_DEF_POINT, to_level(w, gd_as_vector(arguments[0])));
    def[EW_FLAT_GROUP_DEF_FORMATION] = gd_as_double(arguments[1]);
    def[EW_FLAT_GROUP_DEF_SPACING] = auto_if_negative(gd_as_double(arguments[2]));
    return succeeded(asker,
                     ew_flat_world_order_group(w->flat, members.actors, members.count, RECORD(def), library_error));
}

static gd_value order_group(void *self, const gd_value *arguments)
{
    world *w = self;
    if (!world_settle(w)) {
        return GD_NULL;
    }
    int count = gd_size(arguments[0]);
    double *ids = allocate((size_t)count, sizeof *ids);
    bool are_sound = true;
    for (int i = 0; i < count && are_sound; i++) {
        ids[i] = goal_target_id(w, gd_item(arguments[0], i));
        are_sound = ids[i] != 0 ||
                    gd_error(w, gd_format("members[%d] must be an EightwayActor of this world, or an actor's id", i));
    }
    are_sound = are_sound && send(w, w, (selection){ids, count}, arguments + 1);
    for (int i = 0; i < count && are_sound; i++) {
        agent *owner = slot_of(w, ids[i])->owner;
        if (owner->base.class_of == &ACTOR_CLASS) {
            goal_read_back(owner);
        }
    }
    free(ids);
    return GD_NULL;
}

static gd_value go_in_formation(void *self, const gd_value *arguments)
{
    agent *a = self;
    selection all = agent_select(a, ALL_ACTORS);
    if (all.count > 0 && send(a->world, a, all, arguments)) {
        goal_store(&a->goal, &(goal){EW_FLAT_GOAL_KIND_FORMATION, .point = gd_as_vector(arguments[0])});
        a->is_goal_due = false;
    }
    return GD_NULL;
}

const gd_method WORLD_GROUP_METHODS[] = {
    {"order_group", order_group,
     .arguments = {{"members", "Array"},
                   {"point", "Vector2"},
                   {"formation", "EightwayWorld.Formation", "0"},
                   {"spacing", "float", "-1"}},
     .help = "Sends [EightwayActor]s, or the actors with those ids, to a global point together, at the pace of the "
             "slowest. They file through gaps and form up again. One that is given another goal leaves the group. A "
             "negative [param spacing] is a third more than the widest member."},
    {0}};

const gd_method CROWD_GROUP_METHODS[] = {
    {"go_in_formation", go_in_formation,
     .arguments = {{"point", "Vector2"}, {"formation", "EightwayWorld.Formation", "0"}, {"spacing", "float", "-1"}},
     .help = "Gives all its members one [method EightwayWorld.order_group]. Those spawned later go to the point."},
    {0}};
