#include "path/budget.h"

/* A search that changes to the level have undone so often is finished at once. Otherwise a door that never
 * stops opening and shutting would keep it, and everybody behind it, waiting for ever. */
enum { MOST_SETBACKS = 3 };

void ew_budget_set(ew_budget *budget, int steps)
{
    /* What was found with no limit is not saved, so it cannot count as paid for under one. */
    if (budget->limited != (steps >= 0)) {
        *budget = (ew_budget){.limited = steps >= 0, .field_capacity = budget->field_capacity};
    }
    if (!budget->limited) {
        return;
    }
    if (budget->holder == 0) {
        budget->heir = 0;
    } else if (!budget->holder_asked && budget->asked > 0) {
        budget->holder = 0;
    }
    budget->left = (uint32_t)steps;
    budget->asked = 0;
    budget->holder_asked = false;
}

static bool must_wait(ew_budget *budget, uint64_t caller, uint32_t order)
{
    if (budget->holder == 0) {
        /* The holder has given up. Going back to the first could let it, or one like it, shut out the last. */
        return budget->heir != 0 && caller != budget->heir && order <= budget->holder_order;
    }
    if (caller != budget->holder && budget->holder_asked && budget->heir == 0) {
        budget->heir = caller;
    }
    return caller != budget->holder;
}

bool ew_budget_take_turn(ew_budget *budget, uint64_t caller, uint64_t revision)
{
    uint32_t order = budget->asked++;
    if (must_wait(budget, caller, order)) {
        return false;
    }
    if (budget->holder == 0) {
        budget->setbacks = 0;
        budget->search = (ew_account){0};
    } else if (budget->revision != revision && budget->setbacks < MOST_SETBACKS) {
        budget->setbacks++;
    }
    budget->holder = caller;
    budget->holder_order = order;
    budget->holder_asked = true;
    budget->heir = 0;
    budget->revision = revision;
    return true;
}

uint64_t ew_budget_limit(const ew_budget *budget, const ew_account *account)
{
    bool is_overdue = budget->setbacks >= MOST_SETBACKS && budget->left > 0;
    return !budget->limited || is_overdue ? UINT64_MAX : account->paid + budget->left;
}

void ew_budget_pay(ew_budget *budget, ew_account *account, uint64_t steps)
{
    if (steps > account->paid) {
        uint64_t owed = steps - account->paid;
        budget->left = owed < budget->left ? budget->left - (uint32_t)owed : 0;
        account->paid = steps;
    }
}

void ew_budget_end_turn(ew_budget *budget)
{
    budget->holder = 0;
    budget->heir = 0;
}

int ew_budget_find_field(const ew_budget *budget, uint64_t key)
{
    for (int i = 0; i < budget->field_count; i++) {
        if (budget->fields[i].key == key) {
            return i;
        }
    }
    return -1;
}

int ew_budget_open_field(ew_budget *budget, uint64_t key)
{
    int index = ew_budget_find_field(budget, key);
    if (index >= 0) {
        return index;
    }
    if (budget->field_count < budget->field_capacity) {
        index = budget->field_count++;
    } else {
        index = 0;
        for (int i = 1; i < budget->field_count; i++) {
            index = budget->worths[i] < budget->worths[index] ? i : index;
        }
        budget->floor = budget->worths[index];
    }
    budget->fields[index] = (ew_account){key, 0};
    return index;
}

void ew_budget_use_field(ew_budget *budget, int index)
{
    budget->worths[index] = budget->floor + budget->fields[index].paid + 1;
}

static void write_account(ew_writer *writer, ew_account account)
{
    write_u64(writer, account.key);
    write_u64(writer, account.paid);
}

void ew_budget_write(const ew_budget *budget, ew_writer *writer)
{
    write_u8(writer, budget->limited);
    if (!budget->limited) {
        return;
    }
    write_u32(writer, budget->left);
    write_u32(writer, budget->asked);
    write_u64(writer, budget->holder);
    write_u64(writer, budget->heir);
    if (budget->holder != 0 || budget->heir != 0) {
        write_u32(writer, budget->holder_order);
        write_u8(writer, budget->holder_asked);
        write_u64(writer, budget->revision);
        write_u8(writer, budget->setbacks);
        write_account(writer, budget->search);
    }
    write_u8(writer, (uint8_t)budget->field_count);
    for (int i = 0; i < budget->field_count; i++) {
        write_account(writer, budget->fields[i]);
        write_u64(writer, budget->worths[i] - budget->floor);
    }
}

static ew_account read_account(ew_reader *reader)
{
    uint64_t key = read_u64(reader);
    return (ew_account){key, read_up_to(reader, sizeof(uint64_t), INT64_MAX)};
}

void ew_budget_read(ew_budget *budget, ew_reader *reader)
{
    if (!read_truth(reader)) {
        ew_budget_set(budget, -1);
        return;
    }
    *budget = (ew_budget){.limited = true, .field_capacity = budget->field_capacity};
    budget->left = (uint32_t)read_up_to(reader, sizeof(uint32_t), INT32_MAX);
    budget->asked = read_u32(reader);
    budget->holder = read_u64(reader);
    budget->heir = read_u64(reader);
    if (budget->holder != 0 || budget->heir != 0) {
        budget->holder_order = read_u32(reader);
        budget->holder_asked = read_truth(reader);
        budget->revision = read_u64(reader);
        budget->setbacks = read_choice(reader, MOST_SETBACKS);
        budget->search = read_account(reader);
    }
    budget->field_count = read_choice(reader, EW_MOST_KEPT);
    for (int i = 0; i < budget->field_count; i++) {
        budget->fields[i] = read_account(reader);
        budget->worths[i] = read_up_to(reader, sizeof(uint64_t), INT64_MAX);
    }
}
