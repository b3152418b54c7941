/* Opens format 1, which has its parts in a fixed order and no tags. Its plans are all of older pilots. */
#include "pilot/saved.h"
#include "world/snapshot.h"

static ew_handle read_format_1_handle(ew_reader *reader)
{
    uint32_t index = read_u32(reader);
    return (ew_handle){index, read_u32(reader)};
}

/* Reads so many items into whichever list the goal has. */
static void read_format_1_items(ew_reader *reader, int count, void *items, ew_goal_def *goal)
{
    if (goal->waypoint_count > 0) {
        ew_vec2 *waypoints = items;
        for (int i = 0; i < count; i++) {
            waypoints[i] = read_vec2(reader);
        }
        goal->waypoints = waypoints;
        goal->waypoint_count = count;
    } else if (goal->threat_count > 0) {
        ew_handle *threats = items;
        for (int i = 0; i < count; i++) {
            threats[i] = read_format_1_handle(reader);
        }
        goal->threats = threats;
        goal->threat_count = count;
    } else if (goal->wish_count > 0) {
        ew_actor_wish *wishes = items;
        for (int i = 0; i < count; i++) {
            wishes[i].target = read_format_1_handle(reader);
            wishes[i].weight = read_float(reader);
            wishes[i].range = read_float(reader);
        }
        goal->wishes = wishes;
        goal->wish_count = count;
    }
}

/* Until the whole snapshot has passed there is nowhere to put a list, so its items are checked one by one. */
static void check_format_1_items(ew_reader *reader, int count, const ew_goal_def *goal)
{
    for (int i = 0; i < count && !reader->failed; i++) {
        ew_goal_item item;
        ew_goal_def alone = *goal;
        read_format_1_items(reader, 1, &item, &alone);
        reader->failed |= !ew_check_goal(&alone, NULL);
    }
}

static uint32_t read_format_1_goal(ew_reader *reader, ew_goal_item *items, ew_goal_def *goal)
{
    *goal = ew_goal_def_default();
    goal->kind = (ew_goal_kind)read_choice(reader, EW_GOAL_MIX);
    goal->point = read_vec2(reader);
    goal->target = read_format_1_handle(reader);
    goal->offset = read_vec2(reader);
    goal->radius = read_float(reader);
    goal->nearest = read_float(reader);
    goal->furthest = read_float(reader);
    goal->clockwise = read_truth(reader);
    goal->waypoint_count = read_u16(reader);
    goal->threat_count = (int)read_up_to(reader, 2, EW_MAX_GOAL_TARGETS);
    goal->wish_count = (int)read_up_to(reader, 2, EW_MAX_GOAL_TARGETS);

    int count = (int)ew_goal_item_count(goal);
    reader->failed |= count != goal->waypoint_count + goal->threat_count + goal->wish_count;
    if (items) {
        read_format_1_items(reader, count, items, goal);
    } else {
        check_format_1_items(reader, count, goal);
        goal->waypoint_count = goal->threat_count = goal->wish_count = 0;
    }
    return (uint32_t)count;
}

static ew_result read_format_1_actor(ew_reader *reader, ew_saved_actor *actor)
{
    ew_read_actor_feel(reader, actor);
    ew_read_actor_body(reader, actor);
    ew_read_actor_presence(reader, actor);
    actor->record.user = read_u64(reader);
    ew_pilot_read_options(&actor->record.pilot, reader);
    actor->item_count = read_format_1_goal(reader, actor->items, &actor->record.goal);
    (void)take_section(reader);
    return reader->failed ? EW_ERROR_FORMAT : ew_finish_actor_feel(actor);
}

ew_result ew_migrate_format_1(ew_reader contents, ew_saved_world *saved)
{
    ew_reader *records = saved->records;
    records[EW_RECORD_CLOCK] = take_bytes(&contents, sizeof(float) + sizeof(uint64_t));
    records[EW_RECORD_LEVEL] = take_section(&contents);
    records[EW_RECORD_NAV] = take_section(&contents);
    uint64_t slot_count = read_u32(&contents);
    records[EW_RECORD_SLOTS] = take_bytes(&contents, slot_count * EW_SAVED_SLOT_BYTES);
    records[EW_RECORD_ACTORS] = take_bytes(&contents, contents.size - contents.offset);
    saved->has_our_plans = false;
    saved->read_actor = read_format_1_actor;
    return contents.failed ? EW_ERROR_FORMAT : EW_OK;
}
