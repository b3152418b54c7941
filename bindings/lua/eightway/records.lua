-- The flat surface's records, which are arrays of doubles, to and from tables with the scene format's names.
local here = (...):match("^(.*%.)")
local bit = require("bit")
local ffi = require("ffi")
local check = require(here .. "check") ---@module "eightway.check"
local flat = require(here .. "flat") ---@module "eightway.flat"
local library = require(here .. "library") ---@module "eightway.library"

local records = {}

local WIDTHS = { vec2 = 2, cell = 2, rect = 4 }

---By enum, the name of each value.
---@type table<string, table<integer, any>>
records.names = {}
for enum, members in pairs(flat.enums) do
    records.names[enum] = {}
    for name, value in pairs(members) do
        records.names[enum][value] = name
    end
end

---@param enum string
---@param member any
---@param name string
---@return integer
function records.enum_value(enum, member, name)
    return flat.enums[enum][member] or check.refuse(member, name, "one of " .. check.keys_of(flat.enums[enum]))
end

---The bits of a list of numbers under `count`. With no list, all of them.
---@param list integer[]?
---@param count integer
---@param name string
---@return integer
function records.bits(list, count, name)
    if list == nil then
        return 2 ^ count - 1
    end
    local bits = 0
    for _, number in ipairs(check.list(list, name)) do
        bits = bit.bor(bits, bit.lshift(1, check.integer(number, name, 0, count - 1)))
    end
    return bits % 2 ^ 32
end

---@param bits integer
---@return integer[]
local function list_bits(bits)
    local list = {}
    for number = 0, 31 do
        if math.floor(bits / 2 ^ number) % 2 == 1 then
            list[#list + 1] = number
        end
    end
    return list
end

---@class eightway.Field
---@field slot integer
---@field type string
---@field auto? boolean
---@field count? integer
---@field bits? integer

---@class eightway.Record
---@field values any
---@field size integer
---@field fields table<string, eightway.Field>
---@field private defaults ffi.cdata*
local Record = {}
Record.__index = Record

---A record that holds its defaults.
---@param name string
---@return eightway.Record
function records.new(name)
    local layout = flat.records[name]
    local defaults = ffi.new("double[?]", layout.size)
    library.succeed(library.C.ew_flat_defaults(layout.id, defaults, layout.size, library.message))
    local record = { values = ffi.new("double[?]", layout.size), size = layout.size, fields = layout.fields }
    record.defaults = defaults
    return setmetatable(record, Record):reset()
end

---@return eightway.Record
function Record:reset()
    ffi.copy(self.values, self.defaults, 8 * self.size)
    return self
end

---Copies the record to its place, from 0, in a list of them.
---@param list any
---@param index integer
function Record:store(list, index)
    ffi.copy(list + index * self.size, self.values, 8 * self.size)
end

---The reverse of `store`.
---@param list any
---@param index integer
function Record:load(list, index)
    ffi.copy(self.values, list + index * self.size, 8 * self.size)
end

---@param field eightway.Field
---@param value any
---@param name string
---@return number
local function encode(field, value, name)
    if field.auto and value == "auto" then
        return flat.AUTO
    elseif field.bits then
        return records.bits(value, field.bits, name)
    elseif field.type == "bool" then
        if type(value) ~= "boolean" then
            check.refuse(value, name, "true or false")
        end
        return value and 1 or 0
    elseif flat.enums[field.type] then
        return records.enum_value(field.type, value, name)
    end
    return check.number(value, name)
end

---Sets a field or, with an `index` from 0, one item of a field that is an array.
---@param name string
---@param value any
---@param index? integer
function Record:set(name, value, index)
    local field, values = self.fields[name], self.values
    if field.count and not index then
        for key, item in pairs(check.table(value, name)) do
            self:set(name, item, check.integer(key, "a key of " .. name, 0, field.count - 1))
        end
        return
    end
    local slot = field.slot + (index or 0) * (WIDTHS[field.type] or 1)
    if field.type == "rect" then
        for side = 1, 4 do
            values[slot + side - 1] = check.number(check.list(value, name)[side], "each side of " .. name)
        end
    elseif WIDTHS[field.type] then
        values[slot], values[slot + 1] = check.point(value, name)
    else
        values[slot] = encode(field, value, name)
    end
end

---Sets the fields that the options name, and tells whether there were any. Other keys are the caller's to check.
---@param options table
---@param except? string a key that the caller sees to
---@return boolean
function Record:fill(options, except)
    local any = false
    for name, value in pairs(options) do
        if self.fields[name] and name ~= except then
            self:set(name, value)
            any = true
        end
    end
    return any
end

---@param name string
---@param x number
---@param y number
function Record:set_xy(name, x, y)
    local slot = self.fields[name].slot
    self.values[slot], self.values[slot + 1] = check.xy(x, y)
end

---@param name string
---@return number x, number y
function Record:xy(name)
    local slot = self.fields[name].slot
    return self.values[slot], self.values[slot + 1]
end

---@param name string
---@param number number as the library takes it
function Record:set_number(name, number)
    self.values[self.fields[name].slot] = check.number(number, name)
end

---@param name string
---@return any number as the library gives it
function Record:number(name)
    return self.values[self.fields[name].slot]
end

---A field or one item of it, as `set` takes it. One that is left to the library is nil.
---@param name string
---@param index? integer
---@return any
function Record:get(name, index)
    local field, values = self.fields[name], self.values
    local slot = field.slot + (index or 0) * (WIDTHS[field.type] or 1)
    local value = values[slot]
    if field.type == "rect" then
        return { value, values[slot + 1], values[slot + 2], values[slot + 3] }
    elseif WIDTHS[field.type] then
        return { value, values[slot + 1] }
    elseif field.auto and value == flat.AUTO then
        return nil
    elseif field.bits then
        return list_bits(value)
    elseif field.type == "bool" then
        return value ~= 0
    end
    return records.names[field.type] and records.names[field.type][value] or value
end

---Writes the fields that are not arrays, or those of them that `only` has, into a table.
---@param into table
---@param only? table<string, any>
---@return any
function Record:read(into, only)
    for name, field in pairs(self.fields) do
        if not field.count and (not only or only[name]) then
            into[name] = self:get(name)
        end
    end
    return into
end

return records
