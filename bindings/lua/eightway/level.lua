-- Levels: walls and terrain, with casts.
local here = (...):match("^(.*%.)")
local ffi = require("ffi")
local check = require(here .. "check") ---@module "eightway.check"
local grids = require(here .. "grids") ---@module "eightway.grids"
local handle = require(here .. "handle") ---@module "eightway.handle"
local library = require(here .. "library") ---@module "eightway.library"
local records = require(here .. "records") ---@module "eightway.records"
local walls = require(here .. "walls") ---@module "eightway.walls"

local C, message, succeed = library.C, library.message, library.succeed

---A tile grid and shapes. Columns and rows count from 0, as in Tiled, and shapes and links from 1.
---All outside is wall. Its measurements are fields, which are only for reading.
---@class eightway.Level: eightway.LevelInfoFields
---@field _handle? eightway.Handle
local Level = {}
Level.__index = Level

local pointer = handle.pointer_reader(Level, "level")
local levels = { pointer = pointer }

---@class eightway.LevelOptions
---@field rows? (string|integer[])[] text with `#` for wall and `.` for floor, or numbers with 0 for floor
---@field legend? table<string|integer, eightway.Tile> what other characters or numbers mean
---@field tile? number|eightway.Point the size of a cell in px; 16
---@field first_cell? eightway.Point the column and row of the top left cell; {0, 0}
---@field bounds? number[] in place of `rows`: `{left, top, right, bottom}`, walls round an empty field
---@field shapes? eightway.Shape[]
---@field links? eightway.Link[]
---@field pixel_size? number the length of a pixel in the game's units, which then stand for px everywhere; 1

local LEVEL_KEYS = check.key_set("rows legend tile first_cell bounds shapes links pixel_size")
local link_record = records.new("link")
local tile_record, shape_record, hit_record = records.new("tile"), records.new("shape"), records.new("hit")

---@param items table[]
---@param size integer
---@param encode fun(item: any): eightway.Record
---@return ffi.cdata*
local function encode_list(items, size, encode)
    local list = ffi.new("double[?]", #items * size)
    for index = 1, #items do
        encode(items[index]):store(list, index - 1)
    end
    return list
end

local function destroy(level)
    C.ew_flat_level_destroy(level)
end

---@param made ffi.cdata*
---@return eightway.Level
local function own(made)
    local level = setmetatable({ _handle = handle.new(made, destroy, {}) }, Level)
    local info = records.new("level_info")
    C.ew_flat_level_get_info(pointer(level), info.values, info.size)
    return info:read(level)
end

---@param grid eightway.Grid?
---@param options eightway.LevelOptions
---@return eightway.Level
function levels.from_grid(grid, options)
    local def, tile = records.new("level_def"), options.tile
    tile = tile or def:xy("tile_size") * check.number(options.pixel_size or 1, "pixel_size")
    def:fill({
        pixel_size = options.pixel_size,
        tile_size = type(tile) == "number" and { tile, tile } or tile,
        first_cell = options.first_cell,
        bounds = options.bounds,
        columns = grid and grid.columns,
        rows = grid and grid.rows,
        tile_bytes = 2,
    })
    local palette, shapes = grid and grid.palette or {}, check.list(options.shapes or {}, "shapes")
    local made = ffi.new("ew_flat_level *[1]")
    succeed(C.ew_flat_level_create(def.values, def.size,
        grid and ffi.cast("uint8_t *", grid.cells), grid and 2 * grid.columns * grid.rows or 0,
        encode_list(palette, tile_record.size, walls.encode_tile), tile_record.size, #palette,
        encode_list(shapes, shape_record.size, walls.encode_shape), shape_record.size, #shapes, made, message))
    local level = own(made[0])
    if not options.links then
        return level
    end
    local linked = level:copy({ links = options.links })
    level:release()
    return linked
end

---@param options eightway.LevelOptions
---@return eightway.Level
function levels.new(options)
    if type(options) == "table" and rawget(options, "tilesets") then
        check.fail("this is a Tiled map: pass it to eightway.tiled")
    end
    check.options(options, "a level", LEVEL_KEYS)
    if options.rows and options.bounds then
        check.fail("a level has either rows or bounds")
    end
    local grid = options.rows and grids.from_rows(options.rows, check.table(options.legend or {}, "legend"))
    return levels.from_grid(grid, options)
end

local COPY_KEYS = check.key_set("shapes links pixel_size")

---A level like this one as it is now, with more shapes and links, as to give a Tiled map its stairs. With another
---`pixel_size`, its lengths are scaled to suit.
---@param options? {shapes: eightway.Shape[]?, links: eightway.Link[]?, pixel_size: number?}
---@return eightway.Level
function Level:copy(options)
    options = check.options(options or {}, "a copy", COPY_KEYS)
    local shapes, links = check.list(options.shapes or {}, "shapes"), check.list(options.links or {}, "links")
    local made = ffi.new("ew_flat_level *[1]")
    succeed(C.ew_flat_level_copy(pointer(self),
        encode_list(shapes, shape_record.size, walls.encode_shape), shape_record.size, #shapes,
        encode_list(links, link_record.size, walls.encode_link), link_record.size, #links,
        check.number(options.pixel_size or self.pixel_size, "pixel_size"), made, message))
    return own(made[0])
end

---Frees the level now, or when the last world and nav that use it are freed. The garbage collector also does.
function Level:release()
    handle.release(self)
end

local integers, floats = ffi.new("int32_t[2]"), ffi.new("float[2]")

---@param column any
---@param row any
---@return integer column, integer row
local function check_cell(column, row)
    return check.integer(column, "column"), check.integer(row, "row")
end

---The cell that holds a point, which may be outside the grid.
---@param x number
---@param y number
---@return integer column, integer row
function Level:cell_at(x, y)
    x, y = check.xy(x, y)
    succeed(C.ew_flat_level_cell_at(pointer(self), x, y, integers, message))
    return integers[0], integers[1]
end

---@param column integer
---@param row integer
---@return number x, number y
function Level:cell_centre(column, row)
    column, row = check_cell(column, row)
    C.ew_flat_level_cell_centre(pointer(self), column, row, floats)
    return floats[0], floats[1]
end

---A cell outside the grid is wall to everyone.
---@param column integer
---@param row integer
---@return eightway.Tile
function Level:tile(column, row)
    column, row = check_cell(column, row)
    C.ew_flat_level_get_tile(pointer(self), column, row, tile_record.values, tile_record.size)
    return walls.decode_tile(tile_record)
end

---Replaces all that a cell holds, as for a door. Bodies and routes see it at once.
---@param column integer
---@param row integer
---@param tile eightway.Tile
function Level:set_tile(column, row, tile)
    column, row = check_cell(column, row)
    local record = walls.encode_tile(tile)
    succeed(C.ew_flat_level_set_tile(pointer(self), column, row, record.values, record.size, message))
end

---The terrain number under a point; 0 outside the grid.
---@param x number
---@param y number
---@return integer
function Level:terrain_at(x, y)
    return C.ew_flat_level_terrain_at(pointer(self), check.xy(x, y))
end

---@param index integer from 1 to `shape_count`
---@return eightway.Shape
function Level:shape(index)
    check.integer(index, "a shape's index", 1, self.shape_count)
    succeed(C.ew_flat_level_get_shape(pointer(self), index - 1, shape_record.values, shape_record.size, message))
    return walls.decode_shape(shape_record)
end

---Changes whom a shape stops.
---@param index integer from 1 to `shape_count`
---@param wall eightway.Wall
function Level:set_shape_wall(index, wall)
    check.integer(index, "a shape's index", 1, self.shape_count)
    succeed(C.ew_flat_level_set_shape_mask(pointer(self), index - 1, walls.mask(wall, false), message))
end

---@param index integer from 1 to `link_count`
---@return eightway.Link
function Level:link(index)
    check.integer(index, "a link's index", 1, self.link_count)
    succeed(C.ew_flat_level_get_link(pointer(self), index - 1, link_record.values, link_record.size, message))
    return walls.decode_link(link_record)
end

---Switches a link on or off, or changes whom it takes.
---@param index integer from 1 to `link_count`
---@param takes eightway.Wall
function Level:set_link_takes(index, takes)
    check.integer(index, "a link's index", 1, self.link_count)
    succeed(C.ew_flat_level_set_link_mask(pointer(self), index - 1, walls.link_mask(takes), message))
end

---@return eightway.HitFields?
local function read_hit()
    local kind = hit_record:get("kind")
    if kind == "none" then
        return nil
    end
    local hit = hit_record:read({})
    hit.cell = kind == "cell" and hit.cell or nil
    hit.shape = kind == "shape" and hit.shape + 1 or nil
    return hit
end

---Where a ray first meets a wall, or nil if the way is clear.
---@param from_x number
---@param from_y number
---@param to_x number
---@param to_y number
---@param mask? integer[] the kinds of wall that stop it; all
---@return eightway.HitFields?
function Level:cast_ray(from_x, from_y, to_x, to_y, mask)
    from_x, from_y = check.xy(from_x, from_y)
    to_x, to_y = check.xy(to_x, to_y)
    succeed(C.ew_flat_level_cast_ray(pointer(self), from_x, from_y, to_x, to_y, records.bits(mask, 8, "mask"),
        hit_record.values, hit_record.size, message))
    return read_hit()
end

---Where a moving box first meets a wall, or nil if the way is clear. Grazing a wall is no hit.
---@param from_x number
---@param from_y number
---@param to_x number
---@param to_y number
---@param width number
---@param height number
---@param mask? integer[] the kinds of wall that stop it; all
---@return eightway.HitFields?
function Level:cast_box(from_x, from_y, to_x, to_y, width, height, mask)
    from_x, from_y = check.xy(from_x, from_y)
    to_x, to_y = check.xy(to_x, to_y)
    succeed(C.ew_flat_level_cast_box(pointer(self), from_x, from_y, to_x, to_y, check.number(width, "width"),
        check.number(height, "height"), records.bits(mask, 8, "mask"), hit_record.values, hit_record.size, message))
    return read_hit()
end

---Whether a box with this centre is partly inside a wall.
---@param x number
---@param y number
---@param width number
---@param height number
---@param mask? integer[] the kinds of wall that count; all
---@return boolean
function Level:overlaps(x, y, width, height, mask)
    x, y = check.xy(x, y)
    succeed(C.ew_flat_level_overlaps(pointer(self), x, y, check.number(width, "width"), check.number(height, "height"),
        records.bits(mask, 8, "mask"), integers, message))
    return integers[0] ~= 0
end

return levels
