local ew = require("eightway")
local json = require("dkjson")
local lu = require("luaunit")

local tests = {}

local NAMES_NO_ACTOR = { ["goto"] = true, patrol = true, custom = true }
local GOALS = {
    "goto", "patrol", "wander", "chase", "escort", "keep_distance", "circle", "flee", "drift", "dodge", "mix",
    "trail", "flock", "custom",
}

-- Puts actors in place of their indices.
local function with_actors(value, actors)
    if type(value) == "number" then
        return actors[value + 1]
    end
    for key, part in pairs(value) do
        if key == "target" or key == "bullets" or type(key) == "number" then
            value[key] = with_actors(part, actors)
        end
    end
    return value
end

local function build(scene)
    local legend, terrains, actors, goals = {}, {}, {}, {}
    for _, rule in ipairs(scene.map.terrain) do
        legend[rule:sub(-1)] = { terrain = tonumber(rule:match("%d+")) }
    end
    for number, terrain in pairs(scene.terrains) do
        terrains[tonumber(number)] = terrain
    end
    local level = ew.level {
        rows = scene.map.rows, tile = scene.map.tile, legend = legend, shapes = scene.shapes, links = scene.links,
    }
    local world = ew.world { level = level, seed = scene.seed, terrains = terrains }
    for index, options in ipairs(scene.actors) do
        local script = {}
        for _, key in ipairs({ "keys", "pushes", "dashes", "speed_scales" }) do
            script[key], options[key] = options[key], nil
        end
        goals[index] = {}
        for _, key in ipairs(GOALS) do
            goals[index][key], options[key] = options[key], nil
        end
        actors[index] = world:add(options)
        actors[index].script, actors[index].pad = script, ew.pad()
    end
    for index, goal in ipairs(goals) do
        local key, value = next(goal)
        if key then
            actors[index]:set { [key] = NAMES_NO_ACTOR[key] and value or with_actors(value, actors) }
        end
    end
    return world, actors
end

local function follow_script(actor, tick)
    if actor.script.keys then
        local held = ""
        for _, entry in ipairs(actor.script.keys) do
            held = entry[1] <= tick and entry[2] or held
        end
        actor:drive(actor.pad:read(held:find("left"), held:find("right"), held:find("up"), held:find("down")))
    end
    for key, method in pairs({ speed_scales = "set_speed_scale", pushes = "push", dashes = "dash" }) do
        for _, entry in ipairs(actor.script[key] or {}) do
            if entry[1] == tick then
                actor[method](actor, unpack(entry, 2))
            end
        end
    end
end

function tests.the_shared_scene_gets_the_commands_hash()
    local file = assert(io.open(assert(os.getenv("EIGHTWAY_SCENE"))))
    local scene = assert(json.decode(file:read("*a")))
    file:close()
    local world, actors = build(scene)
    for tick = 0, scene.ticks - 1 do
        for _, change in ipairs(scene.changes) do
            if change.tick == tick and change.cell then
                world.level:set_tile(change.cell[1], change.cell[2], { wall = change.wall })
            elseif change.tick == tick and change.link then
                world.level:set_link_takes(change.link + 1, change.takes)
            elseif change.tick == tick then
                world.level:set_shape_wall(change.shape + 1, change.wall)
            end
        end
        for _, actor in world:actors() do
            follow_script(actor, tick)
        end
        for _, order in ipairs(scene.group_orders) do
            if order.tick == tick then
                local x, y = unpack(order["goto"])
                local shape = { formation = order.formation, spacing = order.spacing }
                world:order_group(with_actors(order.actors, actors), x, y, shape)
            end
        end
        world:step()
    end
    lu.assertEquals(world:hash(), os.getenv("EIGHTWAY_HASH"))
end

return tests
