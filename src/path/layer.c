/* Making a layer a block at a time, and 64 places at a time within it, from what is stamped on a stencil. */
#include "path/layer.h"

#include "level/changes.h"

void ew_layer_init(ew_layer *layer, const ew_lattice *lattice, ew_arena *arena)
{
    layer->blocks = ew_arena_take(arena, lattice_blocks(lattice), sizeof(ew_block));
    layer->fits = ew_arena_take(arena, lattice_words(lattice), sizeof(uint64_t));
    layer->rough = ew_arena_take(arena, lattice_words(lattice), sizeof(uint64_t));
    for (int i = 0; i < 4; i++) {
        layer->halts[i] = ew_arena_take(arena, lattice_words(lattice), sizeof(uint64_t));
    }
    layer->moves = ew_arena_take(arena, lattice_places(lattice), sizeof(uint8_t));
    layer->terrains = ew_arena_take(arena, lattice_places(lattice) / 2, sizeof(uint8_t));
    ew_entrances_init(&layer->entrances, lattice, arena);
}

void ew_layer_reset(ew_layer *layer, const ew_kind *kind)
{
    layer->kind = *kind;
    layer->made = 0;
    layer->fit_count = layer->rough_count = layer->corner_count = layer->one_way_blocks = 0;
    memset(layer->terrain_blocks, 0, sizeof layer->terrain_blocks);
}

/* The bits of the places that are (dx, dy) from those of a word of the stencil. */
static inline uint64_t bits_beside(const uint64_t *plane, int word, int dx, int dy)
{
    return shifted_word(&plane[word + dy * EW_STENCIL_ROW_WORDS], dx);
}

/* The diagonals that pass the corner of a hazard, though neither of their ends is on one. */
static inline uint64_t brushing_steps(const ew_stencil *s, int word, int dx, int dy)
{
    return (bits_beside(s->hazards, word, dx, 0) | bits_beside(s->hazards, word, 0, dy)) &
           ~(s->hazards[word] | bits_beside(s->hazards, word, dx, dy));
}

/* Leaves only the steps between places that fit, and notes where something bars one all the same. */
static inline void settle_steps(ew_stencil *s, int word)
{
    uint64_t fits = s->fits[word];
    uint64_t odd = s->odd[word];
    const uint64_t beside[4] = {bits_beside(s->fits, word, 1, 0), bits_beside(s->fits, word, 0, 1),
                                bits_beside(s->fits, word, -1, 0), bits_beside(s->fits, word, 0, -1)};
    for (int i = 0; i < 4; i++) {
        odd |= fits & beside[i] & ~s->steps[i][word];
        s->steps[i][word] &= fits & beside[i];
    }
    s->odd[word] = odd | (fits & beside[0] & beside[1] & bits_beside(s->fits, word, 1, 1) & ~s->squares[word]);
}

/* A diagonal cuts no corner: both ways round its square must be open. */
static inline uint64_t diagonal_steps(const ew_stencil *s, int word, int dx, int dy)
{
    const uint64_t *across = s->steps[(dx > 0 ? EW_DIR_E : EW_DIR_W) / 2];
    const uint64_t *down = s->steps[(dy > 0 ? EW_DIR_S : EW_DIR_N) / 2];
    return across[word] & down[word] & bits_beside(across, word, 0, dy) & bits_beside(down, word, dx, 0) &
           bits_beside(s->squares, word, min_i(dx, 0), min_i(dy, 0)) & ~brushing_steps(s, word, dx, dy);
}

static void gather_moves(const ew_stencil *s, int word, uint8_t *moves)
{
    uint64_t by_dir[8] = {
        s->steps[0][word], diagonal_steps(s, word, 1, 1),   s->steps[1][word], diagonal_steps(s, word, -1, 1),
        s->steps[2][word], diagonal_steps(s, word, -1, -1), s->steps[3][word], diagonal_steps(s, word, 1, -1),
    };
    transpose_bytes(by_dir, 8);
    for (int byte = 0; byte < 8; byte++) {
        for (int bit = 0; bit < 8; bit++) {
            moves[8 * byte + bit] = (uint8_t)(by_dir[bit] >> 8 * byte);
        }
    }
}

static uint64_t rough_places(const ew_stencil *s, int word)
{
    uint64_t rough = 0;
    for (int dy = -1; dy <= 1; dy++) {
        rough |=
            bits_beside(s->odd, word, -1, dy) | bits_beside(s->odd, word, 0, dy) | bits_beside(s->odd, word, 1, dy);
    }
    return rough;
}

/* A straight jump halts at a wall, and where a wall at its side has just ended. */
static inline uint64_t halting_places(const ew_stencil *s, int word, int dx, int dy)
{
    const uint64_t *fits = s->fits;
    return ~fits[word] | (bits_beside(fits, word, dy, dx) & ~bits_beside(fits, word, dy - dx, dx - dy)) |
           (bits_beside(fits, word, -dy, -dx) & ~bits_beside(fits, word, -dy - dx, -dx - dy));
}

static bool has_one_way_step(const ew_stencil *s, int word)
{
    return s->steps[EW_DIR_E / 2][word] != bits_beside(s->steps[EW_DIR_W / 2], word, 1, 0) ||
           s->steps[EW_DIR_S / 2][word] != bits_beside(s->steps[EW_DIR_N / 2], word, 0, 1);
}

/* Fills in a block's planes and moves, and returns what it counts among them. */
static ew_block copy_steps(ew_layer *layer, const ew_stencil *s)
{
    uint64_t south[EW_BLOCK_SIDE];
    uint64_t north[EW_BLOCK_SIDE];
    ew_block block = {0};
    for (int i = 0; i < EW_BLOCK_SIDE; i++) {
        int word = stencil_word(s, s->left, s->top + i);
        ew_place first = place_at(s->lattice, s->left, s->top + i);
        uint64_t rough = rough_places(s, word);
        uint64_t east = rough | halting_places(s, word, 1, 0);
        block.corner_count += (uint16_t)count_set_bits(east & s->fits[word]);
        block.fit_count += (uint16_t)count_set_bits(s->fits[word]);
        block.rough_count += (uint16_t)count_set_bits(rough & s->fits[word]);
        block.has_one_way |= has_one_way_step(s, word);
        gather_moves(s, word, &layer->moves[first]);
        layer->fits[first / EW_WORD_BITS] = s->fits[word];
        layer->rough[first / EW_WORD_BITS] = rough;
        layer->halts[EW_DIR_E / 2][first / EW_WORD_BITS] = east;
        layer->halts[EW_DIR_W / 2][first / EW_WORD_BITS] = rough | halting_places(s, word, -1, 0);
        south[i] = rough | halting_places(s, word, 0, 1);
        north[i] = rough | halting_places(s, word, 0, -1);
    }
    transpose_block(south);
    transpose_block(north);
    for (int i = 0; i < EW_BLOCK_SIDE; i++) {
        int index = ((s->left + i) * s->lattice->height + s->top) / EW_WORD_BITS;
        layer->halts[EW_DIR_S / 2][index] = south[i];
        layer->halts[EW_DIR_N / 2][index] = north[i];
    }
    return block;
}

/* Fills in a block's terrains, and returns the set of them. */
static uint16_t copy_terrains(ew_layer *layer, const ew_stencil *s)
{
    unsigned held = 0;
    for (int y = 0; y < EW_BLOCK_SIDE; y++) {
        const uint8_t *row = &s->terrains[EW_STENCIL_MARGIN + y][EW_STENCIL_MARGIN];
        uint8_t *pairs = &layer->terrains[place_at(s->lattice, s->left, s->top + y) / 2];
        for (int x = 0; x < EW_BLOCK_SIDE; x += 2) {
            pairs[x / 2] = (uint8_t)(row[x] | row[x + 1] << 4);
            held |= 1U << row[x] | 1U << row[x + 1];
        }
    }
    return (uint16_t)held;
}

/* Adds a block to the layer's sums, or with a `sign` of -1 takes it out. */
static void count_block(ew_layer *layer, ew_block block, int sign)
{
    layer->fit_count += (uint32_t)(sign * block.fit_count);
    layer->one_way_blocks += (uint32_t)(sign * block.has_one_way);
    layer->rough_count += (uint32_t)(sign * block.rough_count);
    layer->corner_count += (uint32_t)(sign * block.corner_count);
    for (unsigned left = block.terrains; left != 0; left &= left - 1) {
        layer->terrain_blocks[lowest_set_bit(left)] += (uint32_t)sign;
    }
}

static void make_block(ew_layer *layer, const ew_lattice *lattice, ew_stencil *s, uint32_t index)
{
    s->lattice = lattice;
    s->kind = &layer->kind;
    s->left = (int)index % lattice_row_words(lattice) * EW_BLOCK_SIDE;
    s->top = (int)index / lattice_row_words(lattice) * EW_BLOCK_SIDE;
    s->patch.left = s->left - EW_STENCIL_MARGIN;
    s->patch.top = s->top - EW_STENCIL_MARGIN;
    s->patch.right = s->patch.left + EW_STENCIL_SIDE;
    s->patch.bottom = s->patch.top + EW_STENCIL_SIDE;
    ew_stamp_walls(s);
    ew_stamp_ground(s);
    int last = stencil_word(s, s->patch.right, s->top + EW_BLOCK_SIDE);
    for (int word = stencil_word(s, s->patch.left, s->top - 1); word <= last; word++) {
        settle_steps(s, word);
    }
    ew_block block = copy_steps(layer, s);
    block.terrains = ground_matters(&layer->kind.ground) ? copy_terrains(layer, s) : 0;
    layer->blocks[index] = block;
    count_block(layer, block, 1);
}

/* Marks the blocks that an edit has touched, or all of them if it is too long ago to tell. */
static void mark_stale(ew_layer *layer, const ew_lattice *lattice)
{
    const ew_kind *kind = &layer->kind;
    ew_patch blocks = {0, 0, lattice_row_words(lattice), lattice->height / EW_BLOCK_SIDE};
    ew_rect area;
    if (ew_level_edit_area(lattice->level, layer->edits_seen++, &area)) {
        blocks =
            ew_blocks_near(lattice, area, kind->half_width > kind->half_height ? kind->half_width : kind->half_height);
    } else {
        layer->edits_seen = ew_level_edit_count(lattice->level);
    }
    for (int y = blocks.top; y < blocks.bottom; y++) {
        for (int x = blocks.left; x < blocks.right; x++) {
            layer->blocks[y * lattice_row_words(lattice) + x].is_stale = true;
        }
    }
}

static void mend_layer(ew_layer *layer, const ew_lattice *lattice, ew_stencil *stencil)
{
    while (layer->edits_seen != ew_level_edit_count(lattice->level)) {
        mark_stale(layer, lattice);
    }
    for (uint32_t i = 0; i < layer->made; i++) {
        if (layer->blocks[i].is_stale) {
            count_block(layer, layer->blocks[i], -1);
            make_block(layer, lattice, stencil, i);
        }
    }
}

void ew_layer_update(ew_layer *layer, const ew_lattice *lattice, ew_stencil *stencil, uint32_t blocks)
{
    if (layer->edits_seen != ew_level_edit_count(lattice->level)) {
        mend_layer(layer, lattice, stencil);
    }
    for (; layer->made < blocks; layer->made++) {
        make_block(layer, lattice, stencil, layer->made);
    }
}

unsigned ew_layer_terrains(const ew_layer *layer)
{
    unsigned terrains = 0;
    for (unsigned i = 0; i < EW_MAX_TERRAINS; i++) {
        terrains |= (unsigned)(layer->terrain_blocks[i] > 0) << i;
    }
    return terrains;
}
