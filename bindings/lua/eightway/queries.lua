-- Casts against actors and walls together, and searches of a region.
local here = (...):match("^(.*%.)")
local ffi = require("ffi")
local actors = require(here .. "actor") ---@module "eightway.actor"
local check = require(here .. "check") ---@module "eightway.check"
local library = require(here .. "library") ---@module "eightway.library"
local records = require(here .. "records") ---@module "eightway.records"

local C, message, succeed = library.C, library.message, library.succeed

local queries = {}

---@param world eightway.World
---@param except eightway.Actor?
---@return number
local function id_to_leave_out(world, except)
    return except and actors.id_in(world, except, "except") or 0
end

---@class eightway.CastOptions
---@field from eightway.Point
---@field to eightway.Point
---@field radius? number px; by default it is a ray
---@field groups? integer[] the actors that stop it; all that have a radius
---@field mask? integer[] the kinds of wall that stop it; all
---@field except? eightway.Actor one that does not, such as the one that shoots

---@class eightway.CastHit
---@field actor? eightway.Actor
---@field wall? eightway.HitKind if it met no actor
---@field cell? eightway.Point
---@field shape? integer
---@field fraction number of the way that was free
---@field position eightway.Point the centre of the circle as it touches
---@field point eightway.Point where it touches
---@field normal eightway.Point out of what it met

local cast_def, cast_hit = records.new("cast_def"), records.new("cast_hit")
local HIT_KEYS = check.key_set("fraction position point normal")

---The first actor or wall on the way of a ray or a circle, or nil if the way is clear.
---@param world eightway.World
---@param options eightway.CastOptions
---@return eightway.CastHit?
function queries.cast(world, options)
    check.options(options, "a cast", cast_def.fields)
    check.point(options.from, "from")
    check.point(options.to, "to")
    cast_def:reset():fill(options, "except")
    cast_def:set_number("except", id_to_leave_out(world, options.except))
    succeed(C.ew_flat_world_cast(world:_pointer(), cast_def.values, cast_def.size, cast_hit.values, cast_hit.size,
        message))
    if not cast_hit:get("found") then
        return nil
    end
    local hit, wall = cast_hit:read({}, HIT_KEYS), cast_hit:get("wall")
    hit.actor, hit.wall = world._roster:find(cast_hit:number("actor")), wall ~= "none" and wall or nil
    hit.cell = wall == "cell" and cast_hit:get("cell") or nil
    hit.shape = wall == "shape" and cast_hit:number("shape") + 1 or nil
    return hit
end

---A `rect`; or a circle of `point` and `radius`, which with a `direction` is a cone.
---@class eightway.QueryOptions
---@field rect? number[] `{left, top, right, bottom}`
---@field point? eightway.Point
---@field radius? number
---@field direction? number|eightway.Dir radians, clockwise on screen from east as in LÖVE
---@field spread? number radians to each side of that; an eighth of a turn
---@field groups? integer[] by default all
---@field except? eightway.Actor
---@field touching? boolean any part of an actor's circle or box counts, and not only its centre

local query_def, count = records.new("query_def"), ffi.new("int32_t[1]")
local QUERY_KEYS = check.key_set("rect point radius direction spread groups except touching")
local PLAIN_KEYS, TURN = { "rect", "point", "radius", "groups", "touching" }, 65536

---@param angle any
---@param name string
---@return number
local function in_65536ths(angle, name)
    return math.floor(check.number(angle, name) / (2 * math.pi) * TURN + 0.5)
end

---@param options eightway.QueryOptions
local function set_cone(options)
    local direction = options.direction
    local is_named = type(direction) == "string" and direction ~= "none"
    query_def:set("direction", is_named and records.enum_value("dir", direction, "direction") * TURN / 8
        or in_65536ths(direction, "direction") % TURN)
    if options.spread then
        query_def:set("spread", math.min(in_65536ths(options.spread, "spread"), TURN / 2))
    end
end

---The actors in a region, in order of index. Walls hide nobody.
---@param world eightway.World
---@param options eightway.QueryOptions
---@param into? table a list to empty and use again
---@return eightway.Actor[]
function queries.query(world, options, into)
    check.options(options, "a query", QUERY_KEYS)
    local is_round = options.point and options.radius and (options.direction or not options.spread)
    local has_round_keys = options.point or options.radius or options.direction or options.spread
    if options.rect and has_round_keys or not options.rect and not is_round then
        check.fail("a query has either rect, or point and radius, to which a cone adds direction and spread")
    end
    query_def:reset():set("kind", options.rect and "rect" or options.direction and "cone" or "circle")
    for _, key in ipairs(PLAIN_KEYS) do
        if options[key] ~= nil then
            query_def:set(key, options[key])
        end
    end
    query_def:set_number("except", id_to_leave_out(world, options.except))
    if options.direction then
        set_cone(options)
    end
    local ids, room = world:_room_for_ids()
    succeed(C.ew_flat_world_query(world:_pointer(), query_def.values, query_def.size, ids, room, count, message))
    return world:_found(count[0], into)
end

return queries
