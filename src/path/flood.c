/* A diagonal step needs both ways round its square, so straight steps and links alone decide what can be reached. */
#include "path/flood.h"

/* One row of one block, which is a word of a plane. */
typedef struct flood_row {
    uint32_t block, row, word;
} flood_row;

/* The places of a word from which a step leads each straight way. */
typedef struct row_steps {
    uint64_t east, south, west, north;
} row_steps;

void ew_flood_init(ew_flood *flood, const ew_lattice *lattice, ew_arena *arena)
{
    flood->capacity = lattice_blocks(lattice);
    flood->wet = ew_arena_take(arena, lattice_words(lattice), sizeof(uint64_t));
    flood->fresh = ew_arena_take(arena, flood->capacity, sizeof(uint64_t));
    flood->queue = ew_arena_take(arena, flood->capacity, sizeof(uint32_t));
}

static inline void flood_wet(ew_flood *flood, flood_row at, uint64_t bits)
{
    if (bits == 0 || (bits & ~flood->wet[at.word]) == 0) {
        return;
    }
    flood->wet[at.word] |= bits;
    flood->first = at.word < flood->first ? at.word : flood->first;
    flood->end = at.word < flood->end ? flood->end : at.word + 1;
    if (flood->fresh[at.block] == 0) {
        flood->queue[(flood->head + flood->count++) % flood->capacity] = at.block;
    }
    flood->fresh[at.block] |= 1ULL << at.row;
}

static void drop_first_block(ew_flood *flood)
{
    flood->fresh[flood->queue[flood->head]] = 0;
    flood->head = (flood->head + 1) % flood->capacity;
    flood->count--;
}

static void wet_place(ew_flood *flood, const ew_lattice *lattice, ew_place place)
{
    ew_cell cell = place_cell(lattice, place);
    uint32_t block = (uint32_t)(cell.y / EW_BLOCK_SIDE * lattice_row_words(lattice) + cell.x / EW_BLOCK_SIDE);
    flood_wet(flood, (flood_row){block, (uint32_t)cell.y % EW_BLOCK_SIDE, place / EW_WORD_BITS}, word_bit(cell.x));
}

void ew_flood_start(ew_flood *flood, const ew_lattice *lattice, ew_place origin)
{
    while (flood->count > 0) {
        drop_first_block(flood);
    }
    memset(flood->wet + flood->first, 0, (flood->end - flood->first) * sizeof *flood->wet);
    flood->first = flood->end = origin / EW_WORD_BITS;
    flood->steps = 0;
    wet_place(flood, lattice, origin);
}

/* Spreads bits along a word, through those that can step east or west. */
static inline uint64_t spread_along(uint64_t wet, uint64_t east, uint64_t west)
{
    /* A carry runs up a row of ones just as the flood does. */
    wet |= ((wet & east) + east) ^ east;
    for (int width = 1; width < EW_WORD_BITS; width *= 2) {
        wet |= (wet & west) >> width;
        west &= west << width;
    }
    return wet;
}

/* A bit for each of 64 places from which a step leads one way. */
static inline uint64_t steps_going(const uint8_t *moves, ew_dir dir)
{
    uint64_t steps = 0;
    for (int i = 0; i < 8; i++, moves += 8) {
        uint64_t bytes = (uint64_t)moves[0] | (uint64_t)moves[1] << 8 | (uint64_t)moves[2] << 16 |
                         (uint64_t)moves[3] << 24 | (uint64_t)moves[4] << 32 | (uint64_t)moves[5] << 40 |
                         (uint64_t)moves[6] << 48 | (uint64_t)moves[7] << 56;
        /* The product gathers the lowest bit of each byte into the highest byte. */
        steps |= (bytes >> dir & 0x0101010101010101U) * 0x0102040810204080U >> 56 << 8 * i;
    }
    return steps;
}

static inline void spread_row(ew_flood *flood, flood_row at, row_steps steps, uint32_t row_words)
{
    const uint32_t last = EW_BLOCK_SIDE - 1;
    uint64_t wet = spread_along(flood->wet[at.word], steps.east, steps.west);
    flood->wet[at.word] = wet;
    flood_wet(flood, (flood_row){at.block + 1, at.row, at.word + 1}, (wet & steps.east) >> last);
    flood_wet(flood, (flood_row){at.block - 1, at.row, at.word - 1}, (wet & steps.west) << last);
    flood_wet(flood, (flood_row){at.block + (at.row == last ? row_words : 0), (at.row + 1) & last, at.word + row_words},
              wet & steps.south);
    flood_wet(flood, (flood_row){at.block - (at.row == 0 ? row_words : 0), (at.row - 1) & last, at.word - row_words},
              wet & steps.north);
}

/* Finishing with a block before going on to the next keeps its steps at hand. */
static void spread_block(ew_flood *flood, const ew_graph *graph, uint32_t block)
{
    uint32_t row_words = (uint32_t)lattice_row_words(graph->lattice);
    uint32_t top_word = block / row_words * EW_BLOCK_SIDE * row_words + block % row_words;
    row_steps steps[EW_BLOCK_SIDE];
    uint64_t gathered = 0;
    for (; flood->fresh[block] != 0; flood->steps++) {
        uint32_t row = lowest_set_bit(flood->fresh[block]);
        uint32_t word = top_word + row * row_words;
        if (!(gathered >> row & 1U)) {
            const uint8_t *moves = &graph->layer->moves[(size_t)word * EW_WORD_BITS];
            steps[row] = (row_steps){steps_going(moves, EW_DIR_E), steps_going(moves, EW_DIR_S),
                                     steps_going(moves, EW_DIR_W), steps_going(moves, EW_DIR_N)};
            gathered |= 1ULL << row;
        }
        spread_row(flood, (flood_row){block, row, word}, steps[row], row_words);
        flood->fresh[block] &= ~(1ULL << row);
    }
}

static void spread_through_links(ew_flood *flood, const ew_graph *graph)
{
    for (int i = 0; i < graph->entrances->count; i++, flood->steps++) {
        const ew_entrance *entrance = &graph->entrances->all[i];
        for (int door = 0; door < EW_DOOR_COUNT; door++) {
            if (bit_is_set(flood->wet, entrance->doors[door])) {
                wet_place(flood, graph->lattice, entrance->exit);
            }
        }
    }
}

bool ew_flood_advance(ew_flood *flood, const ew_graph *graph, uint64_t limit)
{
    while (flood->count > 0 && flood->steps < limit) {
        spread_block(flood, graph, flood->queue[flood->head]);
        drop_first_block(flood);
        if (flood->count == 0 && graph->entrances) {
            spread_through_links(flood, graph);
        }
    }
    return flood->count == 0;
}
