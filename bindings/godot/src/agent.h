/* What EightwayActor and EightwayCrowd share. An agent is a node that owns some of the library's actors, which all have
 * its properties: one actor, or any number. */
#ifndef EIGHTWAY_GODOT_AGENT_H
#define EIGHTWAY_GODOT_AGENT_H

#include "goal.h"
#include "world.h"

/* As a method's `id`: every actor of the agent. */
enum { ALL_ACTORS = -1 };

#define ID_ARGUMENT                                                                                                    \
    {                                                                                                                  \
        "id", "int", "-1"                                                                                              \
    }

/* How the two kinds of agent differ. The last three may be null. */
typedef struct agent_hooks {
    void (*show)(agent *a);               /* moves its picture to the world's `positions` */
    void (*jumped)(agent *a, int member); /* that one has moved, but not by a step */
    void (*populate)(agent *a);           /* adds what it should have, when it has no actors */
    void (*take_position)(agent *a);      /* follows the node, if the game has moved it */
    void (*drive)(agent *a);              /* reads the player's input for a step */
} agent_hooks;

struct agent {
    gd_instance base;
    const agent_hooks *hooks;

    /* Properties. */
    gd_value feel;
    gd_vec2 size;
    int64_t wall_mask, layers, avoid_mask, block_mask, style, routing, shape;
    double radius, weight, within, reaction_time, speed_scale;
    bool snap_to_pixels, immovable, platform;
    bool has_size; /* it has been set; otherwise it follows the world's pixel size */
    goal goal;

    world *world; /* null while it is in none */
    int place;    /* among the world's agents */
    LIST(double) actors;
    LIST(int) indices; /* of each of those, in the world's arrays */
    bool is_in_tree, is_goal_due;
    bool is_refused;    /* the library would not have its actor, and has said why */
    uint64_t feel_edit; /* the last that its actors have */
};

/* An agent, or null for any other value. */
agent *agent_of(gd_value value);

void agent_notify(agent *a, const agent_hooks *hooks, int what);
void agent_warn(agent *a, gd_value warnings);
void agent_changed(void *self);

/* Removes its actors, and takes it off its world's list. */
void agent_leave(void *self);

/* Settles its world. False if it has none that runs. */
bool agent_is_running(agent *a);

/* The same, with an error shown. */
bool agent_must_run(agent *a);

/* How many actors it has, once its world has settled. */
static inline int agent_count(agent *a) { return agent_is_running(a) ? a->actors.count : 0; }

/* Adds a copy of a body, with the agent's own box, at each of some global positions. It adds all or none. */
bool agent_add(agent *a, double body[EW_FLAT_SIZE_OF_BODY], const gd_vec2 *positions, int count);

/* Takes on an actor that the library has already. */
void agent_adopt(agent *a, double actor);
void agent_remove(agent *a, int member);

/* Puts one of its actors at a global position. */
bool agent_place(agent *a, double actor, gd_vec2 position);

/* The one with that id, or all. None, with an error shown, if the agent is not running or the id is not its own. */
selection agent_select(agent *a, int64_t id);

/* Shows an actor where a link has set it down, with no physics interpolation on the way. */
void agent_show_jump(agent *a, double actor);

/* Where to draw one of its actors, in global coordinates. */
gd_vec2 agent_drawn_position(const agent *a, int index);

/* Write its properties into the library's records. */
void agent_fill_def(const agent *a, double def[EW_FLAT_SIZE_OF_ACTOR_DEF]);
void agent_put_box(const agent *a, double body[EW_FLAT_SIZE_OF_BODY]);

/* Scales a size that has never been set to the pixel size of its world. */
void agent_refresh_size(void *self);

/* False, with an error shown, if the library would refuse it. */
bool agent_check_speed_scale(agent *a, double scale);

/* Gives its actors their feel afresh, if that has been edited. */
void agent_follow_feel(agent *a, bool even_if_unedited);

/* Sets its properties from what the library holds, as after a snapshot is restored. */
void agent_read_back(agent *a);

extern const gd_property AGENT_PROPERTIES[];

/* Those that act on its actors take an `id` last. */
extern const gd_method AGENT_METHODS[];

extern const gd_method CROWD_ARRAY_METHODS[], CROWD_GROUP_METHODS[];
extern const gd_signal ACTOR_SIGNALS[], CROWD_SIGNALS[];
extern const gd_enum ACTOR_ENUMS[];
extern const gd_class ACTOR_CLASS, CROWD_CLASS;

#endif
