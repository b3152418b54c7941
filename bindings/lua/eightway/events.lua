-- Asking a world for events, and reading those of its last step.
local here = (...):match("^(.*%.)")
local bit = require("bit")
local ffi = require("ffi")
local check = require(here .. "check") ---@module "eightway.check"
local flat = require(here .. "flat") ---@module "eightway.flat"
local library = require(here .. "library") ---@module "eightway.library"
local records = require(here .. "records") ---@module "eightway.records"

local C = library.C

---Something that happened in the last step. The world uses the table again, so copy what you keep.
---@class eightway.Event
---@field kind eightway.EventKind "contact" and "wall" come on each step that they last, and a pair has one event
---@field actor eightway.Actor in "touch_ended" it may be removed, and then nil unless the game still holds it
---@field other? eightway.Actor in a contact or a touch; likewise
---@field normal_x number of length 1, from the wall or the other towards the actor
---@field normal_y number
---@field status? eightway.Status
---@field terrain? integer
---@field link? integer from 1
---@field waypoint? integer from 1
---@field wall? eightway.HitKind of "wall_began"
---@field column? integer if that wall is a cell
---@field row? integer
---@field shape? integer if it is a shape

---@class eightway.EventList
---@field kinds integer the bits of those that the game reads
---@field values any
---@field capacity integer
---@field count integer
---@field [integer] eightway.Event

local events = {}

local EVENT_KIND, EVENT, NAMES = flat.enums.event_kind, flat.records.event, records.names
local FIELDS = EVENT.fields
local ALWAYS = 2 ^ EVENT_KIND.arrived + 2 ^ EVENT_KIND.contact + 2 ^ EVENT_KIND.wall
local TOUCHES = 2 ^ EVENT_KIND.touch_began + 2 ^ EVENT_KIND.touch_ended
local LINKS = 2 ^ EVENT_KIND.link

---@return eightway.EventList
function events.new_list()
    return { kinds = ALWAYS, capacity = 0, count = 0 }
end

---@param world eightway.World
---@return boolean
local function has_links(world)
    return world.level ~= nil and world.level.link_count > 0
end

---Passes on what the game asks for. The events of links are also needed for drawing.
---@param world eightway.World
function events.renew(world)
    local kinds = bit.bor(world._events.kinds, has_links(world) and LINKS or 0)
    library.succeed(C.ew_flat_world_set_events(world:_pointer(), kinds, library.message))
end

---Sets the kinds of event that the world gives from the next step on, besides "arrived", "contact" and "wall".
---@param world eightway.World
---@param names eightway.EventKind[]
function events.ask(world, names)
    local kinds = ALWAYS
    for _, name in ipairs(check.list(names, "events")) do
        kinds = bit.bor(kinds, 2 ^ records.enum_value("event_kind", name, "a kind of event"))
    end
    world._events.kinds = bit.bor(kinds, bit.band(kinds, TOUCHES) ~= 0 and 2 ^ EVENT_KIND.touches_full or 0)
    events.renew(world)
end

---@param world eightway.World
---@param kinds integer
---@return eightway.EventList
local function read(world, kinds)
    local list = world._events
    list.count = C.ew_flat_world_events(world:_pointer(), kinds, list.values, EVENT.size, list.capacity)
    if list.count > list.capacity then
        list.values, list.capacity = ffi.new("double[?]", 2 * list.count * EVENT.size), 2 * list.count
        return read(world, kinds)
    end
    return list
end

---An actor that has come out of a link is not drawn sliding there.
---@param world eightway.World
function events.end_jumps(world)
    local list = has_links(world) and read(world, LINKS)
    for index = 0, list and list.count - 1 or -1 do
        local actor = assert(world._roster:find(world._events.values[index * EVENT.size + FIELDS.actor.slot]))
        world._clock:forget_position(actor.index, actor:position())
    end
end

---@param event eightway.Event
---@param values any
---@param first integer
local function read_details(event, values, first)
    local kind, number = values[first + FIELDS.kind.slot], values[first + FIELDS.number.slot]
    event.kind = NAMES.event_kind[kind]
    event.normal_x, event.normal_y = values[first + FIELDS.normal.slot], values[first + FIELDS.normal.slot + 1]
    event.status = kind == EVENT_KIND.status and NAMES.status[number] or nil
    event.terrain = kind == EVENT_KIND.terrain and number or nil
    event.link = kind == EVENT_KIND.link and number + 1 or nil
    event.waypoint = kind == EVENT_KIND.waypoint and number + 1 or nil
    event.wall = kind == EVENT_KIND.wall_began and NAMES.hit_kind[values[first + FIELDS.wall.slot]] or nil
    event.column = event.wall == "cell" and values[first + FIELDS.cell.slot] or nil
    event.row = event.wall == "cell" and values[first + FIELDS.cell.slot + 1] or nil
    event.shape = event.wall == "shape" and number + 1 or nil
end

---@param world eightway.World
---@param index integer
---@return integer? index, eightway.Event? event
local function next_event(world, index)
    local list, roster = world._events, world._roster
    for later = index + 1, list.count do
        local values, first = list.values, (later - 1) * EVENT.size
        local id, other_id = values[first + FIELDS.actor.slot], values[first + FIELDS.other.slot]
        local is_present = (id == 0 or roster:find(id)) and (other_id == 0 or roster:find(other_id))
        if is_present or values[first + FIELDS.kind.slot] == EVENT_KIND.touch_ended then
            local event = list[later] or {} ---@type any
            list[later] = event
            event.actor, event.other = roster:find_even_removed(id), roster:find_even_removed(other_id)
            read_details(event, values, first)
            return later, event
        end
    end
end

---`for _, event in world:events() do`, after each step. The events of an actor that is removed on the way are left out,
---but for the end of a touch.
---@param world eightway.World
---@return fun(world: eightway.World, index: integer): integer, eightway.Event
---@return eightway.World
---@return integer
function events.iterate(world)
    read(world, world._events.kinds)
    return next_event, world, 0
end

return events
