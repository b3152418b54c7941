/* Copying, packing and saving goals. */
#include "pilot/goal_field.h"

/* ---- In memory ---- */

static void copy_goal_field(const goal_field *field, ew_goal_def *to, const ew_goal_def *from)
{
    memcpy((char *)to + goal_field_offset(field), (const char *)from + goal_field_offset(field),
           ew_goal_field_size(field));
}

ew_goal_def ew_goal_copy(const ew_goal_def *goal, ew_goal_item *items)
{
    ew_goal_def copy = {.kind = goal->kind};
    unsigned fields = ew_goal_fields(goal->kind);
    for (const goal_field *field; (field = ew_next_goal_field(&fields)) != NULL;) {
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
    for (const goal_field *field; (field = ew_next_goal_field(&fields)) != NULL;) {
        place -= ew_goal_field_size(field);
        memcpy(place, (const char *)&copy + goal_field_offset(field), ew_goal_field_size(field));
    }
    return packed;
}

void ew_goal_unpack(const ew_packed_goal *packed, const ew_goal_item *items, ew_goal_def *goal)
{
    unsigned fields = ew_goal_fields((ew_goal_kind)packed->kind);
    *goal = (ew_goal_def){.kind = (ew_goal_kind)packed->kind};
    goal->point = (fields & EW_FIELD_POINT) ? packed->point : goal->point;
    goal->target = (fields & EW_FIELD_TARGET) ? packed->target : goal->target;
    fields &= ~(unsigned)(EW_FIELD_POINT | EW_FIELD_TARGET);
    const char *place = (const char *)packed + offsetof(ew_packed_goal, kind);
    while (fields != 0) {
        const goal_field *field = ew_next_goal_field(&fields);
        place -= ew_goal_field_size(field);
        memcpy((char *)goal + goal_field_offset(field), place, ew_goal_field_size(field));
        int count = field->list.name ? holders_of_field(field, goal).count : 0;
        if (count > 0) {
            set_goal_list(field, goal, items, count);
            items += count;
        }
    }
}

/* ---- In snapshots ---- */

/* A truth is stored as a byte, and all else as 32-bit words. */
static void write_goal_value(const goal_value *value, const char *holder, ew_writer *writer)
{
    goal_content content = goal_content_of(value, holder);
    if (value->type == GOAL_TRUTH) {
        write_u8(writer, content.truth);
    }
    for (size_t i = 0; i < goal_value_size(value) / sizeof(uint32_t); i++) {
        write_u32(writer, content.words[i]);
    }
}

static void read_goal_value(const goal_value *value, char *holder, ew_reader *reader)
{
    goal_content content = {0};
    if (value->type == GOAL_TRUTH) {
        content.truth = read_truth(reader);
    }
    for (size_t i = 0; i < goal_value_size(value) / sizeof(uint32_t); i++) {
        content.words[i] = read_u32(reader);
    }
    reader->failed |= !ew_check_goal_value(value, content, NULL);
    memcpy(holder + value->offset, &content, goal_value_size(value));
}

void ew_goal_write(const ew_goal_def *goal, ew_writer *writer)
{
    unsigned fields = ew_goal_fields(goal->kind);
    write_u8(writer, (uint8_t)goal->kind);
    write_u32(writer, fields);
    for (const goal_field *field; (field = ew_next_goal_field(&fields)) != NULL;) {
        goal_holders holders = holders_of_field(field, goal);
        if (field->list.name) {
            write_u16(writer, (uint16_t)holders.count);
        }
        for (int i = 0; i < holders.count; i++) {
            for (const goal_value *value = field->values; value < field->values + goal_value_count(field); value++) {
                write_goal_value(value, goal_holder_at(field, holders, i), writer);
            }
        }
    }
}

static void read_goal_holder(const goal_field *field, char *holder, ew_reader *reader)
{
    for (const goal_value *value = field->values; value < field->values + goal_value_count(field); value++) {
        read_goal_value(value, holder, reader);
    }
}

uint32_t ew_goal_read(ew_goal_def *goal, ew_goal_item *items, ew_reader *reader)
{
    *goal = ew_goal_def_default();
    goal->kind = (ew_goal_kind)read_choice(reader, EW_GOAL_KINDS - 1);
    /* A field that the kind has gained since the goal was stored keeps its default. */
    unsigned fields = read_u32(reader);
    reader->failed |= (fields & ~ew_goal_fields(goal->kind)) != 0;
    ew_goal_def counted = *goal; /* with the lengths of the lists, even if they are not kept */
    uint32_t item_count = 0;
    for (const goal_field *field; !reader->failed && (field = ew_next_goal_field(&fields)) != NULL;) {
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
    reader->failed |= !ew_check_goal_relations(&counted, ew_goal_fields(goal->kind), NULL);
    return item_count;
}
