-- The world: it owns actors, steps them together, and adds avoidance, events and snapshots.
local here = (...):match("^(.*%.)")
local bit = require("bit")
local ffi = require("ffi")
local Clock = require(here .. "clock") ---@module "eightway.clock"
local Roster = require(here .. "roster") ---@module "eightway.roster"
local actor_options = require(here .. "options") ---@module "eightway.options"
local actors = require(here .. "actor") ---@module "eightway.actor"
local check = require(here .. "check") ---@module "eightway.check"
local events = require(here .. "events") ---@module "eightway.events"
local feels = require(here .. "feels") ---@module "eightway.feels"
local handle = require(here .. "handle") ---@module "eightway.handle"
local levels = require(here .. "level") ---@module "eightway.level"
local library = require(here .. "library") ---@module "eightway.library"
local navs = require(here .. "nav") ---@module "eightway.nav"
local queries = require(here .. "queries") ---@module "eightway.queries"
local records = require(here .. "records") ---@module "eightway.records"

local C, message, succeed = library.C, library.message, library.succeed

---Its fields are only for reading.
---@class eightway.World
---@field level? eightway.Level
---@field nav? eightway.Nav
---@field terrains? table<integer, eightway.Terrain>
---@field max_actors integer
---@field rate number
---@field pixel_size number
---@field _handle? eightway.Handle
---@field _nav_options? eightway.NavDefFields|false
---@field _clock eightway.Clock
---@field _roster eightway.Roster
---@field _results table<string, any[]> the lists that bulk reads fill
---@field _events eightway.EventList
local World = require(here .. "bulk")
World.__index = World

local pointer = handle.pointer_reader(World, "world")
World._pointer = pointer
World.events, World.set_events = events.iterate, events.ask
World.cast, World.query = queries.cast, queries.query

---@class eightway.WorldOptions: eightway.WorldDefFields
---@field level? eightway.Level without one, the field is open
---@field nav? eightway.NavDefFields|false how routes are found; with false, pilots do not look for any
---@field terrains? table<integer, eightway.Terrain> what each terrain number does to every feel
---@field max_frame_time? number s; to `advance`, a longer frame counts as this long; 0.25
---@field events? eightway.EventKind[] the kinds to give, besides "arrived", "contact" and "wall"

local def = records.new("world_def")
local WORLD_KEYS = check.key_set("level nav terrains max_frame_time", def.fields)

local function destroy(world)
    C.ew_flat_world_destroy(world)
end

---@param level eightway.Level?
---@param options eightway.NavDefFields|false?
---@return eightway.Nav?
local function nav_for(level, options)
    return level and options ~= false and navs.new(level, options or nil) or nil
end

---@param options? eightway.WorldOptions
---@return eightway.World
local function new(options)
    options = check.options(options or {}, "a world", WORLD_KEYS)
    def:reset():fill(options, "events")
    if options.level and not options.pixel_size then
        levels.pointer(options.level)
        def:set("pixel_size", options.level.pixel_size)
    end
    feels.top_speed({ terrains = options.terrains }, def:get("rate")) -- refuses a bad terrain now, not at the first add
    local level, made = options.level, ffi.new("ew_flat_world *[1]")
    local nav = nav_for(level, options.nav)
    local clock = Clock.new(options, def:get("max_actors"))
    succeed(C.ew_flat_world_create(def.values, def.size, level and levels.pointer(level), nav and navs.pointer(nav),
        nil, nil, made, message))
    local world = setmetatable({
        level = level,
        nav = nav,
        terrains = options.terrains,
        max_actors = def:get("max_actors"),
        rate = def:get("rate"),
        pixel_size = def:get("pixel_size"),
        _handle = handle.new(made[0], destroy, { level and level._handle, nav and nav._handle }),
        _nav_options = options.nav,
        _clock = clock,
        _results = {},
        _events = events.new_list(),
    }, World)
    world._roster = Roster.new(world)
    world:set_events(options.events or {})
    return world
end

---Frees the world and its nav now. The garbage collector also does.
function World:release()
    handle.release(self)
    if self.nav then
        self.nav:release()
    end
end

---Puts another level, or with nil an open field, under the actors. They keep their bodies and goals, and find new
---routes with a new `world.nav`.
---@param level eightway.Level?
function World:set_level(level)
    local world, nav = pointer(self), nav_for(level, self._nav_options)
    succeed(C.ew_flat_world_set_level(world, level and levels.pointer(level), nav and navs.pointer(nav), message))
    handle.use(self._handle, { level and level._handle, nav and nav._handle })
    if self.nav then
        self.nav:release()
    end
    self.level, self.nav = level, nav
    events.renew(self)
end

---Adds an actor. The game drives it, unless it is given a goal.
---@param options eightway.ActorOptions
---@return eightway.Actor
function World:add(options)
    pointer(self)
    return actor_options.add(self, options)
end

---Every actor decides from the state as it is, and then all move by one tick.
function World:step()
    local world = pointer(self)
    self._clock:remember_positions(world)
    C.ew_flat_world_step(world)
    events.end_jumps(self)
end

local group_def = records.new("group_def")
local GROUP_KEYS = check.key_set("formation spacing")

---Sends actors to a point together, at the pace of the slowest. They file through gaps and form up again.
---@param list eightway.Actor[]
---@param x number for the middle of the group
---@param y number
---@param options? {formation: eightway.Formation?, spacing: number?} by default each keeps its place in the group
function World:order_group(list, x, y, options)
    group_def:reset():fill(check.options(options or {}, "a group order", GROUP_KEYS))
    group_def:set_xy("point", x, y)
    local ids = ffi.new("double[?]", #check.list(list, "actors"))
    for index, actor in ipairs(list) do
        ids[index - 1] = actors.id_in(self, actor, "each of the actors")
    end
    succeed(C.ew_flat_world_order_group(pointer(self), ids, #list, group_def.values, group_def.size, message))
end

---How many steps are due after a frame that took so long: `for _ = 1, world:advance(dt) do world:step() end`.
---@param seconds number
---@return integer
function World:advance(seconds)
    return self._clock:advance(pointer(self), check.number(seconds, "seconds"))
end

---How far the frame is into the next tick, from 0 to 1.
---@return number
function World:blend()
    return self._clock:blend()
end

---How many steps have been taken.
---@return integer
function World:tick()
    return C.ew_flat_world_tick(pointer(self))
end

---How many actors there are.
---@return integer
function World:count()
    return C.ew_flat_world_count(pointer(self))
end

---The actor whose centre is nearest a point and within the radius of it.
---@param x number
---@param y number
---@param radius number
---@param groups? integer[] by default all
---@param except? eightway.Actor
---@return eightway.Actor?
function World:nearest(x, y, radius, groups, except)
    x, y = check.xy(x, y)
    return self._roster:find(C.ew_flat_world_nearest(pointer(self), x, y, check.number(radius, "radius"),
        records.bits(groups, 32, "groups"), except and actors.id_in(self, except, "except") or 0))
end

local halves, written = ffi.new("uint32_t[2]"), ffi.new("int32_t[1]")

---Sixteen hex digits, as `eightway sim --hash` prints them. They are the same on every platform.
---@return string
function World:hash()
    C.ew_flat_world_hash(pointer(self), halves)
    return bit.tohex(halves[0]) .. bit.tohex(halves[1])
end

---A snapshot of the actors, their goals and the level's changes.
---@return string
function World:save()
    local size = C.ew_flat_world_snapshot_size(pointer(self))
    local buffer = ffi.new("uint8_t[?]", size)
    succeed(C.ew_flat_world_save(pointer(self), buffer, size, written, message))
    return ffi.string(buffer, written[0])
end

---@param snapshot any
---@return string snapshot, integer size
local function check_snapshot(snapshot)
    if type(snapshot) ~= "string" then
        check.refuse(snapshot, "snapshot", "a string from world:save")
    end
    return snapshot, #snapshot
end

---@param world eightway.World
local function catch_up_with_restore(world)
    world._roster:restore(world:_read_ids())
    world._clock:remember_positions(pointer(world))
end

---Puts the world and its level back as they were saved. Actors that have been removed since exist again.
---@param snapshot string
function World:restore(snapshot)
    local bytes, size = check_snapshot(snapshot)
    succeed(C.ew_flat_world_restore(pointer(self), bytes, size, message))
    catch_up_with_restore(self)
end

---The same for a saved game whose map may since have been patched: bodies and goals come back, and plans are made
---afresh. It tells who now stands in a wall, and how many saved changes to the level the patch has overruled.
---@param snapshot string
---@return eightway.Actor[] in_walls, integer dropped
function World:restore_patched(snapshot)
    local bytes, size = check_snapshot(snapshot)
    succeed(C.ew_flat_world_restore_patched(pointer(self), bytes, size, written, message))
    catch_up_with_restore(self)
    return self:in_walls(), written[0]
end

return { new = new }
