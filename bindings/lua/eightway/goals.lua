-- The methods that hand an actor to its pilot. Setting the goal that it already has changes nothing.
local here = (...):match("^(.*%.)")
local ffi = require("ffi")
local actors = require(here .. "actor") ---@module "eightway.actor"
local check = require(here .. "check") ---@module "eightway.check"
local flat = require(here .. "flat") ---@module "eightway.flat"
local library = require(here .. "library") ---@module "eightway.library"
local records = require(here .. "records") ---@module "eightway.records"

local C, message, succeed = library.C, library.message, library.succeed

---@class eightway.Actor
local Actor = actors.Actor

---@class eightway.Wish
---@field target eightway.Actor
---@field weight? number above 0 to chase the target, and below 0 to avoid it; 1
---@field range? number px at which the wish has faded to nothing; by default it never fades

local WISH_KEYS = check.key_set("target weight range")

-- The goal that is being put together, and its list of waypoints, threats or wishes.
local goal, item = records.new("goal"), records.new("goal_item")
local item_count, item_capacity = 0, 64
local items = ffi.new("double[?]", item_capacity * item.size)

---@param kind eightway.GoalKind
local function start_goal(kind)
    goal:reset():set("kind", kind)
    item:reset()
    item_count = 0
end

local function add_item()
    if item_count == item_capacity then
        local larger = ffi.new("double[?]", 2 * item_capacity * item.size)
        ffi.copy(larger, items, 8 * item_count * item.size)
        items, item_capacity = larger, 2 * item_capacity
    end
    item:store(items, item_count)
    item:reset()
    item_count = item_count + 1
end

---@param actor eightway.Actor
---@param threats eightway.Actor|eightway.Actor[]
---@param name string
local function add_threats(actor, threats, name)
    local is_one = getmetatable(threats) == Actor
    for index = 1, is_one and 1 or #check.list(threats, name) do
        item:set_number("target", actors.id_in(actor.world, is_one and threats or threats[index], name))
        add_item()
    end
end

---@param actor eightway.Actor
local function give_goal(actor)
    local world, id = actors.address(actor)
    succeed(C.ew_flat_world_set_goal(world, id, goal.values, goal.size, items, item.size, item_count, message))
end

---@param actor eightway.Actor
---@param target eightway.Actor
local function give_goal_about(actor, target)
    goal:set_number("target", actors.id_in(actor.world, target, "target"))
    give_goal(actor)
end

---Comes to rest at a point, by a route if walls are in the way.
---@param x number
---@param y number
function Actor:go_to(x, y)
    start_goal("goto")
    goal:set_xy("point", x, y)
    give_goal(self)
end

---Comes to rest at whichever point is nearest by route.
---@param points eightway.Point[]
function Actor:go_to_any(points)
    start_goal("goto_any")
    for _, point in ipairs(check.list(points, "points")) do
        item:set("point", point)
        add_item()
    end
    give_goal(self)
end

---Comes to rest at the nearest free place with its centre inside an area.
---@param rect number[] `{left, top, right, bottom}`
function Actor:go_to_area(rect)
    start_goal("goto_area")
    goal:set("area", rect)
    give_goal(self)
end

---Comes to rest next to an area, such as a building, and faces it.
---@param rect number[] `{left, top, right, bottom}`
function Actor:go_beside(rect)
    start_goal("goto_beside")
    goal:set("area", rect)
    give_goal(self)
end

---A point, or `{x, y, seconds to wait, direction to face}`.
---@alias eightway.Waypoint eightway.Point|(number|eightway.Dir)[]

local FACINGS = {
    E = { 1, 0 }, SE = { 1, 1 }, S = { 0, 1 }, SW = { -1, 1 },
    W = { -1, 0 }, NW = { -1, -1 }, N = { 0, -1 }, NE = { 1, -1 },
}

---Passes each point in turn, or waits there.
---@param points eightway.Waypoint[]
---@param ending? eightway.PatrolEnd what it does after the last; "loop"
---@param first? integer|"resume" the point to start at, from 1, or where its last patrol left off
function Actor:patrol(points, ending, first)
    start_goal("patrol")
    goal:set("then", ending or "loop")
    for _, point in ipairs(check.list(points, "points")) do
        item:set("point", point)
        item:set("wait", point[3] or 0)
        if point[4] then
            item:set("facing", FACINGS[point[4]] or check.refuse(point[4], "a point's facing", "a direction"))
        end
        add_item()
    end
    if first then
        goal:set("first_waypoint", first == "resume" and flat.RESUME or check.integer(first, "first", 1, #points) - 1)
    end
    give_goal(self)
end

---Strolls and pauses at random, within the radius of a point: by default, where it is now.
---@param radius number
---@param x? number
---@param y? number
function Actor:wander(radius, x, y)
    if x == nil and y == nil then
        x, y = self:position()
    end
    start_goal("wander")
    goal:set("radius", radius)
    goal:set_xy("point", check.xy(x, y))
    give_goal(self)
end

---Meets the target, leading it.
---@param target eightway.Actor
function Actor:chase(target)
    start_goal("chase")
    give_goal_about(self, target)
end

---Stays within reach of the target, or of a slot beside it.
---@param target eightway.Actor
---@param offset_x? number
---@param offset_y? number
function Actor:escort(target, offset_x, offset_y)
    start_goal("escort")
    goal:set_xy("offset", offset_x or 0, offset_y or 0)
    give_goal_about(self, target)
end

---Stays in a band round the target.
---@param target eightway.Actor
---@param nearest number px
---@param furthest number px
function Actor:keep_distance(target, nearest, furthest)
    start_goal("keep_distance")
    goal:set("nearest", nearest)
    goal:set("furthest", furthest)
    give_goal_about(self, target)
end

---Goes round the target.
---@param target eightway.Actor
---@param radius number px
---@param clockwise? boolean true
function Actor:circle(target, radius, clockwise)
    start_goal("circle")
    goal:set("radius", radius)
    goal:set("clockwise", clockwise == nil or clockwise)
    give_goal_about(self, target)
end

---Gets away from one threat, or a list of them.
---@param threats eightway.Actor|eightway.Actor[]
function Actor:flee(threats)
    start_goal("flee")
    add_threats(self, threats, "threats")
    give_goal(self)
end

---Heads for the target, with up to 90 degrees of random error.
---@param target eightway.Actor
function Actor:drift(target)
    start_goal("drift")
    give_goal_about(self, target)
end

---Heads for the target, and turns away from the bullets.
---@param target eightway.Actor
---@param bullets? eightway.Actor[]
function Actor:dodge(target, bullets)
    start_goal("dodge")
    if bullets then
        add_threats(self, bullets, "bullets")
    end
    give_goal_about(self, target)
end

---Weighs wishes into one input.
---@param wishes eightway.Wish[]
function Actor:mix(wishes)
    start_goal("mix")
    for _, wish in ipairs(check.list(wishes, "wishes")) do
        check.options(wish, "a wish", WISH_KEYS)
        item:set_number("target", actors.id_in(self.world, wish.target, "a wish's target"))
        item:set("weight", wish.weight or 1)
        item:set("range", wish.range or 0)
        add_item()
    end
    give_goal(self)
end

---Walks where the leader walked, so many px behind along its way.
---@param leader eightway.Actor
---@param gap? number 16 pixels
function Actor:trail(leader, gap)
    start_goal("trail")
    goal:set("gap", gap or (16 * self.world.pixel_size))
    give_goal_about(self, leader)
end

---Roams with the others that flock within so many px, and share a group with it.
---@param range number
function Actor:flock(range)
    start_goal("flock")
    goal:set("radius", range)
    give_goal(self)
end

---@class eightway.Intent
---@field intent eightway.IntentKind
---@field point? eightway.Point by default, where it is now
---@field velocity? eightway.Point px/s of that point; or the way to run, or to face at rest
---@field nearest? number px, to keep
---@field furthest? number px, to keep

local INTENT_KEYS = check.key_set("intent point velocity nearest furthest")

---A behaviour of the game's own: call it as often as every tick. The pilot sees to routes, holds and braking.
---@param intent eightway.Intent
function Actor:custom(intent)
    check.options(intent, "an intent", INTENT_KEYS)
    start_goal("custom")
    goal:set_xy("point", self:position())
    goal:fill(intent)
    goal:set("intent", intent.intent)
    give_goal(self)
end

---The goal that `world:order_group` gives, as `get` reads it back. Set by itself, it is as `go_to`.
---@param x number
---@param y number
function Actor:formation(x, y)
    start_goal("formation")
    goal:set_xy("point", x, y)
    give_goal(self)
end
