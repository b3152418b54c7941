-- An actor's options, with a scene's keys: adding an actor from them, changing one, and reading them back.
local here = (...):match("^(.*%.)")
local ffi = require("ffi")
local actors = require(here .. "actor") ---@module "eightway.actor"
local check = require(here .. "check") ---@module "eightway.check"
local feels = require(here .. "feels") ---@module "eightway.feels"
local goals = require(here .. "goal_options") ---@module "eightway.goal_options"
local library = require(here .. "library") ---@module "eightway.library"
local records = require(here .. "records") ---@module "eightway.records"

local C, message, succeed = library.C, library.message, library.succeed

---@class eightway.Actor
local Actor = actors.Actor

---@class eightway.ActorOptions: eightway.BodyFields, eightway.ActorDefFields, eightway.GoalOptions
---@field feel? eightway.Feel by default "smooth"
---@field width? number px across: it sets `size` to that square, and `radius` to half, unless they are given

local body, def = records.new("body"), records.new("actor_def")
local old = { body = records.new("body"), def = records.new("actor_def"), feel = records.new("feel") }

local BODY_KEYS = check.key_set("at velocity push size facing mask input_ticks facing_ticks")
local ACTOR_KEYS = check.key_set("feel width", BODY_KEYS, def.fields, goals.setters)

---Checks the keys, and returns that of the goal if there is one.
---@param options eightway.ActorOptions
---@return string?
local function check_keys(options)
    local goal
    for key in pairs(check.options(options, "an actor", ACTOR_KEYS)) do
        if goals.setters[key] and goal then
            check.fail("an actor has one goal, not both %s and %s", goal, key)
        end
        goal = goals.setters[key] and key or goal
    end
    return goal
end

---@param options eightway.ActorOptions
---@return boolean
local function set_width(options)
    if options.width then
        body:set_xy("size", check.number(options.width, "width"), options.width)
        def:set("radius", options.width / 2)
    end
    return options.width ~= nil
end

---Reads all that an actor has into `old`.
---@param world ffi.cdata*
---@param id number
local function read_old(world, id)
    succeed(C.ew_flat_world_get_body(world, id, old.body.values, old.body.size, message))
    succeed(C.ew_flat_world_get_def(world, id, old.def.values, old.def.size, message))
    succeed(C.ew_flat_world_get_feel(world, id, old.feel.values, old.feel.size, message))
end

---@param actor eightway.Actor
---@param options eightway.ActorOptions
---@param goal string?
local function change(actor, options, goal)
    local world, id = actors.address(actor)
    old.body:store(body.values, 0)
    old.def:store(def.values, 0)
    if options.feel then
        local feel = feels.encode(options.feel, actor.world.terrains, actor.world.pixel_size)
        succeed(C.ew_flat_world_set_feel(world, id, feel.values, feel.size, message))
    end
    local is_resized = set_width(options)
    if def:fill(options) or is_resized then
        succeed(C.ew_flat_world_set_def(world, id, def.values, def.size, message))
    end
    if body:fill(options) or is_resized then
        succeed(C.ew_flat_world_set_body(world, id, body.values, body.size, message))
    end
    if goal then
        goals.setters[goal](actor, options[goal])
    end
end

---Changes the options that are given, and keeps the rest. A feel is replaced whole. If one is refused, none is changed.
---@param options eightway.ActorOptions
function Actor:set(options)
    local goal = check_keys(options)
    local world, id = actors.address(self)
    read_old(world, id)
    local ok, fault = pcall(change, self, options, goal)
    if not ok then
        C.ew_flat_world_set_def(world, id, old.def.values, old.def.size, nil)
        C.ew_flat_world_set_feel(world, id, old.feel.values, old.feel.size, nil)
        C.ew_flat_world_set_body(world, id, old.body.values, old.body.size, nil)
        error(fault, 0)
    elseif options.at then
        self.world._clock:forget_position(self.index, self:position())
    end
end

---Its options as they are now, with its goal, in a new table that `set` and `world:add` take.
---@return eightway.ActorOptions
function Actor:get()
    read_old(actors.address(self))
    local options = old.body:read(old.def:read({ feel = feels.decode(old.feel) }), BODY_KEYS)
    local key, goal = goals.read(self)
    if key then
        options[key] = goal
    end
    return options
end

local added = ffi.new("double[1]")

---@param world eightway.World
---@param options eightway.ActorOptions
---@return eightway.Actor
local function add(world, options)
    local goal = check_keys(options)
    check.point(options.at, "at")
    local width, height = body:reset():xy("size")
    body:set_xy("size", width * world.pixel_size, height * world.pixel_size)
    def:reset()
    set_width(options)
    body:fill(options)
    def:fill(options)
    local feel = feels.encode(options.feel or "smooth", world.terrains, world.pixel_size)
    succeed(C.ew_flat_world_add(world:_pointer(), body.values, body.size, def.values, def.size, feel.values, feel.size,
        added, message))
    local actor = world._roster:add(added[0])
    world._clock:forget_position(actor.index, body:xy("at"))
    if goal then
        local ok, fault = pcall(goals.setters[goal], actor, options[goal])
        if not ok then
            actor:remove()
            error(fault, 0)
        end
    end
    return actor
end

return { add = add }
