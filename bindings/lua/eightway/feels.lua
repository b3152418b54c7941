-- Feels, written as in a scene: the name of a preset, or a table.
local here = (...):match("^(.*%.)")
local ffi = require("ffi")
local check = require(here .. "check") ---@module "eightway.check"
local flat = require(here .. "flat") ---@module "eightway.flat"
local library = require(here .. "library") ---@module "eightway.library"
local records = require(here .. "records") ---@module "eightway.records"

local C, message, succeed = library.C, library.message, library.succeed

local feels = {}

---What one terrain does to a feel.
---@class eightway.Terrain
---@field speed_scale? number times the feel's own speed
---@field start_time? number s; by default the feel's own
---@field stop_time? number s; by default this terrain's start time, or the feel's own
---@field belt? eightway.Point px/s at which the ground carries a body
---@field cost? number to a route, where plain ground is 1; by default 1 over the speed scale

---@class eightway.FeelOptions: eightway.FeelFields
---@field preset? eightway.Preset to start from; by default "instant"
---@field terrains? table<integer, eightway.Terrain> by terrain number, in place of the world's

---@alias eightway.Feel eightway.Preset|eightway.FeelOptions

local record = records.new("feel")

-- The record has an array for each key of a terrain.
local FEEL_KEYS, TERRAIN_FIELDS = check.key_set("preset terrains"), {}
for name in pairs(record.fields) do
    local key = name:match("^terrain_(.*)")
    if key then
        TERRAIN_FIELDS[key] = name
    else
        FEEL_KEYS[name] = true
    end
end

---@param terrains table<integer, eightway.Terrain>
local function set_terrains(terrains)
    for number, terrain in pairs(check.table(terrains, "terrains")) do
        check.integer(number, "a terrain's number", 0, flat.MAX_TERRAINS - 1)
        for key, value in pairs(check.options(terrain, "a terrain", TERRAIN_FIELDS)) do
            record:set(TERRAIN_FIELDS[key], value, number)
        end
    end
end

---The feel's record, which lasts until the next call.
---@param feel eightway.Feel
---@param terrains? table<integer, eightway.Terrain> the world's
---@param pixel_size? number likewise
---@return eightway.Record
function feels.encode(feel, terrains, pixel_size)
    local options = type(feel) ~= "string" and check.options(feel, "a feel", FEEL_KEYS) or nil
    local preset = options and options.preset or not options and feel
    record:reset()
    if preset then
        local number = records.enum_value("preset", preset, "a feel's preset")
        succeed(C.ew_flat_feel_preset(number, record.values, record.size, message))
    end
    record:set("speed", record:number("speed") * (pixel_size or 1))
    if options then
        if (options.accel or options.friction) and (options.speed or options.start_time or preset) then
            check.fail("a feel has either accel and friction, or speed, start_time and preset")
        end
        record:fill(options)
        terrains = options.terrains or terrains
    end
    if terrains then
        set_terrains(terrains)
    end
    return record
end

---@param from eightway.Record
---@return eightway.FeelOptions
function feels.decode(from)
    local feel = from:read({ terrains = {} })
    if feel.accel then
        feel.speed, feel.start_time = nil, nil
    end
    for number = 0, flat.MAX_TERRAINS - 1 do
        feel.terrains[number] = {}
        for key, name in pairs(TERRAIN_FIELDS) do
            feel.terrains[number][key] = from:get(name, number)
        end
    end
    return feel
end

local top_speed = ffi.new("float[1]")

---Checks a feel, and gives its top speed on plain ground in px/s.
---@param feel eightway.Feel
---@param rate? number ticks per second; 60
---@return number
function feels.top_speed(feel, rate)
    feels.encode(feel)
    succeed(C.ew_flat_feel_check(record.values, record.size, check.number(rate or 60, "rate"), top_speed, message))
    return top_speed[0]
end

return feels
