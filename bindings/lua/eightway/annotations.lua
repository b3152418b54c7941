-- Made by scripts/generate-bindings from bindings/flat/surface.txt. Do not edit.
---@meta

---The eight directions, clockwise on screen from east.
---@alias eightway.Dir "E"|"SE"|"S"|"SW"|"W"|"NW"|"N"|"NE"|"none"

---The directions in which a body can be driven.
---@alias eightway.Ways "any"|4|8

---Feels to start from.
---@alias eightway.Preset "instant"|"smooth"|"ice"

---How fast a diagonal is.
---@alias eightway.Diagonal "even"|"fast"

---What two opposite keys mean together.
---@alias eightway.Opposite "cancel"|"last"

---The shape of a stick's dead zone.
---@alias eightway.DeadZoneShape "round"|"per_axis"

---What a cast met.
---@alias eightway.HitKind "none"|"cell"|"shape"|"bounds"

---How a route is found.
---@alias eightway.Routing "quick"|"fewest_turns"|"shared"

---How a search went.
---@alias eightway.RouteStatus "found"|"no_path"|"pending"

---How a pilot goes to a point or chases.
---@alias eightway.Style "planned"|"reaim"|"naive"|"free"

---How an actor is getting on.
---@alias eightway.Status "idle"|"moving"|"arrived"|"blocked"|"no_path"

---What drives an actor.
---@alias eightway.GoalKind "none"|"goto"|"patrol"|"wander"|"chase"|"escort"|"keep_distance"|"circle"|"flee"|"drift"|"dodge"|"mix"|"custom"|"trail"|"flock"|"formation"|"goto_any"|"goto_area"|"goto_beside"

---What happened in a step.
---@alias eightway.EventKind "arrived"|"contact"|"wall"|"touch_began"|"touch_ended"|"status"|"terrain"|"link"|"waypoint"|"wall_began"|"touches_full"

---The edges of a tile.
---@alias eightway.Edge "right"|"bottom"|"left"|"top"

---What a body has begun, and will finish whatever its input.
---@alias eightway.Action "none"|"turn"|"step"|"carried"|"dash"|"link"

---What other actors meet.
---@alias eightway.ActorShape "circle"|"box"

---What a behaviour of the game's own asks for.
---@alias eightway.IntentKind "stand"|"rest"|"pass"|"meet"|"keep"|"run"

---What a patrol does after its last point.
---@alias eightway.PatrolEnd "loop"|"reverse"|"stop"

---The shape in which a group goes.
---@alias eightway.Formation "keep"|"box"|"line"

---How keys and a stick become an input.
---@class eightway.PadDefFields
---@field rate? number ticks per second
---@field opposite? eightway.Opposite two opposite keys cancel, or the last one pressed wins
---@field grace_time? number s for which a diagonal facing outlives one of its keys
---@field dead_zone? number share of a stick's travel that is ignored, from 0 to under 1
---@field dead_zone_shape? eightway.DeadZoneShape round keeps small angles; per axis makes straight directions easy to hold
---@field isometric_tile? eightway.Point px: the size of a diamond, to turn keys and stick so that up is up on an isometric screen

---How a kind of body moves. Its rate and its pixel size are the world's.
---@class eightway.FeelFields
---@field speed? number top speed in px/s
---@field start_time? number s to reach 95% of it
---@field stop_time? number|"auto" s to lose 95% of it while nothing is held; by default, as long as starting takes
---@field accel? number|"auto" with friction, in place of the speed and start time: px per 1/60 s, gained each 1/60 s
---@field friction? number|"auto" share of the speed that is lost each 1/60 s, from 0 to 1
---@field cap? number|"auto" a speed limit in px/s; by default none
---@field push_time? number|"auto" s for a push to lose 95% of its speed; by default the stop time, but at least 0.2
---@field ways? eightway.Ways the directions in which it can be driven
---@field diagonal? eightway.Diagonal the same speed in every direction, or full speed on both axes
---@field facings? eightway.Ways how many the sprite has: 4 or 8
---@field bounce? number share of the speed into a wall that comes back, from 0 to 1
---@field assist? number px by which a body that pushes at a corner is eased round it
---@field full_speed_slide? boolean slide along a wall at full speed
---@field grid? boolean it steps from the middle of one cell to the next, on 4 or 8 ways, and finishes each step
---@field turn_time? number s for which a standing stepper only turns to a new direction before it steps

---An actor's motion.
---@class eightway.BodyFields
---@field at? eightway.Point the centre, px
---@field velocity? eightway.Point px/s, without the push
---@field push? eightway.Point px/s: what is left of knock-backs
---@field size? eightway.Point px: the box that meets walls
---@field facing? eightway.Dir follows the input, never the velocity
---@field mask? integer[] the kinds of wall that stop it
---@field input_ticks? integer for how long the direction has lasted
---@field facing_ticks? integer for how long the facing has lasted

---What route finding keeps ready for a level.
---@class eightway.NavDefFields
---@field spacing? number|"auto" px between the places that routes run through; by default a tile, or less among shapes
---@field body_kinds? integer how many sizes and masks of body are kept ready, up to 64
---@field flow_fields? integer how many shared goals are kept ready, up to 64

---A route to look for.
---@class eightway.RouteDefFields
---@field from? eightway.Point px
---@field to? eightway.Point px
---@field size? eightway.Point px: the box that must fit
---@field mask? integer[] the kinds of wall that stop it
---@field ways? eightway.Ways 4 takes no diagonals
---@field clearance? number px to spare on each side of the box
---@field terrain_costs? table<integer, number> per px, above 0
---@field routing? eightway.Routing how it is found
---@field terrain_belts? table<integer, eightway.Point> the velocity at which each carries the body, as a share of its top speed there
---@field speed? number px/s: a link costs as much as the px that this covers in its time
---@field straighten? boolean with any ways, corners are cut and legs run at any angle
---@field by_cells? boolean for grid steps: it turns only at the centres of cells

---A world's capacities and rate.
---@class eightway.WorldDefFields
---@field max_actors? integer the most actors at once
---@field max_feels? integer the most different feels in use at once
---@field max_goal_items? integer the most waypoints, threats and wishes in all goals together
---@field rate? number ticks per second
---@field scalar? boolean use no vector instructions; the results are the same
---@field seed? integer each actor draws its own seed from it, as in a scene
---@field search_budget? integer steps of route search allowed in each tick; by default there is no limit
---@field max_traffic? integer the most actors that can take turns at once, in narrows and jams; with 0 they only steer
---@field pixel_size? number the length of a pixel in the game's units, which the level must share
---@field max_touches? integer the most pairs that the events of touch can follow at once; 0 is four for each actor

---An actor, but for its body and feel.
---@class eightway.ActorDefFields
---@field radius? number px: the circle that meets other actors; 0 passes through them
---@field weight? number|"auto" the lighter of two gives way the more; by default 1 with a goal, and otherwise 1,000
---@field groups? integer[] the groups that it belongs to
---@field avoids? integer[] the groups that it steers round
---@field blocks? integer[] the groups that it cannot overlap, where they block it too
---@field style? eightway.Style how it goes to a point or chases
---@field within? number|"auto" px that count as there; by default 2 for goto, 24 for escort, and otherwise 8
---@field reaction_time? number s by which it is late to see what a target does
---@field routing? eightway.Routing how its routes are found
---@field seed? integer|"auto" for behaviours that use chance; by default drawn from the world's. It is read only by world_add
---@field user? integer the game's own
---@field immovable? boolean others never shove it
---@field shape? eightway.ActorShape others meet its radius, or its size, so that a crate slides straight
---@field platform? boolean it meets nobody, and its size carries those who stand on it

---The measurements of a level, which never change.
---@class eightway.LevelInfoFields
---@field columns integer
---@field rows integer
---@field first_cell eightway.Point
---@field tile_size eightway.Point px
---@field bounds number[] px
---@field shape_count integer
---@field link_count integer
---@field pixel_size number

---Where a cast met a wall.
---@class eightway.HitFields
---@field kind eightway.HitKind
---@field cell eightway.Point if it met a cell
---@field shape integer the index, if it met a shape
---@field fraction number of the way that was free, from 0 to 1
---@field position eightway.Point px: the end of the ray, or the centre of the box, as it touches
---@field normal eightway.Point of length 1, out of the wall

---A route that was looked for.
---@class eightway.RouteFields
---@field status eightway.RouteStatus
---@field point_count integer of the whole route, which may be more than were written
---@field turns integer
---@field length number px
---@field end eightway.Point px: the last point
---@field target eightway.Point px: where to walk from the last point: into the link, or to the goal
---@field goal integer which of several goals it leads to
---@field link integer the link at which it stops, or -1. Ask again from its exit for the next part
---@field link_exit eightway.Point px: where that link sets the body down
---@field length_beyond number px from the target to the end of the last part

---A flow field at one point.
---@class eightway.FlowFields
---@field status eightway.RouteStatus
---@field place eightway.Point px: where the body joins the field
---@field dir eightway.Dir the way on from there; none at the end, and while pending
---@field distance number px still to walk from there

---When and where an actor could meet another.
---@class eightway.MeetingFields
---@field possible boolean false if the target is too fast; the rest is then the nearest approach
---@field time number s from now
---@field point eightway.Point px: where the target then is
