#include "sim/simulation.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* A script being played. Its lists hold the cues that are still to come. */
typedef struct player {
    ew_handle actor;
    script left;
    int controls_end; /* the tick of its first order, which ends its keys and stick; 0 if it has neither */
    unsigned keys;
    ew_vec2 tilt;
} player;

/* The world checks what the scene reader leaves to it, such as the range of a radius. */
static bool blame(const simulation *sim, const char *place, ew_error *error)
{
    ew_error cause = *error;
    snprintf(error->message, sizeof error->message, "%.400s: %s%.500s", sim->scene->name, place, cause.message);
    return false;
}

static bool blame_actor(const simulation *sim, int index, ew_error *error)
{
    char place[32];
    snprintf(place, sizeof place, "actors[%d].", index);
    return blame(sim, place, error);
}

static int at_least_one(int count) { return count > 0 ? count : 1; }

static bool create_world(simulation *sim, ew_task_hook tasks, bool scalar, ew_error *error)
{
    const scene *s = sim->scene;
    ew_nav_def nav = ew_nav_def_default();
    nav.level = s->level;
    nav.flow_fields = s->flow_fields;
    if (s->level && ew_nav_create(&sim->nav, &nav, error) != EW_OK) {
        return blame(sim, "", error);
    }
    ew_world_def def = ew_world_def_default();
    def.max_actors = at_least_one(s->actor_count);
    def.max_feels = at_least_one(s->feel_count);
    def.max_goal_items = at_least_one(s->goal_item_count);
    def.rate = s->rate;
    def.pixel_size = s->pixel_size;
    def.level = s->level;
    def.nav = sim->nav;
    def.tasks = tasks;
    def.scalar = scalar;
    def.max_traffic = s->max_traffic;
    def.search_budget = s->search_budget;
    return ew_world_create(&sim->world, &def, error) == EW_OK || blame(sim, "", error);
}

static int min_int(int a, int b) { return a < b ? a : b; }

static player player_of(const script *lines, ew_handle actor)
{
    const cue_list *lists = lines->lists;
    int first_order = lists[CUE_ORDER].count > 0 ? lists[CUE_ORDER].cues->tick : INT_MAX;
    bool has_controls = lists[CUE_KEYS].count + lists[CUE_STICK].count > 0;
    return (player){.actor = actor, .left = *lines, .controls_end = has_controls ? first_order : 0};
}

static int compare_players(const void *index, const void *p)
{
    return *(const int *)index - (int)((const player *)p)->actor.index;
}

static void end_controls_at_group_orders(simulation *sim)
{
    const scene *s = sim->scene;
    for (int number = 0; number < s->group_order_count; number++) {
        const group_order *given = &s->group_orders[number];
        for (int i = 0; i < given->actor_count; i++) {
            player *p = bsearch(&given->actors[i], sim->players, (size_t)sim->player_count, sizeof *p, compare_players);
            if (p) {
                p->controls_end = min_int(p->controls_end, given->tick);
            }
        }
    }
}

static bool add_actors(simulation *sim, ew_error *error)
{
    for (int i = 0; i < sim->scene->actor_count; i++) {
        const scene_actor *actor = &sim->scene->actors[i];
        if (ew_world_add(sim->world, &actor->def, &sim->actors[i], error) != EW_OK) {
            return blame_actor(sim, i, error);
        }
        sim->drawn[i] = ew_pixel_nearest(actor->def.body.position);
        if (actor->script) {
            sim->players[sim->player_count++] = player_of(actor->script, sim->actors[i]);
        }
    }
    end_controls_at_group_orders(sim);
    return true;
}

/* A scene's goal names actors by index, and the world by handle. */
static ew_result set_goal(const simulation *sim, ew_handle actor, ew_goal_def goal, ew_error *error)
{
    ew_handle threats[EW_MAX_GOAL_TARGETS];
    ew_actor_wish wishes[EW_MAX_GOAL_TARGETS];
    goal.target = sim->actors[goal.target.index];
    for (int i = 0; i < goal.threat_count; i++) {
        threats[i] = sim->actors[goal.threats[i].index];
    }
    for (int i = 0; i < goal.wish_count; i++) {
        wishes[i] = goal.wishes[i];
        wishes[i].target = sim->actors[goal.wishes[i].target.index];
    }
    goal.threats = threats;
    goal.wishes = wishes;
    return ew_world_set_goal(sim->world, actor, &goal, error);
}

bool simulation_start(simulation *sim, const scene *s, ew_task_hook tasks, bool scalar, ew_error *error)
{
    size_t count = (size_t)at_least_one(s->actor_count);
    *sim = (simulation){.scene = s,
                        .actors = calloc(count, sizeof *sim->actors),
                        .drawn = calloc(count, sizeof *sim->drawn),
                        .players = calloc(count, sizeof *sim->players),
                        .members = calloc(count, sizeof *sim->members)};
    if (!sim->members || !sim->actors || !sim->drawn || !sim->players) {
        *error = (ew_error){EW_ERROR_MEMORY, "out of memory"};
        return false;
    }
    if (!create_world(sim, tasks, scalar, error) || !add_actors(sim, error)) {
        return false;
    }
    for (int i = 0; i < s->actor_count; i++) {
        if (set_goal(sim, sim->actors[i], s->actors[i].goal, error) != EW_OK) {
            return blame_actor(sim, i, error);
        }
    }
    return true;
}

void simulation_free(simulation *sim)
{
    ew_world_destroy(sim->world);
    ew_nav_destroy(sim->nav);
    free(sim->members);
    free(sim->players);
    free(sim->drawn);
    free(sim->actors);
    *sim = (simulation){0};
}

/* Takes the next cue off a list if it is due by `tick`; otherwise returns null. */
static const cue *take_due(player *p, cue_kind kind, int tick)
{
    cue_list *list = &p->left.lists[kind];
    if (list->count == 0 || list->cues->tick > tick) {
        return NULL;
    }
    list->count--;
    return list->cues++;
}

/* Keys that are held outrank the stick. The pad counts time, so it is read on every tick. */
static ew_input read_controls(player *p, int tick)
{
    for (const cue *change; (change = take_due(p, CUE_KEYS, tick)) != NULL;) {
        p->keys = change->keys;
    }
    for (const cue *change; (change = take_due(p, CUE_STICK, tick)) != NULL;) {
        p->tilt = change->vector;
    }
    ew_input keys = ew_pad_keys(&p->left.pad, p->keys);
    ew_input stick = ew_pad_stick(&p->left.pad, p->tilt);
    return keys.strength == 0 && stick.strength > 0 ? stick : keys;
}

static float within_range(float coordinate) { return fminf(fmaxf(coordinate, -EW_MAX_COORDINATE), EW_MAX_COORDINATE); }

static void obey(const simulation *sim, player *p, const order *given)
{
    ew_goal_def goal = given->goal;
    if (given->is_from_here) {
        ew_vec2 here = simulation_actor(sim, (int)p->actor.index).body.position;
        goal.point = (ew_vec2){within_range(here.x), within_range(here.y)};
    }
    set_goal(sim, p->actor, goal, NULL);
}

/* No call can fail: no actor is ever removed, and the cues were checked as they were read. */
static void play(const simulation *sim, player *p, int tick)
{
    ew_world *world = sim->world;
    if (tick > 0 && tick == p->controls_end) {
        ew_world_set_input(world, p->actor, (ew_input){0}, NULL);
    }
    for (const cue *due; (due = take_due(p, CUE_ORDER, tick)) != NULL;) {
        obey(sim, p, due->order);
    }
    if (tick < p->controls_end) {
        ew_world_set_input(world, p->actor, read_controls(p, tick), NULL);
    }
    for (const cue *due; (due = take_due(p, CUE_SPEED_SCALE, tick)) != NULL;) {
        ew_world_set_speed_scale(world, p->actor, due->number, NULL);
    }
    for (const cue *due; (due = take_due(p, CUE_PUSH, tick)) != NULL;) {
        ew_world_push(world, p->actor, due->vector, NULL);
    }
    for (const cue *due; (due = take_due(p, CUE_DASH, tick)) != NULL;) {
        ew_world_dash(world, p->actor, due->vector, due->number, NULL);
    }
}

/* Takes the next group order if it is due by `tick`; otherwise returns null. */
static const group_order *take_group_order(simulation *sim, int tick)
{
    const scene *s = sim->scene;
    bool is_due = sim->next_group_order < s->group_order_count && s->group_orders[sim->next_group_order].tick <= tick;
    return is_due ? &s->group_orders[sim->next_group_order++] : NULL;
}

static void order_group(const simulation *sim, const group_order *given)
{
    for (int i = 0; i < given->actor_count; i++) {
        sim->members[i] = sim->actors[given->actors[i]];
    }
    ew_world_order_group(sim->world, sim->members, given->actor_count, &given->def, NULL);
}

void simulation_step(simulation *sim)
{
    const scene *s = sim->scene;
    for (; sim->next_change < s->change_count && s->changes[sim->next_change].tick <= sim->tick; sim->next_change++) {
        level_change_apply(&s->changes[sim->next_change], s->level);
    }
    for (int i = 0; i < sim->player_count; i++) {
        play(sim, &sim->players[i], sim->tick);
    }
    for (const group_order *due; (due = take_group_order(sim, sim->tick)) != NULL;) {
        order_group(sim, due);
    }
    ew_world_step(sim->world);
    sim->tick++;
}

void simulation_skip_to(simulation *sim, int tick)
{
    const scene *s = sim->scene;
    while (sim->next_change < s->change_count && s->changes[sim->next_change].tick < tick) {
        sim->next_change++;
    }
    while (take_group_order(sim, tick - 1)) {
    }
    for (player *p = sim->players; p < sim->players + sim->player_count; p++) {
        /* A pad's state follows from its script alone, so replaying that restores it. */
        for (int past = sim->tick; past < min_int(tick, p->controls_end); past++) {
            read_controls(p, past);
        }
        for (int kind = 0; kind < CUE_KINDS; kind++) {
            while (take_due(p, (cue_kind)kind, tick - 1)) {
            }
        }
    }
    sim->tick = tick;
}

void simulation_follow_pixels(simulation *sim)
{
    for (int i = 0; i < sim->scene->actor_count; i++) {
        ew_body body = simulation_actor(sim, i).body;
        sim->drawn[i] = ew_pixel_follow(sim->drawn[i], body.position, ew_body_total_velocity(&body));
    }
}

ew_actor simulation_actor(const simulation *sim, int index)
{
    ew_actor actor;
    ew_world_get(sim->world, sim->actors[index], &actor, NULL);
    return actor;
}
