-- One actor of a world: what it is doing, and driving it by hand. Its goals are in goals.lua.
local here = (...):match("^(.*%.)")
local check = require(here .. "check") ---@module "eightway.check"
local controls = require(here .. "controls") ---@module "eightway.controls"
local library = require(here .. "library") ---@module "eightway.library"
local records = require(here .. "records") ---@module "eightway.records"

local C, message, succeed = library.C, library.message, library.succeed

---A body with a pilot. The world gives the same table wherever it names this actor, so a game may add its own fields.
---@class eightway.Actor
---@field index integer its place, from 1, in `world:positions()` and the like. It is used again after removal
---@field world eightway.World
---@field _id number
---@field [string] any
local Actor = {}
Actor.__index = Actor

local actors = { Actor = Actor }

---The first two arguments of the library's calls about an actor.
---@param actor any
---@return ffi.cdata* world, number id
function actors.address(actor)
    if getmetatable(actor) ~= Actor then
        check.refuse(actor, "the actor", "one that world:add made")
    end
    return actor.world:_pointer(), actor._id
end

---@param world eightway.World
---@param actor any
---@param name string
---@return number
function actors.id_in(world, actor, name)
    if getmetatable(actor) ~= Actor then
        check.refuse(actor, name, "an actor")
    elseif actor.world ~= world then
        check.fail("%s is an actor of another world", name)
    end
    return actor._id
end

local body, state, meeting = records.new("body"), records.new("state"), records.new("meeting")

---@param actor eightway.Actor
---@return eightway.Record
local function body_of(actor)
    local world, id = actors.address(actor)
    succeed(C.ew_flat_world_get_body(world, id, body.values, body.size, message))
    return body
end

---@param actor eightway.Actor
---@return eightway.Record
local function state_of(actor)
    local world, id = actors.address(actor)
    succeed(C.ew_flat_world_get_state(world, id, state.values, state.size, message))
    return state
end

---False once it has been removed, or its world released. Any other method then raises an error.
---@return boolean
function Actor:exists()
    return self.world._handle ~= nil and C.ew_flat_world_has(actors.address(self)) ~= 0
end

function Actor:remove()
    local world, id = actors.address(self)
    succeed(C.ew_flat_world_remove(world, id, message))
    self.world._roster:remove(self)
end

---The centre, in px.
---@return number x, number y
function Actor:position()
    return body_of(self):xy("at")
end

---Where to draw it in this frame: between its last two positions, by the clock of `world:advance`.
---@return number x, number y
function Actor:draw_position()
    return self.world._clock:blend_position(self.index, self:position())
end

---In px/s, with what is left of pushes.
---@return number x, number y
function Actor:velocity()
    local x, y = body_of(self):xy("velocity")
    local push_x, push_y = body:xy("push")
    return x + push_x, y + push_y
end

---It follows the input, never the velocity.
---@return eightway.Dir
function Actor:facing()
    return body_of(self):get("facing")
end

local BODY_INPUT = { "input_angle", "input_aim", "input_strength", "input_flags", "input_buttons" }

---What drove its last step, whether from a pad or from its pilot.
---@param into? table to use again
---@return eightway.Input
function Actor:input(into)
    return controls.decode(into or {}, body_of(self), BODY_INPUT)
end

---@return eightway.Status
function Actor:status()
    return state_of(self):get("status")
end

---The kind of its goal, and the target if it has one.
---@return eightway.GoalKind kind, eightway.Actor? target
function Actor:goal()
    return state_of(self):get("goal"), self.world._roster:find(state:number("target"))
end

---The point that it is steering for: the next corner of its route, or else its goal.
---@return number x, number y
function Actor:waypoint()
    return state_of(self):xy("waypoint")
end

---The point, from 1, that its patrol is bound for or waits at, or that `go_to_any` has picked.
---@return integer?
function Actor:waypoint_index()
    local index = state_of(self):number("waypoint_index")
    return index >= 0 and index + 1 or nil
end

---What it has begun, and will finish whatever its input.
---@return eightway.Action
function Actor:action()
    return state_of(self):get("action")
end

---@return number
function Actor:speed_scale()
    return state_of(self):number("speed_scale")
end

---Where it would come to rest if the pad were released now.
---@return number x, number y
function Actor:resting_point()
    return state_of(self):xy("resting_point")
end

---The soonest that it could come within so many px of another. Walls are ignored.
---@param target eightway.Actor
---@param within? number 0
---@return eightway.MeetingFields
function Actor:time_to_reach(target, within)
    local world, id = actors.address(self)
    succeed(C.ew_flat_world_time_to_reach(world, id, actors.id_in(self.world, target, "target"),
        check.number(within or 0, "within"), meeting.values, meeting.size, message))
    return meeting:read({})
end

---Holds an input, a direction such as "NE", or a vector, in place of any goal and until another is set.
---@param input eightway.Input|eightway.Dir|number
---@param y? number
function Actor:drive(input, y)
    local world, id = actors.address(self)
    local values, size
    if type(input) == "table" then
        values, size = controls.encode(input)
    else
        values, size = controls.encode_way(input --[[@as number]], y)
    end
    succeed(C.ew_flat_world_set_input(world, id, values, size, message))
end

---Drops its goal and lets go of the pad.
function Actor:stop()
    self:drive("none")
end

---Adds a knock-back, in px/s. It fades by itself.
---@param x number
---@param y number
function Actor:push(x, y)
    local world, id = actors.address(self)
    x, y = check.xy(x, y)
    succeed(C.ew_flat_world_push(world, id, x, y, message))
end

---Sends it so many px in that time, at one speed, unless something stops it. It keeps its goal.
---@param x number
---@param y number
---@param seconds number
function Actor:dash(x, y, seconds)
    local world, id = actors.address(self)
    x, y = check.xy(x, y)
    succeed(C.ew_flat_world_dash(world, id, x, y, check.number(seconds, "seconds"), message))
end

---Multiplies its speed, for a slow or a haste; 0 is a stun. It keeps its goal.
---@param scale number
function Actor:set_speed_scale(scale)
    local world, id = actors.address(self)
    succeed(C.ew_flat_world_set_speed_scale(world, id, check.number(scale, "scale"), message))
end

---Puts it somewhere else at once. It keeps its velocity and its goal.
---@param x number
---@param y number
function Actor:teleport(x, y)
    body_of(self):set_xy("at", x, y)
    local world, id = actors.address(self)
    succeed(C.ew_flat_world_set_body(world, id, body.values, body.size, message))
    self.world._clock:forget_position(self.index, x, y)
end

return actors
