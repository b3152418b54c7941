/* Made by scripts/generate-bindings from bindings/flat/surface.txt. Do not edit. */
/* clang-format off */
/* The flat surface: Eightway for other languages. bindings/flat/README.md gives its conventions. */
#ifndef EIGHTWAY_FLAT_H
#define EIGHTWAY_FLAT_H

#include <stdint.h>

#if defined(_WIN32) && defined(EW_FLAT_BUILDING_SHARED)
#define EW_FLAT_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define EW_FLAT_API __attribute__((visibility("default")))
#else
#define EW_FLAT_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define EW_FLAT_AUTO (-1.0000000150474662e+30) /* In a field that allows it, asks for the value that the field's comment gives. */
#define EW_FLAT_NAV_AUTO (-1) /* In a count of a nav's def, asks for one that suits the level. */
#define EW_FLAT_NO_BUDGET (-1) /* Searches always finish. */
#define EW_FLAT_MAX_COORDINATE (131072.0) /* px from the origin, on each axis. */
#define EW_FLAT_MAX_TERRAINS (16) /* Terrain numbers are less than this. */
#define EW_FLAT_MAX_CELLS (67108864) /* The most cells of one level. */
#define EW_FLAT_MAX_SHAPE_POINTS (8) /* The most corners of one shape. */
#define EW_FLAT_MAX_GOAL_TARGETS (64) /* The most threats or wishes in one goal. */
#define EW_FLAT_ERROR_BYTES (1024) /* The size of the buffer for an error's message. */
#define EW_FLAT_PAD_BYTES (64) /* The size of a pad. */
#define EW_FLAT_CLOCK_BYTES (64) /* The size of a clock. */
#define EW_FLAT_RESUME (-1) /* As a first waypoint: goes on from where the last patrol left off. */

typedef struct ew_flat_level ew_flat_level;
typedef struct ew_flat_nav ew_flat_nav;
typedef struct ew_flat_world ew_flat_world;
typedef void ew_flat_task_runner(void *user, void (*task)(void *context, int index), void *context, int count);

/* What a failed call returns. Success is 0. */
enum {
    EW_FLAT_ERROR_INVALID = 1,
    EW_FLAT_ERROR_MEMORY = 2,
    EW_FLAT_ERROR_FULL = 3,
    EW_FLAT_ERROR_STALE = 4,
    EW_FLAT_ERROR_FORMAT = 5,
    EW_FLAT_ERROR_VERSION = 6,
    EW_FLAT_ERROR_IO = 7,
};

/* The eight directions, clockwise on screen from east. */
enum {
    EW_FLAT_DIR_E = 0,
    EW_FLAT_DIR_SE = 1,
    EW_FLAT_DIR_S = 2,
    EW_FLAT_DIR_SW = 3,
    EW_FLAT_DIR_W = 4,
    EW_FLAT_DIR_NW = 5,
    EW_FLAT_DIR_N = 6,
    EW_FLAT_DIR_NE = 7,
    EW_FLAT_DIR_NONE = 8,
};

/* The directions in which a body can be driven. */
enum {
    EW_FLAT_WAYS_ANY = 0,
    EW_FLAT_WAYS_4 = 4,
    EW_FLAT_WAYS_8 = 8,
};

/* Feels to start from. */
enum {
    EW_FLAT_PRESET_INSTANT = 0,
    EW_FLAT_PRESET_SMOOTH = 1,
    EW_FLAT_PRESET_ICE = 2,
};

/* How fast a diagonal is. */
enum {
    EW_FLAT_DIAGONAL_EVEN = 0,
    EW_FLAT_DIAGONAL_FAST = 1,
};

/* What two opposite keys mean together. */
enum {
    EW_FLAT_OPPOSITE_CANCEL = 0,
    EW_FLAT_OPPOSITE_LAST = 1,
};

/* The shape of a stick's dead zone. */
enum {
    EW_FLAT_DEAD_ZONE_SHAPE_ROUND = 0,
    EW_FLAT_DEAD_ZONE_SHAPE_PER_AXIS = 1,
};

/* What a cast met. */
enum {
    EW_FLAT_HIT_KIND_NONE = 0,
    EW_FLAT_HIT_KIND_CELL = 1,
    EW_FLAT_HIT_KIND_SHAPE = 2,
    EW_FLAT_HIT_KIND_BOUNDS = 3,
};

/* How a route is found. */
enum {
    EW_FLAT_ROUTING_QUICK = 0,
    EW_FLAT_ROUTING_FEWEST_TURNS = 1,
    EW_FLAT_ROUTING_SHARED = 2,
};

/* How a search went. */
enum {
    EW_FLAT_ROUTE_STATUS_FOUND = 0,
    EW_FLAT_ROUTE_STATUS_NO_PATH = 1,
    EW_FLAT_ROUTE_STATUS_PENDING = 2,
};

/* How a pilot goes to a point or chases. */
enum {
    EW_FLAT_STYLE_PLANNED = 0,
    EW_FLAT_STYLE_REAIM = 1,
    EW_FLAT_STYLE_NAIVE = 2,
    EW_FLAT_STYLE_FREE = 3,
};

/* How an actor is getting on. */
enum {
    EW_FLAT_STATUS_IDLE = 0,
    EW_FLAT_STATUS_MOVING = 1,
    EW_FLAT_STATUS_ARRIVED = 2,
    EW_FLAT_STATUS_BLOCKED = 3,
    EW_FLAT_STATUS_NO_PATH = 4,
};

/* What drives an actor. */
enum {
    EW_FLAT_GOAL_KIND_NONE = 0,
    EW_FLAT_GOAL_KIND_GOTO = 1,
    EW_FLAT_GOAL_KIND_PATROL = 2,
    EW_FLAT_GOAL_KIND_WANDER = 3,
    EW_FLAT_GOAL_KIND_CHASE = 4,
    EW_FLAT_GOAL_KIND_ESCORT = 5,
    EW_FLAT_GOAL_KIND_KEEP_DISTANCE = 6,
    EW_FLAT_GOAL_KIND_CIRCLE = 7,
    EW_FLAT_GOAL_KIND_FLEE = 8,
    EW_FLAT_GOAL_KIND_DRIFT = 9,
    EW_FLAT_GOAL_KIND_DODGE = 10,
    EW_FLAT_GOAL_KIND_MIX = 11,
    EW_FLAT_GOAL_KIND_CUSTOM = 12,
    EW_FLAT_GOAL_KIND_TRAIL = 13,
    EW_FLAT_GOAL_KIND_FLOCK = 14,
    EW_FLAT_GOAL_KIND_FORMATION = 15,
    EW_FLAT_GOAL_KIND_GOTO_ANY = 16,
    EW_FLAT_GOAL_KIND_GOTO_AREA = 17,
    EW_FLAT_GOAL_KIND_GOTO_BESIDE = 18,
};

/* What happened in a step. */
enum {
    EW_FLAT_EVENT_KIND_ARRIVED = 0,
    EW_FLAT_EVENT_KIND_CONTACT = 1,
    EW_FLAT_EVENT_KIND_WALL = 2,
    EW_FLAT_EVENT_KIND_TOUCH_BEGAN = 3,
    EW_FLAT_EVENT_KIND_TOUCH_ENDED = 4,
    EW_FLAT_EVENT_KIND_STATUS = 5,
    EW_FLAT_EVENT_KIND_TERRAIN = 6,
    EW_FLAT_EVENT_KIND_LINK = 7,
    EW_FLAT_EVENT_KIND_WAYPOINT = 8,
    EW_FLAT_EVENT_KIND_WALL_BEGAN = 9,
    EW_FLAT_EVENT_KIND_TOUCHES_FULL = 10,
};

/* What a body has begun, and will finish whatever its input. */
enum {
    EW_FLAT_ACTION_NONE = 0,
    EW_FLAT_ACTION_TURN = 1,
    EW_FLAT_ACTION_STEP = 2,
    EW_FLAT_ACTION_CARRIED = 3,
    EW_FLAT_ACTION_DASH = 4,
    EW_FLAT_ACTION_LINK = 5,
};

/* What other actors meet. */
enum {
    EW_FLAT_ACTOR_SHAPE_CIRCLE = 0,
    EW_FLAT_ACTOR_SHAPE_BOX = 1,
};

/* What a behaviour of the game's own asks for. */
enum {
    EW_FLAT_INTENT_KIND_STAND = 0,
    EW_FLAT_INTENT_KIND_REST = 1,
    EW_FLAT_INTENT_KIND_PASS = 2,
    EW_FLAT_INTENT_KIND_MEET = 3,
    EW_FLAT_INTENT_KIND_KEEP = 4,
    EW_FLAT_INTENT_KIND_RUN = 5,
};

/* What a patrol does after its last point. */
enum {
    EW_FLAT_PATROL_END_LOOP = 0,
    EW_FLAT_PATROL_END_REVERSE = 1,
    EW_FLAT_PATROL_END_STOP = 2,
};

/* The shape in which a group goes. */
enum {
    EW_FLAT_FORMATION_KEEP = 0,
    EW_FLAT_FORMATION_BOX = 1,
    EW_FLAT_FORMATION_LINE = 2,
};

/* The shape of a region to look in. */
enum {
    EW_FLAT_QUERY_KIND_CIRCLE = 0,
    EW_FLAT_QUERY_KIND_RECT = 1,
    EW_FLAT_QUERY_KIND_CONE = 2,
};

/* The direction keys. */
enum {
    EW_FLAT_KEY_RIGHT = 1,
    EW_FLAT_KEY_DOWN = 2,
    EW_FLAT_KEY_LEFT = 4,
    EW_FLAT_KEY_UP = 8,
};

/* The buttons of an input. */
enum {
    EW_FLAT_BUTTON_STRAFE = 1,
    EW_FLAT_BUTTON_GAME = 16,
};

/* The flags of an input. */
enum {
    EW_FLAT_INPUT_FLAG_AIMED = 1,
    EW_FLAT_INPUT_FLAG_VERTICAL_LAST = 2,
};

/* The edges of a tile. */
enum {
    EW_FLAT_EDGE_RIGHT = 1,
    EW_FLAT_EDGE_BOTTOM = 2,
    EW_FLAT_EDGE_LEFT = 4,
    EW_FLAT_EDGE_TOP = 8,
};

/* Kinds of wall, one to a bit. */
enum {
    EW_FLAT_MASK_WALL = 1,
    EW_FLAT_MASK_ALL = 255,
};

/* What a controller asks of a body for one tick. All zeros is nothing held. */
enum {
    EW_FLAT_ID_OF_INPUT = 0,
    EW_FLAT_SIZE_OF_INPUT = 5,
    EW_FLAT_INPUT_ANGLE = 0, /* uint: 65,536ths of a turn, clockwise on screen from east */
    EW_FLAT_INPUT_AIM = 1, /* uint: as angle */
    EW_FLAT_INPUT_STRENGTH = 2, /* uint: 0 is neutral and 255 is full */
    EW_FLAT_INPUT_FLAGS = 3, /* input_flag */
    EW_FLAT_INPUT_BUTTONS = 4, /* button */
};

/* How keys and a stick become an input. */
enum {
    EW_FLAT_ID_OF_PAD_DEF = 1,
    EW_FLAT_SIZE_OF_PAD_DEF = 7,
    EW_FLAT_PAD_DEF_RATE = 0, /* float: ticks per second */
    EW_FLAT_PAD_DEF_OPPOSITE = 1, /* opposite: two opposite keys cancel, or the last one pressed wins */
    EW_FLAT_PAD_DEF_GRACE_TIME = 2, /* float: s for which a diagonal facing outlives one of its keys */
    EW_FLAT_PAD_DEF_DEAD_ZONE = 3, /* float: share of a stick's travel that is ignored, from 0 to under 1 */
    EW_FLAT_PAD_DEF_DEAD_ZONE_SHAPE = 4, /* dead_zone_shape: round keeps small angles; per axis makes straight directions easy to hold */
    EW_FLAT_PAD_DEF_ISOMETRIC_TILE = 5, /* vec2: px: the size of a diamond, to turn keys and stick so that up is up on an isometric screen */
};

/* How frames become ticks. */
enum {
    EW_FLAT_ID_OF_CLOCK_DEF = 2,
    EW_FLAT_SIZE_OF_CLOCK_DEF = 2,
    EW_FLAT_CLOCK_DEF_RATE = 0, /* float: ticks per second */
    EW_FLAT_CLOCK_DEF_MAX_FRAME_TIME = 1, /* float: s; a longer frame counts as this long */
};

/* How a kind of body moves. Its rate and its pixel size are the world's. */
enum {
    EW_FLAT_ID_OF_FEEL = 3,
    EW_FLAT_SIZE_OF_FEEL = 111,
    EW_FLAT_FEEL_SPEED = 0, /* float: top speed in px/s */
    EW_FLAT_FEEL_START_TIME = 1, /* float: s to reach 95% of it */
    EW_FLAT_FEEL_STOP_TIME = 2, /* float or auto: s to lose 95% of it while nothing is held; by default, as long as starting takes */
    EW_FLAT_FEEL_ACCEL = 3, /* float or auto: with friction, in place of the speed and start time: px per 1/60 s, gained each 1/60 s */
    EW_FLAT_FEEL_FRICTION = 4, /* float or auto: share of the speed that is lost each 1/60 s, from 0 to 1 */
    EW_FLAT_FEEL_CAP = 5, /* float or auto: a speed limit in px/s; by default none */
    EW_FLAT_FEEL_PUSH_TIME = 6, /* float or auto: s for a push to lose 95% of its speed; by default the stop time, but at least 0.2 */
    EW_FLAT_FEEL_WAYS = 7, /* ways: the directions in which it can be driven */
    EW_FLAT_FEEL_DIAGONAL = 8, /* diagonal: the same speed in every direction, or full speed on both axes */
    EW_FLAT_FEEL_FACINGS = 9, /* ways: how many the sprite has: 4 or 8 */
    EW_FLAT_FEEL_BOUNCE = 10, /* float: share of the speed into a wall that comes back, from 0 to 1 */
    EW_FLAT_FEEL_ASSIST = 11, /* float: px by which a body that pushes at a corner is eased round it */
    EW_FLAT_FEEL_FULL_SPEED_SLIDE = 12, /* bool: slide along a wall at full speed */
    EW_FLAT_FEEL_TERRAIN_SPEED_SCALE = 13, /* float[16]: times the feel's own speed */
    EW_FLAT_FEEL_TERRAIN_START_TIME = 29, /* float[16] or auto: s; by default the feel's own */
    EW_FLAT_FEEL_TERRAIN_STOP_TIME = 45, /* float[16] or auto: s; by default this terrain's start time, or the feel's own */
    EW_FLAT_FEEL_TERRAIN_BELT = 61, /* vec2[16]: px/s at which the ground carries a body */
    EW_FLAT_FEEL_TERRAIN_COST = 93, /* float[16] or auto: to a route, where plain ground is 1; by default 1 over the speed scale */
    EW_FLAT_FEEL_GRID = 109, /* bool: it steps from the middle of one cell to the next, on 4 or 8 ways, and finishes each step */
    EW_FLAT_FEEL_TURN_TIME = 110, /* float: s for which a standing stepper only turns to a new direction before it steps */
};

/* An actor's motion. */
enum {
    EW_FLAT_ID_OF_BODY = 4,
    EW_FLAT_SIZE_OF_BODY = 17,
    EW_FLAT_BODY_AT = 0, /* vec2: the centre, px */
    EW_FLAT_BODY_VELOCITY = 2, /* vec2: px/s, without the push */
    EW_FLAT_BODY_PUSH = 4, /* vec2: px/s: what is left of knock-backs */
    EW_FLAT_BODY_SIZE = 6, /* vec2: px: the box that meets walls */
    EW_FLAT_BODY_FACING = 8, /* dir: follows the input, never the velocity */
    EW_FLAT_BODY_MASK = 9, /* mask: the kinds of wall that stop it */
    EW_FLAT_BODY_INPUT_ANGLE = 10, /* uint: of the input that drove the last step */
    EW_FLAT_BODY_INPUT_AIM = 11, /* uint */
    EW_FLAT_BODY_INPUT_STRENGTH = 12, /* uint */
    EW_FLAT_BODY_INPUT_FLAGS = 13, /* input_flag */
    EW_FLAT_BODY_INPUT_BUTTONS = 14, /* button */
    EW_FLAT_BODY_INPUT_TICKS = 15, /* uint: for how long the direction has lasted */
    EW_FLAT_BODY_FACING_TICKS = 16, /* uint: for how long the facing has lasted */
};

/* What a cell holds. All zeros is plain, free ground. */
enum {
    EW_FLAT_ID_OF_TILE = 5,
    EW_FLAT_SIZE_OF_TILE = 3,
    EW_FLAT_TILE_MASK = 0, /* mask: whom it stops */
    EW_FLAT_TILE_TERRAIN = 1, /* uint: its terrain number */
    EW_FLAT_TILE_EDGES = 2, /* edge: none: the whole cell is wall. Otherwise only these edges are, and only to a body coming in */
};

/* A convex polygon or, with two points, a fence. */
enum {
    EW_FLAT_ID_OF_SHAPE = 6,
    EW_FLAT_SIZE_OF_SHAPE = 19,
    EW_FLAT_SHAPE_POINTS = 0, /* vec2[8]: px */
    EW_FLAT_SHAPE_POINT_COUNT = 16, /* int */
    EW_FLAT_SHAPE_MASK = 17, /* mask: whom it stops */
    EW_FLAT_SHAPE_ONE_WAY = 18, /* bool: a fence stops only bodies on its left */
};

/* A level's measurements. */
enum {
    EW_FLAT_ID_OF_LEVEL_DEF = 7,
    EW_FLAT_SIZE_OF_LEVEL_DEF = 12,
    EW_FLAT_LEVEL_DEF_COLUMNS = 0, /* int: 0 for a level with no grid */
    EW_FLAT_LEVEL_DEF_ROWS = 1, /* int */
    EW_FLAT_LEVEL_DEF_FIRST_CELL = 2, /* cell: the cell of the first tile */
    EW_FLAT_LEVEL_DEF_TILE_SIZE = 4, /* vec2: px */
    EW_FLAT_LEVEL_DEF_TILE_BYTES = 6, /* int: the size of one tile number: 1, 2 or 4 */
    EW_FLAT_LEVEL_DEF_BOUNDS = 7, /* rect: px, for a level with no grid */
    EW_FLAT_LEVEL_DEF_PIXEL_SIZE = 11, /* float: the length of a pixel in the game's units, which then stand for px everywhere */
};

/* The measurements of a level, which never change. */
enum {
    EW_FLAT_ID_OF_LEVEL_INFO = 8,
    EW_FLAT_SIZE_OF_LEVEL_INFO = 13,
    EW_FLAT_LEVEL_INFO_COLUMNS = 0, /* int */
    EW_FLAT_LEVEL_INFO_ROWS = 1, /* int */
    EW_FLAT_LEVEL_INFO_FIRST_CELL = 2, /* cell */
    EW_FLAT_LEVEL_INFO_TILE_SIZE = 4, /* vec2: px */
    EW_FLAT_LEVEL_INFO_BOUNDS = 6, /* rect: px */
    EW_FLAT_LEVEL_INFO_SHAPE_COUNT = 10, /* int */
    EW_FLAT_LEVEL_INFO_LINK_COUNT = 11, /* int */
    EW_FLAT_LEVEL_INFO_PIXEL_SIZE = 12, /* float */
};

/* Where a cast met a wall. */
enum {
    EW_FLAT_ID_OF_HIT = 9,
    EW_FLAT_SIZE_OF_HIT = 9,
    EW_FLAT_HIT_KIND = 0, /* hit_kind */
    EW_FLAT_HIT_CELL = 1, /* cell: if it met a cell */
    EW_FLAT_HIT_SHAPE = 3, /* int: the index, if it met a shape */
    EW_FLAT_HIT_FRACTION = 4, /* float: of the way that was free, from 0 to 1 */
    EW_FLAT_HIT_POSITION = 5, /* vec2: px: the end of the ray, or the centre of the box, as it touches */
    EW_FLAT_HIT_NORMAL = 7, /* vec2: of length 1, out of the wall */
};

/* What route finding keeps ready for a level. */
enum {
    EW_FLAT_ID_OF_NAV_DEF = 10,
    EW_FLAT_SIZE_OF_NAV_DEF = 3,
    EW_FLAT_NAV_DEF_SPACING = 0, /* float or auto: px between the places that routes run through; by default a tile, or less among shapes */
    EW_FLAT_NAV_DEF_BODY_KINDS = 1, /* int: how many sizes and masks of body are kept ready, up to 64 */
    EW_FLAT_NAV_DEF_FLOW_FIELDS = 2, /* int: how many shared goals are kept ready, up to 64 */
};

/* A route to look for. */
enum {
    EW_FLAT_ID_OF_ROUTE_DEF = 11,
    EW_FLAT_SIZE_OF_ROUTE_DEF = 61,
    EW_FLAT_ROUTE_DEF_FROM = 0, /* vec2: px */
    EW_FLAT_ROUTE_DEF_TO = 2, /* vec2: px */
    EW_FLAT_ROUTE_DEF_SIZE = 4, /* vec2: px: the box that must fit */
    EW_FLAT_ROUTE_DEF_MASK = 6, /* mask: the kinds of wall that stop it */
    EW_FLAT_ROUTE_DEF_WAYS = 7, /* ways: 4 takes no diagonals */
    EW_FLAT_ROUTE_DEF_CLEARANCE = 8, /* float: px to spare on each side of the box */
    EW_FLAT_ROUTE_DEF_TERRAIN_COSTS = 9, /* float[16]: per px, above 0 */
    EW_FLAT_ROUTE_DEF_ROUTING = 25, /* routing: how it is found */
    EW_FLAT_ROUTE_DEF_TERRAIN_BELTS = 26, /* vec2[16]: the velocity at which each carries the body, as a share of its top speed there */
    EW_FLAT_ROUTE_DEF_SPEED = 58, /* float: px/s: a link costs as much as the px that this covers in its time */
    EW_FLAT_ROUTE_DEF_STRAIGHTEN = 59, /* bool: with any ways, corners are cut and legs run at any angle */
    EW_FLAT_ROUTE_DEF_BY_CELLS = 60, /* bool: for grid steps: it turns only at the centres of cells */
};

/* A route that was looked for. */
enum {
    EW_FLAT_ID_OF_ROUTE = 12,
    EW_FLAT_SIZE_OF_ROUTE = 13,
    EW_FLAT_ROUTE_STATUS = 0, /* route_status */
    EW_FLAT_ROUTE_POINT_COUNT = 1, /* int: of the whole route, which may be more than were written */
    EW_FLAT_ROUTE_TURNS = 2, /* int */
    EW_FLAT_ROUTE_LENGTH = 3, /* float: px */
    EW_FLAT_ROUTE_END = 4, /* vec2: px: the last point */
    EW_FLAT_ROUTE_TARGET = 6, /* vec2: px: where to walk from the last point: into the link, or to the goal */
    EW_FLAT_ROUTE_GOAL = 8, /* int: which of several goals it leads to */
    EW_FLAT_ROUTE_LINK = 9, /* int: the link at which it stops, or -1. Ask again from its exit for the next part */
    EW_FLAT_ROUTE_LINK_EXIT = 10, /* vec2: px: where that link sets the body down */
    EW_FLAT_ROUTE_LENGTH_BEYOND = 12, /* float: px from the target to the end of the last part */
};

/* A flow field at one point. */
enum {
    EW_FLAT_ID_OF_FLOW = 13,
    EW_FLAT_SIZE_OF_FLOW = 5,
    EW_FLAT_FLOW_STATUS = 0, /* route_status */
    EW_FLAT_FLOW_PLACE = 1, /* vec2: px: where the body joins the field */
    EW_FLAT_FLOW_DIR = 3, /* dir: the way on from there; none at the end, and while pending */
    EW_FLAT_FLOW_DISTANCE = 4, /* float: px still to walk from there */
};

/* A world's capacities and rate. */
enum {
    EW_FLAT_ID_OF_WORLD_DEF = 14,
    EW_FLAT_SIZE_OF_WORLD_DEF = 11,
    EW_FLAT_WORLD_DEF_MAX_ACTORS = 0, /* int: the most actors at once */
    EW_FLAT_WORLD_DEF_MAX_FEELS = 1, /* int: the most different feels in use at once */
    EW_FLAT_WORLD_DEF_MAX_GOAL_ITEMS = 2, /* int: the most waypoints, threats and wishes in all goals together */
    EW_FLAT_WORLD_DEF_RATE = 3, /* float: ticks per second */
    EW_FLAT_WORLD_DEF_SCALAR = 4, /* bool: use no vector instructions; the results are the same */
    EW_FLAT_WORLD_DEF_SEED = 5, /* whole: each actor draws its own seed from it, as in a scene */
    EW_FLAT_WORLD_DEF_SEARCH_BUDGET = 6, /* int: steps of route search allowed in each tick; by default there is no limit */
    EW_FLAT_WORLD_DEF_MAX_TRAFFIC = 7, /* int: the most actors that can take turns at once, in narrows and jams; with 0 they only steer */
    EW_FLAT_WORLD_DEF_PIXEL_SIZE = 8, /* float: the length of a pixel in the game's units, which the level must share */
    EW_FLAT_WORLD_DEF_EVENTS = 9, /* uint: bit k asks for events of kind k, besides the first three kinds */
    EW_FLAT_WORLD_DEF_MAX_TOUCHES = 10, /* int: the most pairs that the events of touch can follow at once; 0 is four for each actor */
};

/* An actor, but for its body and feel. */
enum {
    EW_FLAT_ID_OF_ACTOR_DEF = 15,
    EW_FLAT_SIZE_OF_ACTOR_DEF = 14,
    EW_FLAT_ACTOR_DEF_RADIUS = 0, /* float: px: the circle that meets other actors; 0 passes through them */
    EW_FLAT_ACTOR_DEF_WEIGHT = 1, /* float or auto: the lighter of two gives way the more; by default 1 with a goal, and otherwise 1,000 */
    EW_FLAT_ACTOR_DEF_GROUPS = 2, /* uint: the groups that it belongs to */
    EW_FLAT_ACTOR_DEF_AVOIDS = 3, /* uint: the groups that it steers round */
    EW_FLAT_ACTOR_DEF_BLOCKS = 4, /* uint: the groups that it cannot overlap, where they block it too */
    EW_FLAT_ACTOR_DEF_STYLE = 5, /* style: how it goes to a point or chases */
    EW_FLAT_ACTOR_DEF_WITHIN = 6, /* float or auto: px that count as there; by default 2 for goto, 24 for escort, and otherwise 8 */
    EW_FLAT_ACTOR_DEF_REACTION_TIME = 7, /* float: s by which it is late to see what a target does */
    EW_FLAT_ACTOR_DEF_ROUTING = 8, /* routing: how its routes are found */
    EW_FLAT_ACTOR_DEF_SEED = 9, /* whole or auto: for behaviours that use chance; by default drawn from the world's. It is read only by world_add */
    EW_FLAT_ACTOR_DEF_USER = 10, /* whole: the game's own */
    EW_FLAT_ACTOR_DEF_IMMOVABLE = 11, /* bool: others never shove it */
    EW_FLAT_ACTOR_DEF_SHAPE = 12, /* actor_shape: others meet its radius, or its size, so that a crate slides straight */
    EW_FLAT_ACTOR_DEF_PLATFORM = 13, /* bool: it meets nobody, and its size carries those who stand on it */
};

/* How an actor is getting on. */
enum {
    EW_FLAT_ID_OF_STATE = 16,
    EW_FLAT_SIZE_OF_STATE = 10,
    EW_FLAT_STATE_STATUS = 0, /* status */
    EW_FLAT_STATE_GOAL = 1, /* goal_kind */
    EW_FLAT_STATE_TARGET = 2, /* actor: of that goal, if it has one */
    EW_FLAT_STATE_WAYPOINT = 3, /* vec2: px: the point that it is steering for */
    EW_FLAT_STATE_RESTING_POINT = 5, /* vec2: px: where it would come to rest if the pad were released now */
    EW_FLAT_STATE_WAYPOINT_INDEX = 7, /* int: of the point that a patrol is bound for or waits at, or that goto_any has picked; otherwise -1 */
    EW_FLAT_STATE_SPEED_SCALE = 8, /* float: times its feel's speed */
    EW_FLAT_STATE_ACTION = 9, /* action: what it is busy with */
};

/* What an actor's pilot is to do. Each kind reads some of the fields. */
enum {
    EW_FLAT_ID_OF_GOAL = 17,
    EW_FLAT_SIZE_OF_GOAL = 20,
    EW_FLAT_GOAL_KIND = 0, /* goal_kind */
    EW_FLAT_GOAL_POINT = 1, /* vec2: px */
    EW_FLAT_GOAL_TARGET = 3, /* actor */
    EW_FLAT_GOAL_OFFSET = 4, /* vec2: px */
    EW_FLAT_GOAL_RADIUS = 6, /* float: px */
    EW_FLAT_GOAL_NEAREST = 7, /* float: px */
    EW_FLAT_GOAL_FURTHEST = 8, /* float: px */
    EW_FLAT_GOAL_CLOCKWISE = 9, /* bool */
    EW_FLAT_GOAL_AREA = 10, /* rect: px */
    EW_FLAT_GOAL_THEN = 14, /* patrol_end: what a patrol does after its last point */
    EW_FLAT_GOAL_FIRST_WAYPOINT = 15, /* int: where a patrol starts, or -1 to resume */
    EW_FLAT_GOAL_INTENT = 16, /* intent_kind: what a custom goal asks for */
    EW_FLAT_GOAL_VELOCITY = 17, /* vec2: px/s of a custom goal's point, or its heading */
    EW_FLAT_GOAL_GAP = 19, /* float: px behind the target, along its way */
};

/* A waypoint, a threat or a wish. */
enum {
    EW_FLAT_ID_OF_GOAL_ITEM = 18,
    EW_FLAT_SIZE_OF_GOAL_ITEM = 8,
    EW_FLAT_GOAL_ITEM_POINT = 0, /* vec2: px */
    EW_FLAT_GOAL_ITEM_TARGET = 2, /* actor */
    EW_FLAT_GOAL_ITEM_WEIGHT = 3, /* float: above 0 to chase the target, and below 0 to avoid it */
    EW_FLAT_GOAL_ITEM_RANGE = 4, /* float: px at which the wish has faded to nothing; 0 never fades */
    EW_FLAT_GOAL_ITEM_WAIT = 5, /* float: s for which a patrol stands at the point */
    EW_FLAT_GOAL_ITEM_FACING = 6, /* vec2: the way that it looks meanwhile; zero is the way that it came */
};

/* Something that happened in the last step. */
enum {
    EW_FLAT_ID_OF_EVENT = 19,
    EW_FLAT_SIZE_OF_EVENT = 9,
    EW_FLAT_EVENT_KIND = 0, /* event_kind */
    EW_FLAT_EVENT_ACTOR = 1, /* actor */
    EW_FLAT_EVENT_OTHER = 2, /* actor: in a contact or a touch */
    EW_FLAT_EVENT_NORMAL = 3, /* vec2: of length 1, from the wall or the other towards the actor */
    EW_FLAT_EVENT_NUMBER = 5, /* int: the status, terrain, link, waypoint or shape */
    EW_FLAT_EVENT_WALL = 6, /* hit_kind: what it ran into */
    EW_FLAT_EVENT_CELL = 7, /* cell: if that was a cell */
};

/* When and where an actor could meet another. */
enum {
    EW_FLAT_ID_OF_MEETING = 20,
    EW_FLAT_SIZE_OF_MEETING = 4,
    EW_FLAT_MEETING_POSSIBLE = 0, /* bool: false if the target is too fast; the rest is then the nearest approach */
    EW_FLAT_MEETING_TIME = 1, /* float: s from now */
    EW_FLAT_MEETING_POINT = 2, /* vec2: px: where the target then is */
};

/* Stairs, a door or a teleporter. */
enum {
    EW_FLAT_ID_OF_LINK = 21,
    EW_FLAT_SIZE_OF_LINK = 7,
    EW_FLAT_LINK_FROM = 0, /* cell: a body whose centre enters this cell is taken */
    EW_FLAT_LINK_TO = 2, /* cell: and set down at rest in the middle of this one, as soon as there is room */
    EW_FLAT_LINK_TIME = 4, /* float: s for which it stands first */
    EW_FLAT_LINK_BOTH_WAYS = 5, /* bool */
    EW_FLAT_LINK_MASK = 6, /* mask: it takes a body whose mask shares a kind with this; none is off */
};

/* Where a group is to go. */
enum {
    EW_FLAT_ID_OF_GROUP_DEF = 22,
    EW_FLAT_SIZE_OF_GROUP_DEF = 4,
    EW_FLAT_GROUP_DEF_POINT = 0, /* vec2: px: for its middle */
    EW_FLAT_GROUP_DEF_FORMATION = 2, /* formation: a box or a line lies across its way */
    EW_FLAT_GROUP_DEF_SPACING = 3, /* float or auto: px between places; by default a third more than the widest member */
};

/* A ray, or a circle that moves in a straight line. */
enum {
    EW_FLAT_ID_OF_CAST_DEF = 23,
    EW_FLAT_SIZE_OF_CAST_DEF = 8,
    EW_FLAT_CAST_DEF_FROM = 0, /* vec2: px */
    EW_FLAT_CAST_DEF_TO = 2, /* vec2: px */
    EW_FLAT_CAST_DEF_RADIUS = 4, /* float: px; 0 is a ray */
    EW_FLAT_CAST_DEF_GROUPS = 5, /* uint: the actors that stop it */
    EW_FLAT_CAST_DEF_MASK = 6, /* mask: the kinds of wall that stop it */
    EW_FLAT_CAST_DEF_EXCEPT = 7, /* actor: one that does not, such as the one that shoots */
};

/* The first actor or wall that a cast met. */
enum {
    EW_FLAT_ID_OF_CAST_HIT = 24,
    EW_FLAT_SIZE_OF_CAST_HIT = 13,
    EW_FLAT_CAST_HIT_FOUND = 0, /* bool */
    EW_FLAT_CAST_HIT_ACTOR = 1, /* actor: none for a wall */
    EW_FLAT_CAST_HIT_WALL = 2, /* hit_kind: none for an actor */
    EW_FLAT_CAST_HIT_CELL = 3, /* cell: if it met a cell */
    EW_FLAT_CAST_HIT_SHAPE = 5, /* int: the index, if it met a shape */
    EW_FLAT_CAST_HIT_FRACTION = 6, /* float: of the way that was free, from 0 to 1 */
    EW_FLAT_CAST_HIT_POSITION = 7, /* vec2: px: the centre of the circle as it touches */
    EW_FLAT_CAST_HIT_POINT = 9, /* vec2: px: where it touches */
    EW_FLAT_CAST_HIT_NORMAL = 11, /* vec2: of length 1, out of what it met */
};

/* A region, and whom to look for in it. Walls hide nobody. */
enum {
    EW_FLAT_ID_OF_QUERY_DEF = 25,
    EW_FLAT_SIZE_OF_QUERY_DEF = 13,
    EW_FLAT_QUERY_DEF_KIND = 0, /* query_kind */
    EW_FLAT_QUERY_DEF_RECT = 1, /* rect: px */
    EW_FLAT_QUERY_DEF_POINT = 5, /* vec2: px: the centre of a circle, or the tip of a cone */
    EW_FLAT_QUERY_DEF_RADIUS = 7, /* float: px, of either */
    EW_FLAT_QUERY_DEF_DIRECTION = 8, /* uint: in which a cone points: 65,536ths of a turn, clockwise on screen from east */
    EW_FLAT_QUERY_DEF_SPREAD = 9, /* uint: of a cone to each side of that, likewise */
    EW_FLAT_QUERY_DEF_GROUPS = 10, /* uint */
    EW_FLAT_QUERY_DEF_EXCEPT = 11, /* actor: one to leave out */
    EW_FLAT_QUERY_DEF_TOUCHING = 12, /* bool: any part of an actor's circle or box counts, and not only its centre */
};

/* The library's version, as "major.minor.patch". */
EW_FLAT_API const char *ew_flat_version(void);

/* Fills in the defaults of the record with that ID. */
EW_FLAT_API int32_t ew_flat_defaults(int32_t record, double *values, int32_t values_count, char *error);

/* A direction at full strength, or neutral for none. */
EW_FLAT_API int32_t ew_flat_input_from_dir(int32_t dir, double *input, int32_t input_size, char *error);

/* The vector's direction, with its length, up to 1, as the strength. */
EW_FLAT_API void ew_flat_input_from_vector(float x, float y, double *input, int32_t input_size);

/* Aims an input along a vector, in place. Zero takes the aim off. */
EW_FLAT_API int32_t ew_flat_input_aim(double *input, int32_t input_size, float x, float y, char *error);

/* Makes an input, in place, what a body with these ways takes it for. */
EW_FLAT_API int32_t ew_flat_input_snap(double *input, int32_t input_size, int32_t ways, char *error);

/* The direction times the strength. */
EW_FLAT_API int32_t ew_flat_input_vector(const double *input, int32_t input_size, float *vector, char *error);

/* The nearest of the eight directions, or none for zero. */
EW_FLAT_API int32_t ew_flat_dir_of(float x, float y);

/* Where a point of the square grid is drawn, among diamonds of that size in px. */
EW_FLAT_API int32_t ew_flat_isometric_to_screen(float x, float y, float tile_width, float tile_height, float *point, char *error);

/* The point of the square grid that is drawn there. */
EW_FLAT_API int32_t ew_flat_isometric_to_grid(float x, float y, float tile_width, float tile_height, float *point, char *error);

/* Sets up a pad with nothing held. */
EW_FLAT_API int32_t ew_flat_pad_init(void *pad, const double *def, int32_t def_size, char *error);

/* The input for the keys and stick held now. Call it once every tick. Keys that give a direction outrank the stick. */
EW_FLAT_API void ew_flat_pad_read(void *pad, uint32_t keys, float stick_x, float stick_y, double *input, int32_t input_size);

/* Sets up a clock with no time due. */
EW_FLAT_API int32_t ew_flat_clock_init(void *clock, const double *def, int32_t def_size, char *error);

/* How many ticks to run for a frame that took so long. */
EW_FLAT_API int32_t ew_flat_clock_advance(void *clock, double seconds);

/* How far the frame is into the next tick, from 0 to 1. */
EW_FLAT_API float ew_flat_clock_blend(const void *clock);

/* Moves the whole pixel at which a sprite was last drawn, so that a diagonal does not shake. */
EW_FLAT_API void ew_flat_pixel_follow(int32_t *drawn, float x, float y, float velocity_x, float velocity_y);

/* A preset at 120 px/s. A scene's actor with no feel has the smooth one. */
EW_FLAT_API int32_t ew_flat_feel_preset(int32_t preset, double *feel, int32_t feel_size, char *error);

/* Checks a feel, and gives its top speed in px/s. */
EW_FLAT_API int32_t ew_flat_feel_check(const double *feel, int32_t feel_size, float rate, float *top_speed, char *error);

/* `tiles` holds the tile numbers row by row, in the machine's byte order; none is all free. With no palette, 0 is
 * free and the rest are wall. All is copied. */
EW_FLAT_API int32_t ew_flat_level_create(const double *def, int32_t def_size, const uint8_t *tiles, int32_t tiles_count, const double *palette, int32_t palette_size, int32_t palette_count, const double *shapes, int32_t shapes_size, int32_t shapes_count, ew_flat_level **level, char *error);

/* No nav or world of this level may be used afterwards. */
EW_FLAT_API void ew_flat_level_destroy(ew_flat_level *level);

/* The level's measurements. */
EW_FLAT_API void ew_flat_level_get_info(const ew_flat_level *level, double *info, int32_t info_size);

/* The cell that holds a point, which may be outside the grid. */
EW_FLAT_API int32_t ew_flat_level_cell_at(const ew_flat_level *level, float x, float y, int32_t *cell, char *error);

/* The middle of a cell. */
EW_FLAT_API void ew_flat_level_cell_centre(const ew_flat_level *level, int32_t column, int32_t row, float *centre);

/* A cell outside the grid is wall to everyone. */
EW_FLAT_API void ew_flat_level_get_tile(const ew_flat_level *level, int32_t column, int32_t row, double *tile, int32_t tile_size);

/* Changes a cell during play, as for a door. */
EW_FLAT_API int32_t ew_flat_level_set_tile(ew_flat_level *level, int32_t column, int32_t row, const double *tile, int32_t tile_size, char *error);

/* The terrain number under a point; 0 outside the grid. */
EW_FLAT_API int32_t ew_flat_level_terrain_at(const ew_flat_level *level, float x, float y);

/* The shape at that index. */
EW_FLAT_API int32_t ew_flat_level_get_shape(const ew_flat_level *level, int32_t index, double *shape, int32_t shape_size, char *error);

/* Changes whom a shape stops. */
EW_FLAT_API int32_t ew_flat_level_set_shape_mask(ew_flat_level *level, int32_t index, uint32_t mask, char *error);

/* A level like this one as it is now, with more shapes and links after its own. Its lengths are scaled to the pixel
 * size, unless that is auto. */
EW_FLAT_API int32_t ew_flat_level_copy(const ew_flat_level *level, const double *shapes, int32_t shapes_size, int32_t shapes_count, const double *links, int32_t links_size, int32_t links_count, float pixel_size, ew_flat_level **copy, char *error);

/* The link at that index. */
EW_FLAT_API int32_t ew_flat_level_get_link(const ew_flat_level *level, int32_t index, double *link, int32_t link_size, char *error);

/* Changes whom a link takes. */
EW_FLAT_API int32_t ew_flat_level_set_link_mask(ew_flat_level *level, int32_t index, uint32_t mask, char *error);

/* Casts a ray. The hit's kind is none if the way is clear. */
EW_FLAT_API int32_t ew_flat_level_cast_ray(const ew_flat_level *level, float from_x, float from_y, float to_x, float to_y, uint32_t mask, double *hit, int32_t hit_size, char *error);

/* Casts a box. Grazing a wall is no hit. */
EW_FLAT_API int32_t ew_flat_level_cast_box(const ew_flat_level *level, float from_x, float from_y, float to_x, float to_y, float width, float height, uint32_t mask, double *hit, int32_t hit_size, char *error);

/* Whether a box is partly inside a wall. */
EW_FLAT_API int32_t ew_flat_level_overlaps(const ew_flat_level *level, float x, float y, float width, float height, uint32_t mask, int32_t *overlaps, char *error);

/* Makes what route finding needs for a level. */
EW_FLAT_API int32_t ew_flat_nav_create(const ew_flat_level *level, const double *def, int32_t def_size, ew_flat_nav **nav, char *error);

/* No world of this nav may be used afterwards. */
EW_FLAT_API void ew_flat_nav_destroy(ew_flat_nav *nav);

/* Finds a route, and writes as many of its points as fit. */
EW_FLAT_API int32_t ew_flat_nav_find(ew_flat_nav *nav, const double *def, int32_t def_size, float *points, int32_t points_count, double *route, int32_t route_size, char *error);

/* The same, to whichever of some rectangles is nearest by route. Each is two corners: its top left and its bottom
 * right. */
EW_FLAT_API int32_t ew_flat_nav_find_nearest(ew_flat_nav *nav, const double *def, int32_t def_size, const float *corners, int32_t corners_count, float *points, int32_t points_count, double *route, int32_t route_size, char *error);

/* Reads the flow field that leads to `to` at `from`. */
EW_FLAT_API int32_t ew_flat_nav_flow(ew_flat_nav *nav, const double *def, int32_t def_size, double *flow, int32_t flow_size, char *error);

/* Allows searches so many steps in all. Call it every tick, or give the world a search_budget. */
EW_FLAT_API void ew_flat_nav_set_budget(ew_flat_nav *nav, int32_t steps);

/* `level` and `nav` are null for an open field, and `run_tasks` for one thread. */
EW_FLAT_API int32_t ew_flat_world_create(const double *def, int32_t def_size, ew_flat_level *level, ew_flat_nav *nav, ew_flat_task_runner *run_tasks, void *tasks_user, ew_flat_world **world, char *error);

/* Frees a world and its actors. */
EW_FLAT_API void ew_flat_world_destroy(ew_flat_world *world);

/* Every actor decides from the state as it is, and then all move by one tick. */
EW_FLAT_API void ew_flat_world_step(ew_flat_world *world);

/* How many steps have been taken. */
EW_FLAT_API double ew_flat_world_tick(const ew_flat_world *world);

/* How many actors there are. */
EW_FLAT_API int32_t ew_flat_world_count(const ew_flat_world *world);

/* The high and then the low 32 bits of the hash that `eightway sim --hash` prints. */
EW_FLAT_API void ew_flat_world_hash(const ew_flat_world *world, uint32_t *halves);

/* A buffer of this many bytes holds a snapshot of the world as it is now. */
EW_FLAT_API double ew_flat_world_snapshot_size(const ew_flat_world *world);

/* Puts another level and nav, or nulls, under the actors. The old ones may then be destroyed. */
EW_FLAT_API int32_t ew_flat_world_set_level(ew_flat_world *world, ew_flat_level *level, ew_flat_nav *nav, char *error);

/* Writes a snapshot of the actors, their goals and the level's changes. */
EW_FLAT_API int32_t ew_flat_world_save(const ew_flat_world *world, uint8_t *buffer, int32_t buffer_count, int32_t *written, char *error);

/* Puts the world and its level back. Actors added since the save are gone, and their numbers will be given out
 * again. */
EW_FLAT_API int32_t ew_flat_world_restore(ew_flat_world *world, const uint8_t *snapshot, int32_t snapshot_count, char *error);

/* The same on a level that may since have been patched. It gives how many saved changes to the level the patch has
 * overruled. */
EW_FLAT_API int32_t ew_flat_world_restore_patched(ew_flat_world *world, const uint8_t *snapshot, int32_t snapshot_count, int32_t *dropped, char *error);

/* Writes as many as fit of the actors that stand in a wall or outside the level, and returns how many there are. */
EW_FLAT_API int32_t ew_flat_world_in_walls(ew_flat_world *world, double *actors, int32_t actors_count);

/* Changes which kinds of event the world gives, as in its def. */
EW_FLAT_API int32_t ew_flat_world_set_events(ew_flat_world *world, uint32_t kinds, char *error);

/* An actor's place in the arrays of world_read. It is used again after the actor is removed. */
EW_FLAT_API int32_t ew_flat_actor_index(double actor);

/* Adds an actor that the game drives, until it is given a goal. */
EW_FLAT_API int32_t ew_flat_world_add(ew_flat_world *world, const double *body, int32_t body_size, const double *def, int32_t def_size, const double *feel, int32_t feel_size, double *actor, char *error);

/* Removes an actor. */
EW_FLAT_API int32_t ew_flat_world_remove(ew_flat_world *world, double actor, char *error);

/* Whether the actor is in the world. */
EW_FLAT_API int32_t ew_flat_world_has(const ew_flat_world *world, double actor);

/* How an actor is getting on. */
EW_FLAT_API int32_t ew_flat_world_get_state(const ew_flat_world *world, double actor, double *state, int32_t state_size, char *error);

/* An actor's motion. */
EW_FLAT_API int32_t ew_flat_world_get_body(const ew_flat_world *world, double actor, double *body, int32_t body_size, char *error);

/* Sets an actor's motion, as for a teleport. */
EW_FLAT_API int32_t ew_flat_world_set_body(ew_flat_world *world, double actor, const double *body, int32_t body_size, char *error);

/* An actor's def as it is now. */
EW_FLAT_API int32_t ew_flat_world_get_def(const ew_flat_world *world, double actor, double *def, int32_t def_size, char *error);

/* Changes an actor's def. It keeps its goal. */
EW_FLAT_API int32_t ew_flat_world_set_def(ew_flat_world *world, double actor, const double *def, int32_t def_size, char *error);

/* An actor's feel. */
EW_FLAT_API int32_t ew_flat_world_get_feel(const ew_flat_world *world, double actor, double *feel, int32_t feel_size, char *error);

/* Gives an actor another feel. */
EW_FLAT_API int32_t ew_flat_world_set_feel(ew_flat_world *world, double actor, const double *feel, int32_t feel_size, char *error);

/* Reads a goal back. It writes as many of the items as fit, and gives how many there are. */
EW_FLAT_API int32_t ew_flat_world_get_goal(const ew_flat_world *world, double actor, double *goal, int32_t goal_size, double *items, int32_t items_size, int32_t items_count, int32_t *item_count, char *error);

/* Hands an actor to its pilot. Setting the goal that it already has changes nothing. */
EW_FLAT_API int32_t ew_flat_world_set_goal(ew_flat_world *world, double actor, const double *goal, int32_t goal_size, const double *items, int32_t items_size, int32_t items_count, char *error);

/* Drives an actor by this input, in place of any goal, until another is set. */
EW_FLAT_API int32_t ew_flat_world_set_input(ew_flat_world *world, double actor, const double *input, int32_t input_size, char *error);

/* Adds a knock-back, in px/s. */
EW_FLAT_API int32_t ew_flat_world_push(ew_flat_world *world, double actor, float x, float y, char *error);

/* Sends an actor that many px in that time, at one speed. It keeps its goal. */
EW_FLAT_API int32_t ew_flat_world_dash(ew_flat_world *world, double actor, float x, float y, float seconds, char *error);

/* Multiplies an actor's speed; 0 is a stun. It keeps its goal. */
EW_FLAT_API int32_t ew_flat_world_set_speed_scale(ew_flat_world *world, double actor, float scale, char *error);

/* Sends actors to a point in formation, at the pace of the slowest. */
EW_FLAT_API int32_t ew_flat_world_order_group(ew_flat_world *world, const double *actors, int32_t actors_count, const double *def, int32_t def_size, char *error);

/* The def for this actor to walk to a point. */
EW_FLAT_API int32_t ew_flat_world_route_def(const ew_flat_world *world, double actor, float x, float y, double *def, int32_t def_size, char *error);

/* The soonest that an actor could come within so many px of another. Walls are ignored. */
EW_FLAT_API int32_t ew_flat_world_time_to_reach(const ew_flat_world *world, double actor, double target, float within, double *meeting, int32_t meeting_size, char *error);

/* Writes each actor at its index in those arrays that are not null, and zeros where there is none. Velocities
 * include the push. Returns the highest index plus 1, and writes up to that or to `capacity`. */
EW_FLAT_API int32_t ew_flat_world_read(ew_flat_world *world, float *positions, float *velocities, uint8_t *facings, uint8_t *statuses, double *actors, int32_t capacity);

/* Puts each actor at its position. */
EW_FLAT_API int32_t ew_flat_world_write_positions(ew_flat_world *world, const double *actors, int32_t actors_count, const float *positions, char *error);

/* Drives each actor along its vector, as input_from_vector reads it. */
EW_FLAT_API int32_t ew_flat_world_write_inputs(ew_flat_world *world, const double *actors, int32_t actors_count, const float *tilts, char *error);

/* Sends each actor to its point. */
EW_FLAT_API int32_t ew_flat_world_write_gotos(ew_flat_world *world, const double *actors, int32_t actors_count, const float *points, char *error);

/* Pushes each actor. */
EW_FLAT_API int32_t ew_flat_world_write_pushes(ew_flat_world *world, const double *actors, int32_t actors_count, const float *velocities, char *error);

/* Writes as many as fit of the last step's events, and returns how many there are. `kinds` has bit k set to ask for
 * kind k. */
EW_FLAT_API int32_t ew_flat_world_events(const ew_flat_world *world, uint32_t kinds, double *events, int32_t events_size, int32_t events_count);

/* The actor in `groups`, other than `except`, that is nearest a point and within the radius; 0 if there is none. */
EW_FLAT_API double ew_flat_world_nearest(ew_flat_world *world, float x, float y, float radius, uint32_t groups, double except);

/* Writes as many as fit of the actors in `groups` within the radius of a point, and returns how many there are. */
EW_FLAT_API int32_t ew_flat_world_within(ew_flat_world *world, float x, float y, float radius, uint32_t groups, double *actors, int32_t actors_count);

/* Writes as many as fit of the actors in a region, and gives how many there are. */
EW_FLAT_API int32_t ew_flat_world_query(ew_flat_world *world, const double *def, int32_t def_size, double *actors, int32_t actors_count, int32_t *count, char *error);

/* Finds the first actor or wall on a cast's way. */
EW_FLAT_API int32_t ew_flat_world_cast(ew_flat_world *world, const double *def, int32_t def_size, double *hit, int32_t hit_size, char *error);

#ifdef __cplusplus
}
#endif

#endif
