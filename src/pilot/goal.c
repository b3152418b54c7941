#include "pilot/goal.h"

#include "base/error.h"

#include <stddef.h>

/* ---- Kinds ---- */

#define GOAL_ROW(kind, name, fields, traits) [EW_GOAL_##kind] = {#name, ew_behave_##name, fields, traits},

static const ew_goal_row goal_kinds[] = {EW_GOAL_TABLE(GOAL_ROW)};

enum { GOAL_KINDS = sizeof goal_kinds / sizeof goal_kinds[0] };

const ew_goal_row *ew_goal_row_of(ew_goal_kind kind) { return &goal_kinds[kind]; }

ew_goal_def ew_goal_def_default(void) { return (ew_goal_def){.kind = EW_GOAL_NONE}; }

const char *ew_goal_name(ew_goal_kind kind) { return (unsigned)kind < GOAL_KINDS ? goal_kinds[kind].name : NULL; }

unsigned ew_goal_fields(ew_goal_kind kind) { return (unsigned)kind < GOAL_KINDS ? goal_kinds[kind].fields : 0; }

/* ---- Fields ---- */

typedef enum goal_type { GOAL_NUMBER, GOAL_VECTOR, GOAL_HANDLE, GOAL_TRUTH, GOAL_INTEGER } goal_type;

_Static_assert(sizeof(ew_patrol_end) == sizeof(int), "an enum is read as a GOAL_INTEGER");

/* One value in a goal, or in an item of a list. */
typedef struct goal_value {
    const char *name; /* for messages */
    goal_type type;
    size_t offset;
    float low, high; /* a vector's coordinates are within `high` of zero */
} goal_value;

enum { GOAL_MOST_VALUES = 4 };

/* A field is one value, or a list whose items each have a few. */
typedef struct goal_field {
    goal_value values[GOAL_MOST_VALUES]; /* up to the first with no name */
    struct {
        const char *name, *count_name; /* null if it is no list */
        size_t offset, count_offset, item_size;
        int most;
    } list;
} goal_field;

#define GOAL_MEMBER(member, type, low, high)                                                                           \
    {                                                                                                                  \
        {{#member, type, offsetof(ew_goal_def, member), low, high}}, { 0 }                                             \
    }
#define GOAL_SIDE(side)                                                                                                \
    {                                                                                                                  \
        "area." #side, GOAL_NUMBER, offsetof(ew_goal_def, area.side), -EW_MAX_COORDINATE, EW_MAX_COORDINATE            \
    }
#define GOAL_LIST(member, count, item, most)                                                                           \
    {                                                                                                                  \
#member, #count, offsetof(ew_goal_def, member), offsetof(ew_goal_def, count), sizeof(item), most               \
    }

/* In the order of the EW_FIELD_ bits, which is the order in which they are stored. */
static const goal_field goal_field_table[] = {
    GOAL_MEMBER(point, GOAL_VECTOR, 0.0f, EW_MAX_COORDINATE),
    GOAL_MEMBER(target, GOAL_HANDLE, 0.0f, 0.0f),
    GOAL_MEMBER(offset, GOAL_VECTOR, 0.0f, EW_MAX_COORDINATE),
    GOAL_MEMBER(radius, GOAL_NUMBER, 0.0f, EW_MAX_COORDINATE),
    GOAL_MEMBER(nearest, GOAL_NUMBER, 0.0f, EW_MAX_COORDINATE),
    GOAL_MEMBER(furthest, GOAL_NUMBER, 0.0f, EW_MAX_COORDINATE),
    GOAL_MEMBER(clockwise, GOAL_TRUTH, 0.0f, 0.0f),
    {{{"each of waypoints", GOAL_VECTOR, 0, 0.0f, EW_MAX_COORDINATE}},
     GOAL_LIST(waypoints, waypoint_count, ew_vec2, UINT16_MAX)},
    {{{"each of threats", GOAL_HANDLE, 0, 0.0f, 0.0f}},
     GOAL_LIST(threats, threat_count, ew_handle, EW_MAX_GOAL_TARGETS)},
    {{{"the target of a wish", GOAL_HANDLE, offsetof(ew_actor_wish, target), 0.0f, 0.0f},
      {"the weight of a wish", GOAL_NUMBER, offsetof(ew_actor_wish, weight), -1.0e6f, 1.0e6f},
      {"the range of a wish", GOAL_NUMBER, offsetof(ew_actor_wish, range), 0.0f, 4.0f * EW_MAX_COORDINATE}},
     GOAL_LIST(wishes, wish_count, ew_actor_wish, EW_MAX_GOAL_TARGETS)},
    {{GOAL_SIDE(left), GOAL_SIDE(top), GOAL_SIDE(right), GOAL_SIDE(bottom)}, {0}},
    {{{"the time of a pause", GOAL_NUMBER, offsetof(ew_pause, time), 0.0f, EW_MAX_PAUSE},
      {"the facing of a pause", GOAL_VECTOR, offsetof(ew_pause, facing), 0.0f, 2.0f * EW_MAX_COORDINATE}},
     GOAL_LIST(pauses, pause_count, ew_pause, UINT16_MAX)},
    GOAL_MEMBER(then, GOAL_INTEGER, EW_PATROL_LOOP, EW_PATROL_STOP),
    GOAL_MEMBER(first_waypoint, GOAL_INTEGER, EW_RESUME, UINT16_MAX),
    GOAL_MEMBER(intent, GOAL_INTEGER, EW_INTENT_STAND, EW_INTENT_RUN),
    GOAL_MEMBER(velocity, GOAL_VECTOR, 0.0f, 2.0f * EW_MAX_COORDINATE),
    GOAL_MEMBER(gap, GOAL_NUMBER, 0.0f, EW_MAX_COORDINATE),
};

/* Takes the lowest bit out of a set of fields, and returns that field; null if there is none. */
static const goal_field *next_goal_field(unsigned *fields)
{
    if (*fields == 0) {
        return NULL;
    }
    int number = 0;
    while (!(*fields >> number & 1U)) {
        number++;
    }
    *fields &= *fields - 1;
    return &goal_field_table[number];
}

static int goal_value_count(const goal_field *field)
{
    int count = 1;
    while (count < GOAL_MOST_VALUES && field->values[count].name) {
        count++;
    }
    return count;
}

/* The structs that hold a field's values: a list's items, or else the goal itself. */
typedef struct goal_holders {
    const char *first;
    int count;
} goal_holders;

static goal_holders holders_of_field(const goal_field *field, const ew_goal_def *goal)
{
    goal_holders holders = {(const char *)goal, 1};
    if (field->list.name) {
        memcpy((void *)&holders.first, (const char *)goal + field->list.offset, sizeof holders.first);
        memcpy(&holders.count, (const char *)goal + field->list.count_offset, sizeof holders.count);
    }
    return holders;
}

static const char *goal_holder_at(const goal_field *field, goal_holders holders, int index)
{
    return holders.first + (size_t)index * field->list.item_size;
}

static void set_goal_list(const goal_field *field, ew_goal_def *goal, const void *items, int count)
{
    const void *first = count > 0 ? items : NULL;
    memcpy((char *)goal + field->list.offset, (const void *)&first, sizeof first);
    memcpy((char *)goal + field->list.count_offset, &count, sizeof count);
}

/* ---- Values ---- */

/* Any value, taken out of its holder. What its type does not use is zero. */
typedef struct goal_content {
    ew_vec2 numbers;
    ew_handle handle;
    int integer;
    bool truth;
} goal_content;

static const struct {
    size_t offset, size;
} goal_content_parts[] = {
    [GOAL_NUMBER] = {offsetof(goal_content, numbers), sizeof(float)},
    [GOAL_VECTOR] = {offsetof(goal_content, numbers), sizeof(ew_vec2)},
    [GOAL_HANDLE] = {offsetof(goal_content, handle), sizeof(ew_handle)},
    [GOAL_TRUTH] = {offsetof(goal_content, truth), sizeof(bool)},
    [GOAL_INTEGER] = {offsetof(goal_content, integer), sizeof(int)},
};

static goal_content get_goal_value(const goal_value *value, const char *holder)
{
    goal_content content = {0};
    memcpy((char *)&content + goal_content_parts[value->type].offset, holder + value->offset,
           goal_content_parts[value->type].size);
    return content;
}

static void set_goal_value(const goal_value *value, char *holder, goal_content content)
{
    memcpy(holder + value->offset, (const char *)&content + goal_content_parts[value->type].offset,
           goal_content_parts[value->type].size);
}

static bool check_goal_value(const goal_value *value, goal_content content, ew_error *error)
{
    if (value->type == GOAL_INTEGER) {
        return ew_check_int(error, value->name, content.integer, (int)value->low, (int)value->high);
    }
    return value->type == GOAL_VECTOR ? ew_check_vector(error, value->name, content.numbers, value->high)
                                      : ew_check_range(error, value->name, content.numbers.x, value->low, value->high);
}

static bool goal_contents_equal(goal_content a, goal_content b)
{
    return a.numbers.x == b.numbers.x && a.numbers.y == b.numbers.y && ew_handle_equal(a.handle, b.handle) &&
           a.integer == b.integer && a.truth == b.truth;
}

static void write_goal_value(goal_type type, goal_content content, ew_writer *writer)
{
    switch (type) {
    case GOAL_NUMBER:
        write_float(writer, content.numbers.x);
        break;
    case GOAL_VECTOR:
        write_vec2(writer, content.numbers);
        break;
    case GOAL_HANDLE:
        write_u32(writer, content.handle.index);
        write_u32(writer, content.handle.generation);
        break;
    case GOAL_TRUTH:
        write_u8(writer, content.truth);
        break;
    case GOAL_INTEGER:
        write_u32(writer, (uint32_t)content.integer);
        break;
    }
}

static goal_content read_goal_value(goal_type type, ew_reader *reader)
{
    goal_content content = {0};
    switch (type) {
    case GOAL_NUMBER:
        content.numbers.x = read_float(reader);
        break;
    case GOAL_VECTOR:
        content.numbers = read_vec2(reader);
        break;
    case GOAL_HANDLE:
        content.handle.index = read_u32(reader);
        content.handle.generation = read_u32(reader);
        break;
    case GOAL_TRUTH:
        content.truth = read_truth(reader);
        break;
    case GOAL_INTEGER:
        content.integer = (int32_t)read_u32(reader);
        break;
    }
    return content;
}

/* ---- Goals ---- */

bool ew_handle_equal(ew_handle a, ew_handle b) { return a.index == b.index && a.generation == b.generation; }

static bool check_goal_field(const goal_field *field, const ew_goal_def *goal, ew_error *error)
{
    goal_holders holders = holders_of_field(field, goal);
    if (holders.count != 0 && !holders.first) {
        ew_fail(error, EW_ERROR_INVALID, "%s is null, but %s is %d", field->list.name, field->list.count_name,
                holders.count);
        return false;
    }
    bool valid = !field->list.name || ew_check_int(error, field->list.count_name, holders.count, 0, field->list.most);
    for (int i = 0; valid && i < holders.count; i++) {
        for (const goal_value *value = field->values; valid && value < field->values + goal_value_count(field);
             value++) {
            valid = check_goal_value(value, get_goal_value(value, goal_holder_at(field, holders, i)), error);
        }
    }
    return valid;
}

/* The fields whose range depends on another. */
static bool check_goal_relations(const ew_goal_def *goal, unsigned fields, ew_error *error)
{
    const ew_rect *area = &goal->area;
    return (goal->kind != EW_GOAL_GOTO_ANY ||
            ew_check_int(error, "waypoint_count", goal->waypoint_count, 0, EW_MAX_GOAL_PLACES)) &&
           (!(fields & EW_FIELD_FURTHEST) ||
            ew_check_range(error, "furthest", goal->furthest, goal->nearest, EW_MAX_COORDINATE)) &&
           (!(fields & EW_FIELD_AREA) ||
            (ew_check_range(error, "area.right", area->right, area->left, EW_MAX_COORDINATE) &&
             ew_check_range(error, "area.bottom", area->bottom, area->top, EW_MAX_COORDINATE))) &&
           (!(fields & EW_FIELD_PAUSES) || goal->waypoint_count == 0 ||
            (ew_check_int(error, "pause_count", goal->pause_count, 0, goal->waypoint_count) &&
             ew_check_int(error, "first_waypoint", goal->first_waypoint, EW_RESUME, goal->waypoint_count - 1)));
}

bool ew_check_goal(const ew_goal_def *goal, ew_error *error)
{
    unsigned fields = ew_goal_fields(goal->kind);
    bool valid = ew_check_int(error, "kind", (int)goal->kind, 0, GOAL_KINDS - 1);
    for (const goal_field *field; valid && (field = next_goal_field(&fields)) != NULL;) {
        valid = check_goal_field(field, goal, error);
    }
    return valid && check_goal_relations(goal, ew_goal_fields(goal->kind), error);
}

static bool goal_fields_equal(const goal_field *field, goal_holders a, goal_holders b)
{
    bool equal = a.count == b.count;
    for (int i = 0; equal && i < a.count; i++) {
        for (const goal_value *value = field->values; value < field->values + goal_value_count(field); value++) {
            equal &= goal_contents_equal(get_goal_value(value, goal_holder_at(field, a, i)),
                                         get_goal_value(value, goal_holder_at(field, b, i)));
        }
    }
    return equal;
}

bool ew_goals_equal(const ew_goal_def *a, const ew_goal_def *b)
{
    unsigned fields = ew_goal_fields(a->kind);
    bool equal = a->kind == b->kind;
    for (const goal_field *field; equal && (field = next_goal_field(&fields)) != NULL;) {
        equal = goal_fields_equal(field, holders_of_field(field, a), holders_of_field(field, b));
    }
    return equal;
}

uint32_t ew_goal_item_count(const ew_goal_def *goal)
{
    unsigned fields = ew_goal_fields(goal->kind);
    uint32_t count = 0;
    for (const goal_field *field; (field = next_goal_field(&fields)) != NULL;) {
        count += field->list.name ? (uint32_t)holders_of_field(field, goal).count : 0;
    }
    return count;
}

/* Where a field lies in the goal: its values, or a list's count. */
static size_t goal_field_offset(const goal_field *field)
{
    return field->list.name ? field->list.count_offset : field->values[0].offset;
}

static size_t goal_field_size(const goal_field *field)
{
    return field->list.name ? sizeof(int)
                            : (size_t)goal_value_count(field) * goal_content_parts[field->values->type].size;
}

static void copy_goal_field(const goal_field *field, ew_goal_def *to, const ew_goal_def *from)
{
    memcpy((char *)to + goal_field_offset(field), (const char *)from + goal_field_offset(field),
           goal_field_size(field));
}

ew_goal_def ew_goal_copy(const ew_goal_def *goal, ew_goal_item *items)
{
    ew_goal_def copy = {.kind = goal->kind};
    unsigned fields = ew_goal_fields(goal->kind);
    for (const goal_field *field; (field = next_goal_field(&fields)) != NULL;) {
        goal_holders holders = holders_of_field(field, goal);
        if (!field->list.name) {
            copy_goal_field(field, &copy, goal);
        } else if (holders.count > 0) {
            memmove(items, holders.first, (size_t)holders.count * field->list.item_size);
            set_goal_list(field, &copy, items, holders.count);
            items += holders.count;
        }
    }
    return copy;
}

ew_packed_goal ew_goal_pack(const ew_goal_def *goal, ew_goal_item *items)
{
    ew_goal_def copy = ew_goal_copy(goal, items);
    ew_packed_goal packed = {.point = copy.point, .target = copy.target, .kind = (uint8_t)copy.kind};
    char *place = (char *)&packed + offsetof(ew_packed_goal, kind);
    unsigned fields = ew_goal_fields(goal->kind) & ~(unsigned)(EW_FIELD_POINT | EW_FIELD_TARGET);
    for (const goal_field *field; (field = next_goal_field(&fields)) != NULL;) {
        place -= goal_field_size(field);
        memcpy(place, (const char *)&copy + goal_field_offset(field), goal_field_size(field));
    }
    return packed;
}

void ew_goal_unpack(const ew_packed_goal *packed, const ew_goal_item *items, ew_goal_def *goal)
{
    unsigned fields = goal_kinds[packed->kind].fields;
    *goal = (ew_goal_def){.kind = (ew_goal_kind)packed->kind};
    goal->point = (fields & EW_FIELD_POINT) ? packed->point : goal->point;
    goal->target = (fields & EW_FIELD_TARGET) ? packed->target : goal->target;
    fields &= ~(unsigned)(EW_FIELD_POINT | EW_FIELD_TARGET);
    const char *place = (const char *)packed + offsetof(ew_packed_goal, kind);
    for (const goal_field *field; (field = next_goal_field(&fields)) != NULL;) {
        place -= goal_field_size(field);
        memcpy((char *)goal + goal_field_offset(field), place, goal_field_size(field));
        int count = field->list.name ? holders_of_field(field, goal).count : 0;
        if (count > 0) {
            set_goal_list(field, goal, items, count);
            items += count;
        }
    }
}

void ew_goal_write(const ew_goal_def *goal, ew_writer *writer)
{
    unsigned fields = ew_goal_fields(goal->kind);
    write_u8(writer, (uint8_t)goal->kind);
    write_u32(writer, fields);
    for (const goal_field *field; (field = next_goal_field(&fields)) != NULL;) {
        goal_holders holders = holders_of_field(field, goal);
        if (field->list.name) {
            write_u16(writer, (uint16_t)holders.count);
        }
        for (int i = 0; i < holders.count; i++) {
            for (const goal_value *value = field->values; value < field->values + goal_value_count(field); value++) {
                write_goal_value(value->type, get_goal_value(value, goal_holder_at(field, holders, i)), writer);
            }
        }
    }
}

static void read_goal_holder(const goal_field *field, char *holder, ew_reader *reader)
{
    for (const goal_value *value = field->values; value < field->values + goal_value_count(field); value++) {
        goal_content content = read_goal_value(value->type, reader);
        reader->failed |= !check_goal_value(value, content, NULL);
        set_goal_value(value, holder, content);
    }
}

uint32_t ew_goal_read(ew_goal_def *goal, ew_goal_item *items, ew_reader *reader)
{
    *goal = ew_goal_def_default();
    goal->kind = (ew_goal_kind)read_choice(reader, GOAL_KINDS - 1);
    /* A field that the kind has gained since the goal was stored keeps its default. */
    unsigned fields = read_u32(reader);
    reader->failed |= (fields & ~ew_goal_fields(goal->kind)) != 0;
    ew_goal_def counted = *goal; /* with the lengths of the lists, even if they are not kept */
    uint32_t item_count = 0;
    for (const goal_field *field; !reader->failed && (field = next_goal_field(&fields)) != NULL;) {
        if (!field->list.name) {
            read_goal_holder(field, (char *)goal, reader);
            copy_goal_field(field, &counted, goal);
            continue;
        }
        int count = (int)read_up_to(reader, sizeof(uint16_t), (uint64_t)field->list.most);
        for (int i = 0; i < count && !reader->failed; i++) {
            ew_goal_item unkept;
            char *holder = items ? (char *)(items + item_count) + (size_t)i * field->list.item_size : (char *)&unkept;
            read_goal_holder(field, holder, reader);
        }
        set_goal_list(field, &counted, NULL, count);
        if (items) {
            set_goal_list(field, goal, items + item_count, count);
        }
        item_count += (uint32_t)count;
    }
    reader->failed |= !check_goal_relations(&counted, ew_goal_fields(goal->kind), NULL);
    return item_count;
}
