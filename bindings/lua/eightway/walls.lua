-- Tiles, shapes and links, written as in a scene, to and from their records.
local here = (...):match("^(.*%.)")
local bit = require("bit")
local check = require(here .. "check") ---@module "eightway.check"
local flat = require(here .. "flat") ---@module "eightway.flat"
local records = require(here .. "records") ---@module "eightway.records"

local walls = {}

---True, false, or a list of the kinds of wall that it is, from 0 to 7. Kind 0 is ordinary wall.
---@alias eightway.Wall boolean|integer[]

---What a cell holds.
---@class eightway.Tile
---@field wall? eightway.Wall by default, true if it has `edges`
---@field terrain? integer from 0 to 15
---@field edges? eightway.Edge[] only these edges are wall, and only to a body coming in

---@class eightway.Shape
---@field rect? number[] `{left, top, right, bottom}`
---@field points? eightway.Point[] in place of `rect`: 3 to 8 corners of a convex shape, or the 2 ends of a fence
---@field wall? eightway.Wall by default true
---@field one_way? boolean a fence stops only bodies on its left, looking from its first point to its second

local TILE_KEYS, SHAPE_KEYS = check.key_set("wall terrain edges"), check.key_set("rect points wall one_way")
local EDGES = { "left", "top", "right", "bottom" }
local tile_record, shape_record = records.new("tile"), records.new("shape")

---@param wall eightway.Wall?
---@param by_default boolean
---@return integer
function walls.mask(wall, by_default)
    if wall == nil or type(wall) == "boolean" then
        return (wall or wall == nil and by_default) and flat.enums.mask.wall or 0
    end
    return records.bits(wall, 8, "wall")
end

---@param record eightway.Record
---@return eightway.Wall
local function decode_wall(record)
    local mask = record:number("mask")
    return mask ~= 0 and (mask == flat.enums.mask.wall or record:get("mask"))
end

---The tile's record, which lasts until the next call.
---@param tile eightway.Tile
---@return eightway.Record
function walls.encode_tile(tile)
    check.options(tile, "a tile", TILE_KEYS)
    local edges = 0
    if tile.edges then
        for _, edge in ipairs(check.list(tile.edges, "edges")) do
            edges = bit.bor(edges, records.enum_value("edge", edge, "an edge"))
        end
    end
    tile_record:set_number("mask", walls.mask(tile.wall, edges ~= 0))
    tile_record:set_number("terrain", tile.terrain or 0)
    tile_record:set_number("edges", edges)
    return tile_record
end

---@param record eightway.Record
---@return eightway.Tile
function walls.decode_tile(record)
    local tile = { wall = decode_wall(record), terrain = record:number("terrain") }
    for _, edge in ipairs(EDGES) do
        if bit.band(record:number("edges"), flat.enums.edge[edge]) ~= 0 then
            tile.edges = tile.edges or {}
            table.insert(tile.edges, edge)
        end
    end
    return tile
end

---@param shape eightway.Shape
---@return eightway.Point[]
local function corners_of(shape)
    if (shape.rect == nil) == (shape.points == nil) then
        check.fail("a shape needs either rect or points")
    elseif shape.rect then
        local left, top, right, bottom = unpack(check.list(shape.rect, "rect"))
        if type(bottom) ~= "number" or right < left or bottom < top then
            check.fail("rect must be {left, top, right, bottom}, and not a position and a size")
        end
        return { { left, top }, { right, top }, { right, bottom }, { left, bottom } }
    end
    return check.list(shape.points, "points")
end

---The shape's record, which lasts until the next call.
---@param shape eightway.Shape
---@return eightway.Record
function walls.encode_shape(shape)
    local corners = corners_of(check.options(shape, "a shape", SHAPE_KEYS))
    shape_record:reset()
    check.integer(#corners, "a shape's count of points", 2, flat.MAX_SHAPE_POINTS)
    shape_record:set_number("point_count", #corners)
    for index, corner in ipairs(corners) do
        shape_record:set("points", corner, index - 1)
    end
    shape_record:set_number("mask", walls.mask(shape.wall, true))
    shape_record:set("one_way", shape.one_way or false)
    return shape_record
end

---@param record eightway.Record
---@return eightway.Shape
function walls.decode_shape(record)
    local shape = { points = {}, wall = decode_wall(record), one_way = record:get("one_way") }
    for index = 1, record:number("point_count") do
        shape.points[index] = record:get("points", index - 1)
    end
    return shape
end

---Stairs, a door or a teleporter.
---@class eightway.Link
---@field from eightway.Point the column and row of the cell that takes a body whose centre enters it
---@field to eightway.Point that of the cell in whose middle it is set down
---@field time? number s for which it stands first; 0
---@field both_ways? boolean
---@field takes? eightway.Wall true, the default; false; or the kinds of wall of which an actor's mask must have one

local LINK_KEYS, link_record = check.key_set("from to time both_ways takes"), records.new("link")

---@param takes eightway.Wall?
---@return integer
function walls.link_mask(takes)
    return takes == false and 0 or records.bits(takes ~= true and takes or nil, 8, "takes")
end

---The link's record, which lasts until the next call.
---@param link eightway.Link
---@return eightway.Record
function walls.encode_link(link)
    check.options(link, "a link", LINK_KEYS)
    check.point(link.from, "from")
    check.point(link.to, "to")
    link_record:reset():fill(link)
    link_record:set_number("mask", walls.link_mask(link.takes))
    return link_record
end

---@param record eightway.Record
---@return eightway.Link
function walls.decode_link(record)
    local link, mask = record:read({}, LINK_KEYS), record:number("mask")
    link.takes = mask ~= 0 and (mask == flat.enums.mask.all or record:get("mask"))
    return link
end

return walls
