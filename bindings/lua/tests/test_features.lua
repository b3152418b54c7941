local ew = require("eightway")
local lu = require("luaunit")
local support = require("support")

local tests = {}

local function two_floors(options)
    local rows = { "....#....", "....#...." }
    return ew.level { rows = rows, links = { { from = { 3, 0 }, to = { 5, 1 } } }, pixel_size = options.pixel_size }
end

local function run_and_list(world, ticks)
    local seen = {}
    for _ = 1, ticks do
        world:step()
        for _, event in world:events() do
            local detail = event.status or event.link or event.waypoint or event.column
            seen[#seen + 1] = detail and event.kind .. " " .. detail or event.kind:match("^touch.*")
        end
    end
    return seen
end

function tests.a_link_leads_to_another_floor_in_any_units_and_is_drawn_as_a_jump()
    local world = ew.world { level = two_floors { pixel_size = 1 / 16 } }
    local walker = world:add { at = { 0.5, 0.5 }, go_to = { 7.5, 1.5 } }
    for _ = 1, 400 do
        for _ = 1, world:advance(1 / 150) do
            world:step()
        end
        lu.assertNotEquals(math.floor(walker:draw_position()), 4)
    end
    support.assert_at(walker, 7.5, 1.5, 0.125)
    lu.assertEquals(walker:get().size, { 0.75, 0.75 })
end

function tests.a_route_stops_at_a_link_and_a_link_can_be_switched_off()
    local level = two_floors {}
    local nav = ew.nav(level)
    local route = nav:find { from = { 8, 8 }, goals = { { 136, 8 }, { 96, 16, 112, 32 } } }
    lu.assertEquals({ route.status, route.goal, route.link, route.link_exit }, { "found", 2, 1, { 88, 24 } })
    level:set_link_takes(1, false)
    lu.assertEquals(level:link(1), { from = { 3, 0 }, to = { 5, 1 }, time = 0, both_ways = false, takes = false })
    lu.assertEquals(nav:find({ from = { 8, 8 }, to = { 136, 8 } }).status, "no_path")
end

function tests.new_kinds_of_event_come_only_when_asked_for()
    for _, kinds in ipairs({ {}, { "link", "waypoint", "wall_began" } }) do
        local world = ew.world { level = two_floors {}, events = kinds }
        local guard = world:add { at = { 8, 8 }, patrol = { points = { { 120, 24 } }, ending = "stop" } }
        lu.assertEquals(run_and_list(world, 200), #kinds > 0 and { "link 1", "waypoint 1" } or {})
        guard:drive("W")
        lu.assertEquals(run_and_list(world, 60), #kinds > 0 and { "wall_began 4" } or {})
    end
end

function tests.a_touch_ends_when_one_is_removed()
    local world = ew.world { events = { "touch_began", "touch_ended" } }
    local plate = world:add { at = { 0, 0 }, width = 16, blocks = {} }
    world:add { at = { 4, 0 }, width = 12 }
    lu.assertEquals(run_and_list(world, 3), { "touch_began" })
    plate:remove()
    lu.assertEquals(run_and_list(world, 3), { "touch_ended" })
end

function tests.each_new_goal_reads_back_as_it_was_given()
    local world = support.room()
    local leader, actor = world:add { at = { 24, 24 } }, world:add { at = { 40, 24 } }
    for _, options in ipairs({
        { go_to = { any = { { 24, 40 }, { 168, 24 } } } },
        { go_to = { rect = { 96, 16, 128, 48 } } },
        { go_to = { beside = { 80, 16, 96, 64 } } },
        { patrol = { points = { { 24, 24 }, { 56, 24, 0.5, "NW" } }, ending = "reverse", first = "resume" } },
        { trail = { target = leader, gap = 20 } },
        { flock = { range = 50 } },
        { custom = { intent = "keep", point = { 40, 40 }, velocity = { 1, 0 }, nearest = 4, furthest = 9 } },
    }) do
        local key, goal = next(options)
        actor:set(options)
        lu.assertEquals(actor:get()[key], goal)
    end
end

function tests.a_stunned_actor_can_still_dash()
    local world = ew.world()
    local rogue = world:add { at = { 0, 0 }, go_to = { 500, 0 } }
    rogue:set_speed_scale(0)
    rogue:dash(0, 30, 0.1)
    lu.assertEquals({ rogue:action(), rogue:speed_scale() }, { "dash", 0 })
    support.run(world, 30)
    support.assert_at(rogue, 0, 30, 0.01)
    lu.assertErrorMsgContains("scale must be", rogue.set_speed_scale, rogue, -1)
end

function tests.casts_and_queries_find_actors_and_walls()
    local world = support.room()
    local archer, goblin = world:add { at = { 24, 24 }, width = 12 }, world:add { at = { 56, 24 }, width = 12 }
    local hit = world:cast { from = { 24, 24 }, to = { 200, 24 }, except = archer }
    lu.assertIs(hit.actor, goblin)
    lu.assertAlmostEquals(hit.point, { 50, 24 }, 0.01)
    lu.assertEquals(world:cast({ from = { 24, 24 }, to = { 200, 24 }, groups = {} }).cell, { 5, 1 })
    lu.assertNil(world:cast { from = { 24, 56 }, to = { 56, 56 } })
    lu.assertIs(world:query({ point = { 40, 24 }, radius = 30, direction = "E" })[1], goblin)
    lu.assertIs(world:query({ point = { 40, 24 }, radius = 30, direction = math.pi, spread = 0.2 })[1], archer)
    lu.assertEquals(#world:query { rect = { 28, 0, 52, 40 }, touching = true }, 2)
    lu.assertErrorMsgContains("either rect", world.query, world, { point = { 0, 0 } })
end

function tests.a_save_opens_on_a_patched_level_and_tells_who_is_in_a_wall()
    local world = ew.world { level = ew.level { rows = { "...." } } }
    world:add { at = { 8, 8 } }
    world:add { at = { 40, 8 } }
    local patched = ew.world { level = ew.level { rows = { "..#." } } }
    lu.assertError(patched.restore, patched, world:save())
    local in_walls, dropped = patched:restore_patched(world:save())
    lu.assertEquals({ #in_walls, in_walls[1].index, dropped }, { 1, 2, 0 })
end

return tests
