-- Routes and flow fields over a level.
local here = (...):match("^(.*%.)")
local ffi = require("ffi")
local actors = require(here .. "actor") ---@module "eightway.actor"
local check = require(here .. "check") ---@module "eightway.check"
local flat = require(here .. "flat") ---@module "eightway.flat"
local handle = require(here .. "handle") ---@module "eightway.handle"
local levels = require(here .. "level") ---@module "eightway.level"
local library = require(here .. "library") ---@module "eightway.library"
local records = require(here .. "records") ---@module "eightway.records"

local C, message, succeed = library.C, library.message, library.succeed

---What route finding keeps ready for one level. A world with a level has one, as `world.nav`.
---@class eightway.Nav
---@field _handle? eightway.Handle
local Nav = {}
Nav.__index = Nav

local pointer = handle.pointer_reader(Nav, "nav")
local navs = { pointer = pointer }

local function destroy(nav)
    C.ew_flat_nav_destroy(nav)
end

---@param level eightway.Level
---@param options? eightway.NavDefFields
---@return eightway.Nav
function navs.new(level, options)
    local def, made = records.new("nav_def"), ffi.new("ew_flat_nav *[1]")
    def:fill(check.options(options or {}, "a nav", def.fields))
    succeed(C.ew_flat_nav_create(levels.pointer(level), def.values, def.size, made, message))
    return setmetatable({ _handle = handle.new(made[0], destroy, { level._handle }) }, Nav)
end

---Frees the nav now, or when its world is freed. The garbage collector also does.
function Nav:release()
    handle.release(self)
end

---@class eightway.RouteOptions: eightway.RouteDefFields
---@field actor? eightway.Actor gives the defaults: its place, box and mask, and its feel's ways and costs
---@field goals? (eightway.Point|number[])[] for `find`, in place of `to`: points and rects, of which the nearest wins

---@class eightway.Route: eightway.RouteFields
---@field points number[] x, y, x, y and so on, as love.graphics.line takes them: the start, each corner and the end

local def, route_record, flow_record = records.new("route_def"), records.new("route"), records.new("flow")
local ROUTE_KEYS = check.key_set("actor goals", def.fields)

---@param options eightway.RouteOptions
local function encode_def(options)
    check.options(options, "a route", ROUTE_KEYS)
    if not (options.to or options.goals) or not (options.from or options.actor) then
        check.fail("a route needs `to`, and `from` or `actor`")
    end
    def:reset()
    if options.actor then
        local world, id = actors.address(options.actor)
        succeed(C.ew_flat_world_route_def(world, id, 0, 0, def.values, def.size, message))
    end
    def:fill(options)
end

local capacity = 256
local points = ffi.new("float[?]", 2 * capacity)

---Each goal as two corners.
---@param goals any[]
---@return ffi.cdata*? corners, integer count
local function encode_goals(goals)
    local corners = #goals > 0 and ffi.new("float[?]", 4 * #goals) or nil ---@type any
    for index, place in ipairs(goals) do
        local left, top = check.point(place, "a goal")
        corners[4 * index - 4], corners[4 * index - 3] = left, top
        corners[4 * index - 2], corners[4 * index - 1] = check.xy(place[3] or left, place[4] or top)
    end
    return corners, 2 * #goals
end

local NO_GOALS = {}

---Finds a shortest route that the body can walk. With no path, it leads to the nearest place that can be reached. It
---stops at the first link that it takes, and goes on from `link_exit`. Its `goal` and `link` count from 1, or are nil.
---@param options eightway.RouteOptions
---@return eightway.Route
function Nav:find(options)
    encode_def(options)
    local corners, corner_count = encode_goals(check.list(options.goals or NO_GOALS, "goals"))
    succeed(C.ew_flat_nav_find_nearest(pointer(self), def.values, def.size, corners, corner_count, points, capacity,
        route_record.values, route_record.size, message))
    local route = route_record:read({ points = {} })
    route.goal, route.link = corners and route.goal + 1, route.link >= 0 and route.link + 1 or nil
    if route.point_count > capacity then
        points = ffi.new("float[?]", 4 * route.point_count)
        capacity = 2 * route.point_count
        return self:find(options)
    end
    for index = 1, 2 * route.point_count do
        route.points[index] = points[index - 1]
    end
    return route
end

---Reads, at `from`, the flow field that leads to `to`. All who share a goal cost one search.
---@param options eightway.RouteOptions
---@return eightway.FlowFields
function Nav:flow(options)
    encode_def(options)
    if options.goals then
        check.fail("a flow field needs `to`, and not `goals`")
    end
    succeed(C.ew_flat_nav_flow(pointer(self), def.values, def.size, flow_record.values, flow_record.size, message))
    return flow_record:read({})
end

---Allows searches so many steps in all, or any number with nil. Call it every tick, or give the world a
---`search_budget`.
---@param steps integer?
function Nav:set_budget(steps)
    C.ew_flat_nav_set_budget(pointer(self), steps and check.integer(steps, "steps", 0, 2 ^ 31 - 1) or flat.NO_BUDGET)
end

return navs
