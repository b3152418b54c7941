#include "avoid/broad_phase.h"

#include <string.h>

static int strip_at(float coordinate, float origin, float strips_per_px)
{
    return (int)clamp_f((coordinate - origin) * strips_per_px, 0.0f, EW_BROAD_STRIPS - 1);
}

static ew_span strips_under(const ew_broad_phase *phase, ew_rect area)
{
    ew_vec2 origin = phase->origin;
    ew_vec2 scale = phase->strips_per_px;
    return (ew_span){strip_at(area.left, origin.x, scale.x), strip_at(area.top, origin.y, scale.y),
                     strip_at(area.right, origin.x, scale.x), strip_at(area.bottom, origin.y, scale.y)};
}

static float strips_per_px_across(float length) { return length > 0.0f ? EW_BROAD_STRIPS / length : 0.0f; }

void ew_broad_phase_begin(ew_broad_phase *phase, int count, ew_rect extent)
{
    phase->block_count = broad_blocks_for(count);
    phase->origin = v2(extent.left, extent.top);
    phase->strips_per_px =
        v2(strips_per_px_across(extent.right - extent.left), strips_per_px_across(extent.bottom - extent.top));
    memset(phase->blocks, 0, (size_t)phase->block_count * sizeof *phase->blocks);
}

void ew_broad_phase_add(ew_broad_phase *phase, int number, ew_rect box)
{
    ew_broad_block *block = &phase->blocks[number / EW_BROAD_BOXES];
    uint64_t bit = (uint64_t)1 << number % EW_BROAD_BOXES;
    ew_span strips = strips_under(phase, box);
    block->left[strips.left] |= bit;
    block->top[strips.top] |= bit;
    block->right[strips.right] |= bit;
    block->bottom[strips.bottom] |= bit;
}

void ew_broad_phase_finish(ew_broad_phase *phase)
{
    for (ew_broad_block *block = phase->blocks; block < phase->blocks + phase->block_count; block++) {
        for (int up = 1, down = EW_BROAD_STRIPS - 2; down >= 0; up++, down--) {
            block->left[up] |= block->left[up - 1];
            block->top[up] |= block->top[up - 1];
            block->right[down] |= block->right[down + 1];
            block->bottom[down] |= block->bottom[down + 1];
        }
    }
}

ew_broad_search ew_broad_phase_search(const ew_broad_phase *phase, ew_rect area)
{
    return (ew_broad_search){.phase = phase, .strips = strips_under(phase, area), .block = -1};
}
