#include "feel.h"

#include <stdatomic.h>

/* What both resources start with. */
typedef struct resource {
    gd_instance base;
    uint64_t last_edit;
} resource;

/* Atomic, since the engine may load resources on any thread. */
static _Atomic uint64_t edit_count;

uint64_t feel_edit_count(void) { return edit_count; }

static void note_edit(void *self)
{
    ((resource *)self)->last_edit = ++edit_count;
    gd_ask(gd_self(self), "emit_changed");
}

/* ---- Terrain ---- */

typedef struct terrain {
    resource base;
    int64_t number;
    double speed_scale, start_time, stop_time, cost;
    gd_vec2 belt;
} terrain;

static bool check_number(void *self)
{
    int64_t number = ((terrain *)self)->number;
    return (number >= 0 && number < EW_FLAT_MAX_TERRAINS) ||
           gd_error(self, gd_format("number must be from 0 to %d, not %.0f", EW_FLAT_MAX_TERRAINS - 1, (double)number));
}

static const gd_property TERRAIN_PROPERTIES[] = {
    {"number", "int", offsetof(terrain, number), "1", .hint = GD_HINT_RANGE, "0,15,1", .apply = check_number,
     .help = "The tiles whose custom data has this number are of this terrain. 0 is plain ground."},
    {"speed_scale", "float", offsetof(terrain, speed_scale), "1", .hint = GD_HINT_RANGE, "0.01,4,0.01,or_greater",
     .help = "Times the feel's own speed."},
    {"start_time", "float", offsetof(terrain, start_time), "-1", .hint = GD_HINT_RANGE, "-1,5,0.01,or_greater,suffix:s",
     .help = "The time to reach 95% of top speed here. Ice has a long one. Negative keeps the feel's own."},
    {"stop_time", "float", offsetof(terrain, stop_time), "-1", .hint = GD_HINT_RANGE, "-1,5,0.01,or_greater,suffix:s",
     .help = "The time to lose 95% of the speed here. Negative follows [member start_time], or else the feel."},
    {"belt", "Vector2", offsetof(terrain, belt), .hint_text = "suffix:px/s",
     .help = "The velocity at which the ground carries an actor."},
    {"cost", "float", offsetof(terrain, cost), "-1", .hint = GD_HINT_RANGE, "-1,20,0.01,or_greater",
     .help = "What a pixel of it costs a route, where plain ground costs 1. Negative is 1 / [member speed_scale]."},
    {0}};

const gd_class TERRAIN_CLASS = {
    .name = "EightwayTerrain",
    .parent = "Resource",
    .brief = "What one kind of ground, such as ice, mud or a conveyor belt, does to movement.",
    .help = "List it in [member EightwayWorld.terrains] for all actors, or in [member EightwayFeel.terrains] for some. "
            "The cell under an actor's centre counts.",
    .size = sizeof(terrain),
    .properties = {TERRAIN_PROPERTIES},
    .changed = note_edit,
};

static void put_terrains(double *record, gd_value terrains)
{
    for (int i = 0, count = gd_size(terrains); i < count; i++) {
        const terrain *t = gd_instance_of(gd_item(terrains, i), &TERRAIN_CLASS);
        if (t) {
            int number = (int)t->number;
            record[EW_FLAT_FEEL_TERRAIN_SPEED_SCALE + number] = t->speed_scale;
            record[EW_FLAT_FEEL_TERRAIN_START_TIME + number] = auto_if_negative(t->start_time);
            record[EW_FLAT_FEEL_TERRAIN_STOP_TIME + number] = auto_if_negative(t->stop_time);
            record[EW_FLAT_FEEL_TERRAIN_COST + number] = auto_if_negative(t->cost);
            put_vector(record, EW_FLAT_FEEL_TERRAIN_BELT + 2 * number, t->belt);
        }
    }
}

static uint64_t last_terrain_edit(gd_value terrains, uint64_t last)
{
    for (int i = 0, count = gd_size(terrains); i < count; i++) {
        const resource *r = gd_instance_of(gd_item(terrains, i), &TERRAIN_CLASS);
        last = r && r->last_edit > last ? r->last_edit : last;
    }
    return last;
}

/* ---- Feel ---- */

enum { MODEL_TIMES, MODEL_FRICTION };

typedef struct feel {
    resource base;
    int64_t model, ways, diagonal, facings;
    double speed, start_time, accel, friction, stop_time, cap, push_time, bounce, assist, turn_time;
    bool full_speed_slide, grid;
    gd_value terrains;
} feel;

static bool uses_friction(const void *self) { return ((const feel *)self)->model == MODEL_FRICTION; }

static bool is_stepper(const void *self) { return ((const feel *)self)->grid; }

static bool uses_times(const void *self) { return !uses_friction(self); }

void feel_record(double record[EW_FLAT_SIZE_OF_FEEL], gd_value feel_or_null, gd_value world_terrains, float pixel_size)
{
    const feel *f = gd_instance_of(feel_or_null, &FEEL_CLASS);
    ew_flat_feel_preset(f ? EW_FLAT_PRESET_INSTANT : EW_FLAT_PRESET_SMOOTH, record, EW_FLAT_SIZE_OF_FEEL, NULL);
    put_terrains(record, world_terrains);
    if (!f) {
        record[EW_FLAT_FEEL_SPEED] *= (double)pixel_size;
        return;
    }
    if (uses_friction(f)) {
        record[EW_FLAT_FEEL_ACCEL] = f->accel;
        record[EW_FLAT_FEEL_FRICTION] = f->friction;
    } else {
        record[EW_FLAT_FEEL_SPEED] = f->speed;
        record[EW_FLAT_FEEL_START_TIME] = f->start_time;
    }
    record[EW_FLAT_FEEL_STOP_TIME] = auto_if_negative(f->stop_time);
    record[EW_FLAT_FEEL_CAP] = auto_if_negative(f->cap);
    record[EW_FLAT_FEEL_PUSH_TIME] = auto_if_negative(f->push_time);
    record[EW_FLAT_FEEL_WAYS] = (double)f->ways;
    record[EW_FLAT_FEEL_DIAGONAL] = (double)f->diagonal;
    record[EW_FLAT_FEEL_FACINGS] = (double)f->facings;
    record[EW_FLAT_FEEL_BOUNCE] = f->bounce;
    record[EW_FLAT_FEEL_ASSIST] = f->assist;
    record[EW_FLAT_FEEL_FULL_SPEED_SLIDE] = f->full_speed_slide;
    record[EW_FLAT_FEEL_GRID] = f->grid;
    record[EW_FLAT_FEEL_TURN_TIME] = f->grid ? f->turn_time : 0;
    put_terrains(record, f->terrains);
}

uint64_t feel_last_edit(gd_value feel_or_null, gd_value world_terrains)
{
    const feel *f = gd_instance_of(feel_or_null, &FEEL_CLASS);
    return last_terrain_edit(world_terrains, f ? last_terrain_edit(f->terrains, f->base.last_edit) : 0);
}

static gd_value from_preset(void *self, const gd_value *arguments)
{
    (void)self;
    double record[EW_FLAT_SIZE_OF_FEEL];
    gd_value made = gd_new(FEEL_CLASS.name);
    feel *f = gd_instance_of(made, &FEEL_CLASS);
    if (succeeded(f, ew_flat_feel_preset((int32_t)gd_as_int(arguments[0]), RECORD(record), library_error))) {
        f->speed = record[EW_FLAT_FEEL_SPEED];
        f->start_time = record[EW_FLAT_FEEL_START_TIME];
    }
    return made;
}

static gd_value get_top_speed(void *self, const gd_value *arguments)
{
    (void)arguments;
    double record[EW_FLAT_SIZE_OF_FEEL];
    float top_speed = 0;
    feel_record(record, gd_self(self), gd_empty(GD_TYPE(ARRAY)), 1);
    succeeded(self, ew_flat_feel_check(RECORD(record), gd_physics_rate(), &top_speed, library_error));
    return gd_float((double)top_speed);
}

static const gd_property FEEL_PROPERTIES[] = {
    {"model", "EightwayFeel.Model", offsetof(feel, model), .apply = gd_refresh_inspector,
     .help = "Which two numbers say how it gets up to speed."},
    {"speed", "float", offsetof(feel, speed), "120", .hint = GD_HINT_RANGE, "0,1000,0.1,or_greater,suffix:px/s",
     .is_shown = uses_times, .help = "The top speed."},
    {"start_time", "float", offsetof(feel, start_time), .hint = GD_HINT_RANGE, "0,3,0.01,or_greater,suffix:s",
     .is_shown = uses_times, .help = "The time to reach 95% of [member speed]. 0 is instant."},
    {"accel", "float", offsetof(feel, accel), "0.2", .hint = GD_HINT_RANGE, "0,5,0.001,or_greater",
     .is_shown = uses_friction, .help = "The speed that it gains each 1/60 s, in pixels per 1/60 s. A ball has 0."},
    {"friction", "float", offsetof(feel, friction), "0.1", .hint = GD_HINT_RANGE, "0,1,0.001",
     .is_shown = uses_friction, .help = "The share of its speed that it loses each 1/60 s."},
    {"stop_time", "float", offsetof(feel, stop_time), "-1", .hint = GD_HINT_RANGE, "-1,3,0.01,or_greater,suffix:s",
     .help = "The time to lose 95% of its speed while nothing is held. Negative is as long as starting takes."},
    {"cap", "float", offsetof(feel, cap), "-1", .hint = GD_HINT_RANGE, "-1,1000,0.1,or_greater,suffix:px/s",
     .help = "A speed limit, which does not apply to pushes. Negative is none."},
    {"push_time", "float", offsetof(feel, push_time), "-1", .hint = GD_HINT_RANGE, "-1,3,0.01,or_greater,suffix:s",
     .help = "The time for a push to lose 95% of its speed. Negative is as long as stopping takes, but at least 0.2."},
    {"terrains", "Array[EightwayTerrain]", offsetof(feel, terrains),
     .help = "For this feel, each replaces the terrain of the same number in [member EightwayWorld.terrains]."},
    {"ways", "EightwayFeel.Ways", offsetof(feel, ways), "8", .group = "Directions",
     .help = "The directions in which it can be driven."},
    {"diagonal", "EightwayFeel.Diagonal", offsetof(feel, diagonal), .help = "How fast a diagonal is."},
    {"facings", "int", offsetof(feel, facings), "8", .hint = GD_HINT_ENUM, "4:4,8:8",
     .help = "How many directions the sprite can face."},
    {"grid", "bool", offsetof(feel, grid), .apply = gd_refresh_inspector,
     .help = "Whether it steps from the middle of one cell to the next, at its top speed and on 4 or 8 [member ways]. "
             "It finishes each step that it begins."},
    {"turn_time", "float", offsetof(feel, turn_time), .hint = GD_HINT_RANGE, "0,0.5,0.01,or_greater,suffix:s",
     .is_shown = is_stepper,
     .help = "With [member grid]: how long it only turns to a new direction, from standing, before it steps."},
    {"bounce", "float", offsetof(feel, bounce), .hint = GD_HINT_RANGE, "0,1,0.01", .group = "Walls",
     .help = "The share of its speed into a wall that comes back. At 0 it slides."},
    {"assist", "float", offsetof(feel, assist), .hint = GD_HINT_RANGE, "0,16,0.1,or_greater,suffix:px",
     .help = "How far an actor that pushes at a corner is eased round it."},
    {"full_speed_slide", "bool", offsetof(feel, full_speed_slide),
     .help = "Whether it slides along walls at full speed."},
    {0}};

static const gd_method FEEL_METHODS[] = {
    {"from_preset", from_preset, "EightwayFeel", .arguments = {{"preset", "EightwayFeel.Preset"}}, .is_static = true,
     .help = "Returns a new feel with that preset's start time, at 120 px/s."},
    {"get_top_speed", get_top_speed, "float", .help = "Returns the top speed along an axis on plain ground, in px/s."},
    {0}};

static const gd_enum FEEL_ENUMS[] = {
    {"Model", "MODEL_",
     (const gd_constant[]){{"MODEL_TIMES", MODEL_TIMES, "[member speed] and [member start_time]."},
                           {"MODEL_FRICTION", MODEL_FRICTION, "[member accel] and [member friction]."},
                           {0}}},
    {"Preset", "PRESET_",
     (const gd_constant[]){{"PRESET_INSTANT", EW_FLAT_PRESET_INSTANT, "Starts and stops at once."},
                           {"PRESET_SMOOTH", EW_FLAT_PRESET_SMOOTH, "Takes about half a second."},
                           {"PRESET_ICE", EW_FLAT_PRESET_ICE, "Takes about two and a half seconds."},
                           {0}}},
    {"Ways", "WAYS_",
     (const gd_constant[]){{"WAYS_4", EW_FLAT_WAYS_4, "Up, down, left and right. The key pressed last wins."},
                           {"WAYS_8", EW_FLAT_WAYS_8, "Those and the diagonals."},
                           {"WAYS_ANY", EW_FLAT_WAYS_ANY, "Any angle, at any strength."},
                           {0}}},
    {"Diagonal", "DIAGONAL_",
     (const gd_constant[]){{"DIAGONAL_EVEN", EW_FLAT_DIAGONAL_EVEN, "The same speed in every direction."},
                           {"DIAGONAL_FAST", EW_FLAT_DIAGONAL_FAST, "Full speed on both axes."},
                           {0}}},
    {0}};

const gd_class FEEL_CLASS = {
    .name = "EightwayFeel",
    .parent = "Resource",
    .brief = "How a kind of character moves.",
    .help = "Any number of [EightwayActor]s and [EightwayCrowd]s can share one. A change to it takes effect on the "
            "next tick, so it can be tuned while the game runs.",
    .size = sizeof(feel),
    .properties = {FEEL_PROPERTIES},
    .methods = {{FEEL_METHODS}},
    .enums = FEEL_ENUMS,
    .changed = note_edit,
};
