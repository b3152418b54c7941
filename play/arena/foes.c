#include "arena/foes.h"

#include "arena/bolts.h"

#include <math.h>

static const struct {
    float speed;  /* px/s in the first wave */
    float radius; /* px */
    int health;
    int points;
} KINDS[FOE_KIND_COUNT] = {
    [FOE_DRIFTER] = {72.0f, 6.0f, 1, 10},
    [FOE_DODGER] = {88.0f, 5.0f, 1, 25},
    [FOE_SHOOTER] = {70.0f, 7.0f, 3, 50},
};

static const float SPEED_GAIN = 0.05f; /* share of the first wave's speed that each later wave adds */
static const float MOST_SPEED = 1.6f;  /* times the first wave's: the hero can always outrun them */
static const float KNOCK_BACK = 90.0f; /* px/s */

/* In px. */
static const float DODGE_RANGE = 90.0f; /* within which a dodger is told of the hero's bolts */
static const float SHOOTER_NEAREST = 110.0f;
static const float SHOOTER_FURTHEST = 170.0f;
static const float PROWL_RADIUS = 80.0f; /* round the hero, once fallen */

/* In ticks. */
enum { FLINCH_TICKS = 6, LEAST_RELOAD = 90, MOST_RELOAD = 150, CHAIN_TICKS = 75 };

enum { LONGEST_CHAIN = 5 };

bool foes_summon(arena_battle *battle, foe_kind kind, ew_vec2 at)
{
    for (arena_foe *foe = battle->foes; foe < battle->foes + MAX_FOES; foe++) {
        if (foe->state == FOE_ABSENT) {
            *foe = (arena_foe){.state = FOE_ARRIVING, .kind = kind, .body = ew_body_at(at), .wait = FOE_WARNING_TICKS};
            return true;
        }
    }
    return false;
}

static int reload_time(arena_battle *battle)
{
    return LEAST_RELOAD + ew_random_below(&battle->random, MOST_RELOAD - LEAST_RELOAD);
}

static void arrive(arena_battle *battle, arena_foe *foe)
{
    float haste = fminf(1.0f + SPEED_GAIN * (float)(battle->wave - 1), MOST_SPEED);
    ew_feel_def feel_def = battle_feel_def(KINDS[foe->kind].speed * haste);
    ew_feel feel;
    ew_feel_init(&feel, &feel_def, NULL);

    ew_actor_def def = ew_actor_def_default();
    def.body = foe->body;
    def.feel = &feel;
    def.pilot.seed = ew_random_next(&battle->random);
    def.radius = KINDS[foe->kind].radius;
    def.groups = GROUP_FOES;
    def.avoids = GROUP_FOES;
    def.blocks = GROUP_FOES | GROUP_HERO;
    if (ew_world_add(battle->world, &def, &foe->actor, NULL) == EW_OK) {
        foe->state = FOE_ALIVE;
        foe->health = KINDS[foe->kind].health;
        foe->wait = reload_time(battle);
        battle_tell(battle, (battle_event){.kind = EVENT_FOE_ARRIVED, .at = foe->body.position, .foe = foe->kind});
    }
}

static void hunt(arena_battle *battle, const arena_foe *foe)
{
    ew_handle bolts[MAX_BOLTS];
    ew_goal_def goal = ew_goal_def_default();
    goal.target = battle->hero.actor;
    if (foe->kind == FOE_DRIFTER) {
        goal.kind = EW_GOAL_DRIFT;
    } else if (foe->kind == FOE_DODGER) {
        goal.kind = EW_GOAL_DODGE;
        goal.threats = bolts;
        goal.threat_count =
            ew_world_within(battle->world, foe->body.position, DODGE_RANGE, GROUP_HERO_BOLTS, bolts, MAX_BOLTS);
    } else if (bolts_have_line(battle, foe->body.position, battle->hero.body.position)) {
        goal.kind = EW_GOAL_KEEP_DISTANCE;
        goal.nearest = SHOOTER_NEAREST;
        goal.furthest = SHOOTER_FURTHEST;
    } else {
        goal.kind = EW_GOAL_CIRCLE;
        goal.radius = SHOOTER_NEAREST;
        goal.clockwise = (foe - battle->foes) % 2 == 0;
    }
    ew_world_set_goal(battle->world, foe->actor, &goal, NULL);
}

static void prowl(arena_battle *battle, const arena_foe *foe)
{
    ew_goal_def goal = ew_goal_def_default();
    goal.kind = EW_GOAL_WANDER;
    goal.point = battle->hero.body.position;
    goal.radius = PROWL_RADIUS;
    ew_world_set_goal(battle->world, foe->actor, &goal, NULL);
}

static void work_gun(arena_battle *battle, arena_foe *foe)
{
    ew_vec2 from = foe->body.position;
    if (!bolts_have_line(battle, from, battle->hero.body.position)) {
        /* It never fires without the whole of its warning. */
        foe->wait = foe->wait > SHOOTER_GLOW_TICKS ? foe->wait : SHOOTER_GLOW_TICKS + 1;
    } else if (foe->wait == 0) {
        foe->wait = reload_time(battle);
        bolts_fire(battle, from, bolts_lead(from, ew_target_of(&battle->hero.body, &battle->hero_feel), true), true);
        battle_tell(battle, (battle_event){.kind = EVENT_FOE_FIRED, .at = from, .foe = foe->kind});
    }
}

void foes_act(arena_battle *battle)
{
    battle->chain_ticks -= battle->chain_ticks > 0;
    battle->chain = battle->chain_ticks > 0 ? battle->chain : 0;
    for (arena_foe *foe = battle->foes; foe < battle->foes + MAX_FOES; foe++) {
        foe->wait -= foe->wait > 0;
        foe->hurt_ticks -= foe->hurt_ticks > 0;
        if (foe->state == FOE_ARRIVING && foe->wait == 0) {
            arrive(battle, foe);
        }
        if (foe->state != FOE_ALIVE) {
            continue;
        }
        ew_dir to_hero = ew_dir_of(ew_vec2_sub(battle->hero.body.position, foe->body.position));
        foe->gaze = foe->kind == FOE_SHOOTER ? to_hero : foe->body.facing;
        if (battle_is_lost(battle)) {
            foe->wait = MOST_RELOAD;
            prowl(battle, foe);
            continue;
        }
        hunt(battle, foe);
        if (foe->kind == FOE_SHOOTER) {
            work_gun(battle, foe);
        }
    }
}

void foes_hit(arena_battle *battle, arena_foe *foe, ew_vec2 way)
{
    battle_event event = {.kind = EVENT_FOE_HURT, .at = foe->body.position, .foe = foe->kind};
    if (--foe->health > 0) {
        foe->hurt_ticks = FLINCH_TICKS;
        ew_world_push(battle->world, foe->actor, ew_vec2_scale(way, KNOCK_BACK), NULL);
    } else {
        foe->state = FOE_ABSENT;
        ew_world_remove(battle->world, foe->actor, NULL);
        battle->chain += battle->chain < LONGEST_CHAIN;
        battle->chain_ticks = CHAIN_TICKS;
        event.kind = EVENT_FOE_KILLED;
        event.points = KINDS[foe->kind].points * battle->chain;
        battle->score += event.points;
    }
    battle_tell(battle, event);
}

arena_foe *foes_find(arena_battle *battle, ew_handle actor)
{
    for (arena_foe *foe = battle->foes; foe < battle->foes + MAX_FOES; foe++) {
        if (foe->state == FOE_ALIVE && foe->actor.index == actor.index) {
            return foe;
        }
    }
    return NULL;
}

int foes_count(const arena_battle *battle)
{
    int count = 0;
    for (int i = 0; i < MAX_FOES; i++) {
        count += battle->foes[i].state != FOE_ABSENT;
    }
    return count;
}
