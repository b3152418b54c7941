-- The one table that stands for each actor of a world, by the library's number for it.
local here = (...):match("^(.*%.)")
local actors = require(here .. "actor") ---@module "eightway.actor"
local library = require(here .. "library") ---@module "eightway.library"

local C = library.C

---@class eightway.Roster
---@field private world eightway.World
---@field private present table<number, eightway.Actor>
---@field private absent table<number, eightway.Actor> those that the game still holds, which a snapshot may bring back
local Roster = {}
Roster.__index = Roster

---@param world eightway.World
---@return eightway.Roster
function Roster.new(world)
    return setmetatable({ world = world, present = {}, absent = setmetatable({}, { __mode = "v" }) }, Roster)
end

---Makes the table for a new actor.
---@param id number
---@return eightway.Actor
function Roster:add(id)
    -- After a rollback numbers are given out again, and the table of an actor that never was must not name this one.
    if self.absent[id] then
        self.absent[id]._id, self.absent[id] = 0, nil
    end
    local actor = { world = self.world, index = C.ew_flat_actor_index(id) + 1, _id = id }
    self.present[id] = setmetatable(actor, actors.Actor)
    return actor
end

---@param actor eightway.Actor
function Roster:remove(actor)
    self.present[actor._id], self.absent[actor._id] = nil, actor
end

---@param id number
---@return eightway.Actor?
function Roster:find(id)
    return self.present[id]
end

---The same, but it also finds a removed actor that the game still holds.
---@param id number
---@return eightway.Actor?
function Roster:find_even_removed(id)
    return self.present[id] or self.absent[id]
end

---Brings the roster into line with a world that has been restored.
---@param ids any the numbers by index, with 0 where there is no actor
---@param count integer
function Roster:restore(ids, count)
    for _, actor in pairs(self.present) do
        if not actor:exists() then
            self:remove(actor)
        end
    end
    for index = 0, count - 1 do
        local id = ids[index]
        if id ~= 0 and not self.present[id] then
            self.present[id], self.absent[id] = self.absent[id] or self:add(id), nil
        end
    end
end

return Roster
