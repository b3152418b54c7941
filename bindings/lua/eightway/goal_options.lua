-- Goals written as in a scene.
local here = (...):match("^(.*%.)")
local ffi = require("ffi")
local actors = require(here .. "actor") ---@module "eightway.actor"
local check = require(here .. "check") ---@module "eightway.check"
local library = require(here .. "library") ---@module "eightway.library"
local records = require(here .. "records") ---@module "eightway.records"
require(here .. "goals")

local Actor, C, message, succeed = actors.Actor, library.C, library.message, library.succeed

---A goal among an actor's options, as in a scene. At most one may be given.
---@class eightway.GoalOptions
---@field go_to? eightway.Point|{any: eightway.Point[]}|{rect: number[]}|{beside: number[]} a scene's `goto`
---@field patrol? eightway.Waypoint[]|{points: eightway.Waypoint[], ending: eightway.PatrolEnd?, first: any}
---@field wander? {radius: number, home: eightway.Point?}
---@field chase? eightway.Actor
---@field escort? eightway.Actor|{target: eightway.Actor, offset: eightway.Point?}
---@field keep_distance? {target: eightway.Actor, nearest: number, furthest: number}
---@field circle? {target: eightway.Actor, radius: number, clockwise: boolean?}
---@field flee? eightway.Actor|eightway.Actor[]
---@field drift? eightway.Actor
---@field dodge? eightway.Actor|{target: eightway.Actor, bullets: eightway.Actor[]?}
---@field mix? eightway.Wish[]
---@field trail? eightway.Actor|{target: eightway.Actor, gap: number?}
---@field flock? {range: number}
---@field custom? eightway.Intent
---@field formation? eightway.Point

---Reads a goal's table, for which a bare actor stands for `{target = actor}`.
---@param value any
---@param name string
---@param keys string
---@return table
local function details(value, name, keys)
    return getmetatable(value) == Actor and { target = value } or check.options(value, name, check.key_set(keys))
end

---By key, what gives an actor the goal that an option describes.
---@type table<string, fun(actor: eightway.Actor, value: any)>
local setters = { chase = Actor.chase, flee = Actor.flee, drift = Actor.drift, mix = Actor.mix, custom = Actor.custom }

local GOTO_FORMS = { any = Actor.go_to_any, rect = Actor.go_to_area, beside = Actor.go_beside }

function setters.go_to(actor, value)
    local form = type(value) == "table" and next(value)
    if GOTO_FORMS[form] and next(value, form) == nil then
        GOTO_FORMS[form](actor, value[form])
    else
        actor:go_to(check.point(value, "go_to"))
    end
end
setters["goto"] = setters.go_to

function setters.patrol(actor, value)
    local is_list = type(value) ~= "table" or value[1] ~= nil or next(value) == nil
    local patrol = is_list and { points = value } or details(value, "patrol", "points ending then first")
    actor:patrol(patrol.points, patrol.ending or patrol["then"], patrol.first)
end

function setters.trail(actor, value)
    local trail = details(value, "trail", "target gap")
    actor:trail(trail.target, trail.gap)
end

function setters.flock(actor, value)
    actor:flock(details(value, "flock", "range").range)
end

function setters.formation(actor, point)
    actor:formation(check.point(point, "formation"))
end

function setters.wander(actor, value)
    local wander = details(value, "wander", "radius home")
    actor:wander(wander.radius, check.point(wander.home or { actor:position() }, "home"))
end

function setters.escort(actor, value)
    local escort = details(value, "escort", "target offset")
    actor:escort(escort.target, check.point(escort.offset or { 0, 0 }, "offset"))
end

function setters.keep_distance(actor, value)
    local band = details(value, "keep_distance", "target nearest furthest")
    actor:keep_distance(band.target, band.nearest, band.furthest)
end

function setters.circle(actor, value)
    local circle = details(value, "circle", "target radius clockwise")
    actor:circle(circle.target, circle.radius, circle.clockwise)
end

function setters.dodge(actor, value)
    local dodge = details(value, "dodge", "target bullets")
    actor:dodge(dodge.target, dodge.bullets)
end

local goal, item, item_count = records.new("goal"), records.new("goal_item"), ffi.new("int32_t[1]")

---@return eightway.Waypoint
local function read_waypoint()
    local x, y = item:xy("point")
    local wait, facing = item:get("wait"), records.names.dir[C.ew_flat_dir_of(item:xy("facing"))]
    return facing ~= "none" and { x, y, wait, facing } or { x, y, wait > 0 and wait or nil }
end

---Reads an actor's goal into `goal`, and returns its waypoints, or its threats or wishes as wishes.
---@param actor eightway.Actor
---@return table[]
local function read_items(actor)
    local world, id = actors.address(actor)
    succeed(C.ew_flat_world_get_goal(world, id, goal.values, goal.size, nil, item.size, 0, item_count, message))
    local count, items = item_count[0], {}
    local values = ffi.new("double[?]", count * item.size)
    succeed(C.ew_flat_world_get_goal(world, id, goal.values, goal.size, values, item.size, count, item_count, message))
    for index = 0, count - 1 do
        item:load(values, index)
        local target = actor.world._roster:find(item:number("target"))
        items[#items + 1] = item:number("target") == 0 and read_waypoint()
            or target and { target = target, weight = item:get("weight"), range = item:get("range") }
    end
    return items
end

---An actor's goal as the option that gives it: nothing, if it has none.
---@param actor eightway.Actor
---@return string? key, any value
local function read(actor)
    local items, threats = read_items(actor), {}
    for index, each in ipairs(items) do
        threats[index] = each.target
    end
    local now = goal:read({})
    local target = actor.world._roster:find(now.target)
    local first = now.first_waypoint < 0 and "resume" or now.first_waypoint + 1
    local is_plain = now["then"] == "loop" and first == 1
    local values = {
        ["goto"] = now.point,
        goto_any = { any = items },
        goto_area = { rect = now.area },
        goto_beside = { beside = now.area },
        patrol = is_plain and items or { points = items, ending = now["then"], first = first },
        wander = { radius = now.radius, home = now.point },
        chase = target,
        escort = target and { target = target, offset = now.offset },
        keep_distance = target and { target = target, nearest = now.nearest, furthest = now.furthest },
        circle = target and { target = target, radius = now.radius, clockwise = now.clockwise },
        flee = threats,
        drift = target,
        dodge = target and { target = target, bullets = threats },
        mix = items,
        trail = target and { target = target, gap = now.gap },
        flock = { range = now.radius },
        custom = goal:read({}, check.key_set("intent point velocity nearest furthest")),
        formation = now.point,
    }
    return values[now.kind] and (now.kind:find("^goto") and "go_to" or now.kind), values[now.kind]
end

return { setters = setters, read = read }
