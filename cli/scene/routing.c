/* Finds the crowds that share a goal or a target, since one flow field serves each of them. */
#include <stdlib.h>

#include "scene/reader.h"

enum {
    LEAST_CROWD = 8,      /* fewer actors search sooner by themselves than a field floods */
    MOST_SHARED_GOALS = 4 /* each field takes memory in proportion to the level */
};

/* Two actors can use one field if they agree on all of these. */
enum { KEY_IS_POINT, KEY_X, KEY_Y, KEY_WIDTH, KEY_HEIGHT, KEY_MASK, KEY_WAYS, KEY_LENGTH };

typedef struct traveller {
    float key[KEY_LENGTH];
    scene_actor *actor;
} traveller;

typedef struct crowd {
    int first, count; /* among the sorted travellers */
} crowd;

static int compare_travellers(const void *a, const void *b)
{
    const float *left = ((const traveller *)a)->key;
    const float *right = ((const traveller *)b)->key;
    for (int i = 0; i < KEY_LENGTH; i++) {
        if (left[i] != right[i]) {
            return left[i] < right[i] ? -1 : 1;
        }
    }
    return 0;
}

static int compare_crowds(const void *a, const void *b)
{
    const crowd *left = a;
    const crowd *right = b;
    return left->count != right->count ? right->count - left->count : left->first - right->first;
}

static int list_travellers(const scene *s, traveller *travellers)
{
    int count = 0;
    for (int i = 0; i < s->actor_count; i++) {
        scene_actor *actor = &s->actors[i];
        const ew_goal_def *goal = &actor->goal;
        const ew_body *body = &actor->def.body;
        bool is_point = goal->kind == EW_GOAL_GOTO;
        if (!actor->chose_routing && (is_point || goal->kind == EW_GOAL_CHASE)) {
            ew_vec2 place = is_point ? goal->point : (ew_vec2){(float)goal->target.index, 0};
            travellers[count++] = (traveller){
                {is_point, place.x, place.y, body->size.x, body->size.y, body->mask, (float)actor->def.feel->def.ways},
                actor};
        }
    }
    qsort(travellers, (size_t)count, sizeof *travellers, compare_travellers);
    return count;
}

/* The largest first. */
static int list_crowds(const traveller *travellers, int traveller_count, crowd *crowds)
{
    int count = 0;
    for (int i = 0; i < traveller_count; i++) {
        if (i == 0 || compare_travellers(&travellers[i - 1], &travellers[i]) != 0) {
            crowds[count++] = (crowd){.first = i};
        }
        crowds[count - 1].count++;
    }
    qsort(crowds, (size_t)count, sizeof *crowds, compare_crowds);
    return count;
}

static bool any_actor_shares(const scene *s)
{
    for (int i = 0; i < s->actor_count; i++) {
        if (s->actors[i].def.pilot.routing == EW_ROUTING_SHARED) {
            return true;
        }
    }
    return false;
}

void share_routes(reader *r)
{
    scene *s = r->scene;
    traveller *travellers = s->level ? reader_allocate(r, s->actor_count, sizeof *travellers) : NULL;
    crowd *crowds = travellers ? reader_allocate(r, s->actor_count, sizeof *crowds) : NULL;
    if (!crowds) {
        return;
    }
    bool scene_chose = any_actor_shares(s);
    int crowd_count = list_crowds(travellers, list_travellers(s, travellers), crowds);
    for (int c = 0; c < crowd_count && c < MOST_SHARED_GOALS && crowds[c].count >= LEAST_CROWD; c++) {
        for (int i = 0; i < crowds[c].count; i++) {
            travellers[crowds[c].first + i].actor->def.pilot.routing = EW_ROUTING_SHARED;
        }
        /* Left to itself, the nav of a large level keeps one field, which these crowds would take from each other.
         * The spare is for a target that moves on to another cell. */
        s->flow_fields = scene_chose ? EW_NAV_AUTO : c + 2;
    }
}
