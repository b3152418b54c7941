/* Follows each pair of actors from its first contact until it parts. The list keeps the order in which they began,
 * which depends on no capacity, and a hash table over it is made afresh in each step. */
#include "world/collider.h"
#include "world/store.h"

/* A touch lasts until the gap is a pixel and this share of the smaller radius. Two that rest or lean on each other
 * are shoved apart by less, and so do not chatter. */
#define PARTING_SHARE 0.25f

static uint32_t *touch_bucket(const ew_event_state *events, uint32_t bucket_count, ew_handle actor, ew_handle other)
{
    uint64_t hash = ((uint64_t)actor.index << 24 ^ other.index) * EW_GOLDEN_STEP >> 32;
    return &events->buckets[hash * bucket_count >> 32];
}

/* Drops those that have ended, and takes the rest to have ended too, until they are seen again. */
static void index_touches(ew_event_state *events)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < events->touch_count; i++) {
        if (events->touches[i].stage != EW_TOUCH_ENDED) {
            events->touches[count++] = events->touches[i];
        }
    }
    events->touch_count = count;
    memset(events->buckets, 0, (count + 1) * sizeof *events->buckets);
    for (uint32_t i = 0; i < count; i++) {
        ew_touching_pair *touch = &events->touches[i];
        uint32_t *bucket = touch_bucket(events, count, touch->actor, touch->other);
        touch->stage = EW_TOUCH_ENDED;
        touch->next = *bucket;
        *bucket = i + 1;
    }
}

static ew_touching_pair *find_touch(const ew_event_state *events, uint32_t bucket_count, const ew_event *contact)
{
    for (uint32_t link = *touch_bucket(events, bucket_count, contact->actor, contact->other); link != 0;) {
        ew_touching_pair *touch = &events->touches[link - 1];
        if (ew_handle_equal(touch->actor, contact->actor) && ew_handle_equal(touch->other, contact->other)) {
            return touch;
        }
        link = touch->next;
    }
    return NULL;
}

static bool is_still_solid(const ew_world *world, ew_handle actor)
{
    return ew_world_has(world, actor) && lane_flag(world->crowd.solid, actor.index);
}

static bool touch_has_parted(const ew_world *world, const ew_touching_pair *touch)
{
    if (!is_still_solid(world, touch->actor) || !is_still_solid(world, touch->other)) {
        return true;
    }
    float radius = min_f(world->presences[touch->actor.index].radius, world->presences[touch->other.index].radius);
    return actors_gap(world, touch->actor.index, touch->other.index) > world->def.pixel_size + PARTING_SHARE * radius;
}

static bool crowd_may_lack_pairs(const ew_crowd *crowd)
{
    bool is_full = false;
    for (int band = 0; crowd->count > 0 && band <= crowd->grid.bands; band++) {
        is_full |= crowd->bands[band].is_full;
    }
    return is_full;
}

void ew_follow_touches(ew_world *world)
{
    ew_event_state *events = &world->events;
    events->touches_refused = 0;
    events->may_lack_touches = false;
    if (!(world->def.events & EW_EVENTS_OF_TOUCH)) {
        events->touch_count = 0;
        return;
    }
    index_touches(events);
    uint32_t known = events->touch_count;
    ew_event contact;
    for (int place = 0; ew_next_contact(world, &place, &contact);) {
        ew_touching_pair *touch = find_touch(events, known, &contact);
        if (touch) {
            touch->stage = EW_TOUCH_HELD;
        } else if (events->touch_count < (uint32_t)world->def.max_touches) {
            events->touches[events->touch_count++] = (ew_touching_pair){
                .actor = contact.actor, .other = contact.other, .normal = ew_angle_of(contact.normal)};
        } else {
            events->touches_refused++;
        }
    }
    events->may_lack_touches = events->touches_refused > 0 || crowd_may_lack_pairs(&world->crowd);
    for (ew_touching_pair *touch = events->touches; touch < events->touches + known; touch++) {
        if (touch->stage == EW_TOUCH_ENDED && !touch_has_parted(world, touch)) {
            touch->stage = EW_TOUCH_HELD;
        }
    }
}

bool ew_next_touch(const ew_world *world, int *place, ew_event *event)
{
    bool began = event->kind == EW_EVENT_TOUCH_BEGAN;
    while ((uint32_t)*place < world->events.touch_count) {
        const ew_touching_pair *touch = &world->events.touches[(*place)++];
        if (touch->stage == (began ? EW_TOUCH_BEGAN : EW_TOUCH_ENDED)) {
            event->actor = touch->actor;
            event->other = touch->other;
            event->normal = began ? ew_angle_vector(touch->normal) : v2(0.0f, 0.0f);
            return true;
        }
    }
    return false;
}

void ew_save_touches(const ew_world *world, ew_writer *writer)
{
    for (uint32_t i = 0; i < world->events.touch_count; i++) {
        const ew_touching_pair *touch = &world->events.touches[i];
        if (touch->stage != EW_TOUCH_ENDED) {
            write_u64(writer, (uint64_t)touch->actor.generation << 32 | touch->actor.index);
            write_u64(writer, (uint64_t)touch->other.generation << 32 | touch->other.index);
        }
    }
}

static ew_handle read_touching_actor(ew_reader *reader)
{
    uint64_t handle = read_u64(reader);
    return (ew_handle){(uint32_t)handle, (uint32_t)(handle >> 32)};
}

void ew_restore_touches(ew_world *world, ew_reader reader)
{
    ew_event_state *events = &world->events;
    events->touch_count = 0;
    while ((world->def.events & EW_EVENTS_OF_TOUCH) && reader.offset < reader.size) {
        ew_touching_pair *touch = &events->touches[events->touch_count++];
        touch->actor = read_touching_actor(&reader);
        touch->other = read_touching_actor(&reader);
        touch->stage = EW_TOUCH_HELD;
    }
}
