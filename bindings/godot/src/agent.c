#include "agent.h"

#include "feel.h"

agent *agent_of(gd_value value)
{
    gd_instance *instance = gd_instance_of(value, NULL);
    bool is_agent = instance && (instance->class_of == &ACTOR_CLASS || instance->class_of == &CROWD_CLASS);
    return is_agent ? (agent *)instance : NULL;
}

/* ---- Joining and leaving a world ---- */

void agent_leave(void *self)
{
    agent *a = self;
    world *w = a->world;
    for (int i = 0; w && i < a->actors.count; i++) {
        ew_flat_world_remove(w->flat, a->actors.items[i], NULL);
        slot_of(w, a->actors.items[i])->owner = NULL;
    }
    list_free(a->actors);
    list_free(a->indices);
    if (w) {
        agent *last = w->agents.items[--w->agents.count];
        w->agents.items[a->place] = last;
        last->place = a->place;
        a->world = NULL;
    }
}

static void join(agent *a, world *w)
{
    if (a->world != w) {
        agent_leave(a);
        a->world = w;
        if (w) {
            a->place = w->agents.count;
            a->is_goal_due = true;
            a->is_refused = false;
            list_add(w->agents, a);
        }
    }
}

/* An agent that leaves the tree keeps its actors until its world next settles, so it loses nothing by being given
 * another parent, or by leaving along with its world. */
void agent_notify(agent *a, const agent_hooks *hooks, int what)
{
    if (gd_is_editor() || (what != GD_NOTIFICATION_ENTER_TREE && what != GD_NOTIFICATION_EXIT_TREE)) {
        return;
    }
    a->hooks = hooks;
    a->is_in_tree = what == GD_NOTIFICATION_ENTER_TREE;
    if (a->is_in_tree) {
        join(a, world_above(gd_self(a)));
    }
    if (a->world) {
        a->world->is_unsettled = true;
    } else if (a->is_in_tree) {
        gd_warning(a, gd_string("it has no EightwayWorld above it, and will not move"));
    }
}

bool agent_is_running(agent *a) { return a->is_in_tree && a->world && world_settle(a->world); }

bool agent_must_run(agent *a)
{
    if (!a->is_in_tree || !a->world) {
        return gd_error(a, gd_string("it must be in the tree first, below an EightwayWorld"));
    }
    return world_settle(a->world);
}

/* ---- Its actors ---- */

/* Notes where an actor is, when no step has taken it there. */
static void note_jump(agent *a, double actor)
{
    world *w = a->world;
    double body[EW_FLAT_SIZE_OF_BODY];
    ew_flat_world_get_body(w->flat, actor, RECORD(body), NULL);
    int index = ew_flat_actor_index(actor);
    gd_vec2 position = vector_at(body, EW_FLAT_BODY_AT), global = to_global(w, position);
    w->positions[index] = position;
    w->facings[index] = (uint8_t)body[EW_FLAT_BODY_FACING];
    w->slots[index].pixel[0] = (int32_t)floorf(global.x / pixel_size_of(w) + 0.5f);
    w->slots[index].pixel[1] = (int32_t)floorf(global.y / pixel_size_of(w) + 0.5f);
    a->hooks->jumped(a, w->slots[index].member);
}

void agent_show_jump(agent *a, double actor)
{
    note_jump(a, actor);
    if (a->base.class_of == &ACTOR_CLASS) {
        gd_ask(gd_self(a), "reset_physics_interpolation");
    }
}

void agent_adopt(agent *a, double actor)
{
    double state[EW_FLAT_SIZE_OF_STATE];
    ew_flat_world_get_state(a->world->flat, actor, RECORD(state), NULL);
    slot *s = slot_of(a->world, actor);
    *s = (slot){.owner = a, .member = a->actors.count, .status = (uint8_t)state[EW_FLAT_STATE_STATUS]};
    list_add(a->actors, actor);
    list_add(a->indices, ew_flat_actor_index(actor));
    note_jump(a, actor);
    s->facing = a->world->facings[ew_flat_actor_index(actor)];
}

void agent_remove(agent *a, int member)
{
    double gone = a->actors.items[member], last = a->actors.items[--a->actors.count];
    a->actors.items[member] = last;
    a->indices.items[member] = a->indices.items[--a->indices.count];
    slot_of(a->world, last)->member = member;
    slot_of(a->world, gone)->owner = NULL;
    ew_flat_world_remove(a->world->flat, gone, NULL);
    a->hooks->jumped(a, member);
}

static void warn_if_outside(agent *a, const gd_vec2 *positions, int count)
{
    extent bounds = a->world->plan.bounds;
    for (int i = 0; i < count && !extent_is_empty(bounds); i++) {
        gd_vec2 p = to_level(a->world, positions[i]);
        if (p.x < bounds.low.x || p.x > bounds.high.x || p.y < bounds.low.y || p.y > bounds.high.y) {
            gd_warning(a,
                       gd_format("(%g, %g) is outside the level, where all is wall. Paint tiles that far, or set the "
                                 "world's bounds",
                                 (double)positions[i].x, (double)positions[i].y));
            return;
        }
    }
}

bool agent_add(agent *a, double body[EW_FLAT_SIZE_OF_BODY], const gd_vec2 *positions, int count)
{
    world *w = a->world;
    double def[EW_FLAT_SIZE_OF_ACTOR_DEF], feel[EW_FLAT_SIZE_OF_FEEL], actor;
    agent_fill_def(a, def);
    feel_record(feel, a->feel, w->terrains, pixel_size_of(w));
    agent_refresh_size(a);
    agent_put_box(a, body);
    int before = a->actors.count;
    if (before == 0) {
        a->feel_edit = feel_last_edit(a->feel, w->terrains);
    }
    for (int i = 0; i < count; i++) {
        put_vector(body, EW_FLAT_BODY_AT, to_level(w, positions[i]));
        if (!succeeded(a, ew_flat_world_add(w->flat, body, EW_FLAT_SIZE_OF_BODY, RECORD(def), RECORD(feel), &actor,
                                            library_error))) {
            while (a->actors.count > before) {
                agent_remove(a, a->actors.count - 1);
            }
            return false;
        }
        ew_flat_world_set_speed_scale(w->flat, actor, (float)a->speed_scale, NULL);
        agent_adopt(a, actor);
    }
    warn_if_outside(a, positions, count);
    return true;
}

bool agent_place(agent *a, double actor, gd_vec2 position)
{
    gd_vec2 at = to_level(a->world, position);
    if (!succeeded(a, ew_flat_world_write_positions(a->world->flat, &actor, 1, (float[]){at.x, at.y}, library_error))) {
        return false;
    }
    note_jump(a, actor);
    return true;
}

selection agent_select(agent *a, int64_t id)
{
    if (!agent_must_run(a)) {
        return (selection){0};
    }
    if (id == ALL_ACTORS) {
        return (selection){a->actors.items, a->actors.count};
    }
    const slot *s = slot_if_live(a->world, (double)id);
    if (!s || s->owner != a) {
        gd_error(a, gd_format("it has no member with the id %.0f", (double)id));
        return (selection){0};
    }
    return (selection){&a->actors.items[s->member], 1};
}

gd_vec2 agent_drawn_position(const agent *a, int index)
{
    const world *w = a->world;
    gd_vec2 global = to_global(w, w->positions[index]);
    if (!a->snap_to_pixels) {
        return global;
    }
    int32_t *pixel = w->slots[index].pixel;
    float size = pixel_size_of(w);
    gd_vec2 velocity = w->velocities[index];
    ew_flat_pixel_follow(pixel, global.x / size, global.y / size, velocity.x / size, velocity.y / size);
    return (gd_vec2){(float)pixel[0] * size, (float)pixel[1] * size};
}
