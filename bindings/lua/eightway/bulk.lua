-- Reading and changing many of a world's actors in one call.
local here = (...):match("^(.*%.)")
local ffi = require("ffi")
local actors = require(here .. "actor") ---@module "eightway.actor"
local check = require(here .. "check") ---@module "eightway.check"
local library = require(here .. "library") ---@module "eightway.library"
local records = require(here .. "records") ---@module "eightway.records"

local C, message, succeed = library.C, library.message, library.succeed

---@class eightway.World
local World = {}

-- Room for something of every actor. All worlds share it, since nothing stays in it between calls.
local capacity = 0
local vectors, bytes, ids ---@type any, any, any

---@param count integer
---@return integer count
local function reserve(count)
    if count >= capacity then
        vectors, bytes = ffi.new("float[?]", 2 * count + 2), ffi.new("uint8_t[?]", count + 1)
        ids, capacity = ffi.new("double[?]", count + 1), count + 1
    end
    return count
end

---The world's own list for a method's results, cut to a length.
---@param world eightway.World
---@param name string
---@param count integer
---@return any[]
local function result_list(world, name, count)
    local list = world._results[name] or {}
    world._results[name] = list
    for index = #list, count + 1, -1 do
        list[index] = nil
    end
    return list
end

---@param xs number[]
---@param ys number[]
---@param count integer
---@return number[] xs, number[] ys
local function split_vectors(xs, ys, count)
    local from = vectors
    for index = 1, count do
        xs[index], ys[index] = from[2 * index - 2], from[2 * index - 1]
    end
    return xs, ys
end

---@param list any[]
---@param names table<integer, any>
---@param count integer
---@return any[]
local function name_bytes(list, names, count)
    for index = 1, count do
        list[index] = names[bytes[index - 1]]
    end
    return list
end

---@param world eightway.World
---@param name string
---@param count integer
---@return any[]
local function find_actors(world, name, count)
    local list = result_list(world, name, count)
    for index = 1, count do
        list[index] = world._roster:find(ids[index - 1]) or false
    end
    return list
end

---Every actor's centre, at its `index`, and 0 where there is no actor. Each call fills the same two lists.
---@return number[] xs, number[] ys
function World:positions()
    local room = reserve(self.max_actors)
    local count = C.ew_flat_world_read(self:_pointer(), vectors, nil, nil, nil, nil, room)
    return split_vectors(result_list(self, "xs", count), result_list(self, "ys", count), count)
end

---As `positions`, in px/s and with pushes.
---@return number[] xs, number[] ys
function World:velocities()
    local room = reserve(self.max_actors)
    local count = C.ew_flat_world_read(self:_pointer(), nil, vectors, nil, nil, nil, room)
    return split_vectors(result_list(self, "vxs", count), result_list(self, "vys", count), count)
end

---As `positions`.
---@return eightway.Dir[]
function World:facings()
    local room = reserve(self.max_actors)
    local count = C.ew_flat_world_read(self:_pointer(), nil, nil, bytes, nil, nil, room)
    return name_bytes(result_list(self, "facings", count), records.names.dir, count)
end

---As `positions`.
---@return eightway.Status[]
function World:statuses()
    local room = reserve(self.max_actors)
    local count = C.ew_flat_world_read(self:_pointer(), nil, nil, nil, bytes, nil, room)
    return name_bytes(result_list(self, "statuses", count), records.names.status, count)
end

---@return any ids, integer count
function World:_read_ids()
    local room = reserve(self.max_actors)
    return ids, C.ew_flat_world_read(self:_pointer(), nil, nil, nil, nil, ids, room)
end

---@param list (eightway.Actor|false)[]
---@param index integer
---@return integer? index, eightway.Actor? actor
local function next_actor(list, index)
    for later = index + 1, #list do
        local actor = list[later]
        if actor and actor:exists() then
            return later, actor
        end
    end
end

---`for index, actor in world:actors() do`. Actors may be removed on the way.
---@return fun(list: any, index: integer): integer, eightway.Actor
---@return any
---@return integer
function World:actors()
    local _, count = self:_read_ids()
    return next_actor, find_actors(self, "actors", count), 0
end

---Room for the number of every actor, for a search to write to.
---@return any ids, integer capacity
function World:_room_for_ids()
    local room = reserve(self.max_actors)
    return ids, room
end

---The actors that a search has written there.
---@param count integer
---@param into? table a list to empty and use again
---@return eightway.Actor[]
function World:_found(count, into)
    into = into or {}
    for index = 1, math.max(count, #into) do
        into[index] = index <= count and self._roster:find(ids[index - 1]) or nil
    end
    return into
end

---The actors that stand in a wall, or outside the level.
---@return eightway.Actor[]
function World:in_walls()
    return self:_found(C.ew_flat_world_in_walls(self:_pointer(), self:_room_for_ids()))
end

---The actors whose centres are within the radius of a point, in order of index.
---@param x number
---@param y number
---@param radius number
---@param groups? integer[] by default all
---@param into? table a list to empty and use again
---@return eightway.Actor[]
function World:within(x, y, radius, groups, into)
    x, y = check.xy(x, y)
    local count = C.ew_flat_world_within(self:_pointer(), x, y, check.number(radius, "radius"),
        records.bits(groups, 32, "groups"), self:_room_for_ids())
    return self:_found(count, into)
end

---@param world eightway.World
---@param write function
---@param list eightway.Actor[]
---@param xs number[]
---@param ys number[]
local function write_all(world, write, list, xs, ys)
    local count = reserve(#check.list(list, "actors"))
    if #check.list(xs, "xs") ~= count or #check.list(ys, "ys") ~= count then
        check.fail("there are %d actors, but %d xs and %d ys", count, #xs, #ys)
    end
    for index = 1, count do
        ids[index - 1] = actors.id_in(world, list[index], "each of the actors")
        vectors[2 * index - 2], vectors[2 * index - 1] = check.xy(xs[index], ys[index])
    end
    succeed(write(world:_pointer(), ids, count, vectors, message))
end

---Puts each actor at its position. Like the next three, it changes all or none.
---@param list eightway.Actor[]
---@param xs number[]
---@param ys number[]
function World:teleport_all(list, xs, ys)
    write_all(self, C.ew_flat_world_write_positions, list, xs, ys)
    for index, actor in ipairs(list) do
        self._clock:forget_position(actor.index, xs[index], ys[index])
    end
end

---Drives each actor along its vector.
---@param list eightway.Actor[]
---@param xs number[]
---@param ys number[]
function World:drive_all(list, xs, ys)
    write_all(self, C.ew_flat_world_write_inputs, list, xs, ys)
end

---Sends each actor to its point.
---@param list eightway.Actor[]
---@param xs number[]
---@param ys number[]
function World:send_all(list, xs, ys)
    write_all(self, C.ew_flat_world_write_gotos, list, xs, ys)
end

---Pushes each actor, in px/s.
---@param list eightway.Actor[]
---@param xs number[]
---@param ys number[]
function World:push_all(list, xs, ys)
    write_all(self, C.ew_flat_world_write_pushes, list, xs, ys)
end

return World
