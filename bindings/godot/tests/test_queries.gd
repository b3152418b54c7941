extends "suite.gd"


func test_a_cast_meets_the_first_actor_or_wall() -> void:
	add_layer(["......#", "......#"]).position = Vector2(0, 160)
	var archer := add_actor(Vector2(8, 168), 6)
	var prey := add_actor(Vector2(60, 168), 6)
	var far := Vector2(200, 168)
	var hit := world.cast(archer.position, far, 2, archer.get_id())
	check_equal([hit.actor, hit.id, hit.normal], [prey, prey.get_id(), Vector2.LEFT])
	var point: Vector2 = hit.point
	check_near(point, Vector2(54, 168))
	hit = world.cast(archer.position, far, 0, 0, 2)
	check_equal([hit.has("actor"), hit.cell], [false, Vector2i(6, 0)])
	check_equal(world.cast(Vector2(8, 184), Vector2(80, 184)), {})
	check_equal(world.cast(archer.position, far, -1), {})
	check_message("radius")


func test_regions_find_centres_or_whatever_touches() -> void:
	var guard := add_actor(Vector2.ZERO, 6).get_id()
	var below := add_actor(Vector2(0, 30), 6).get_id()
	var right := add_actor(Vector2(30, 0), 6).get_id()
	check_equal(world.find_in_rect(Rect2(10, -10, 40, 20)), PackedInt64Array([right]))
	check_equal(world.find_in_circle(Vector2.ZERO, 26), PackedInt64Array([guard]))
	check_equal(world.find_in_circle(Vector2.ZERO, 26, 1, true, guard), PackedInt64Array([below, right]))
	check_equal(world.find_in_cone(Vector2.ZERO, Vector2(0, 40), PI / 4, 1, false, guard), PackedInt64Array([below]))
	check_equal(world.find_in_cone(Vector2.ZERO, Vector2(-40, 0), PI).size(), 3)
	check_equal(world.find_in_cone(Vector2.ZERO, Vector2.RIGHT, 45).size(), 0)
	check_message("radians")


func test_a_route_goes_to_the_nearest_goal_and_may_be_straightened() -> void:
	add_layer(["........", "..#.....", "..#.....", "..#.....", "........"])
	var route := world.find_route_to_nearest(Vector2(24, 40), [Vector2(56, 40), Rect2(0, 0, 16, 16)])
	check_equal([route.goal, route.status, route.has("link")], [1, EightwayWorld.ROUTE_FOUND, false])
	check_equal(world.find_route_to_nearest(Vector2(24, 40), [3]), {})
	check_message("goals[0]")
	var options := EightwayRouteOptions.new()
	options.ways = EightwayFeel.WAYS_ANY
	check_equal(world.find_route(Vector2(56, 8), Vector2(120, 40), options).turns, 1)
	options.straighten = true
	check_equal(world.find_route(Vector2(56, 8), Vector2(120, 40), options).turns, 0)
	check_equal(add_actor(Vector2(8, 8)).get_route_options().speed, 120.0)


func test_a_saved_game_opens_on_a_patched_map() -> void:
	add_layer(["....", "...."])
	add_actor(Vector2(40, 8)).name = "Hero"
	world.set_cell(Vector2i(0, 1), 1)
	var snapshot := world.save_snapshot()
	world.free()
	world = EightwayWorld.new()
	add_child(world)
	add_layer(["..#..", "m...."])
	var hero := add_actor(Vector2(8, 8))
	hero.name = "Hero"
	check_equal(world.restore_snapshot(snapshot), ERR_INVALID_DATA)
	check_message("level")
	check_equal(world.restore_patched_snapshot(snapshot), {"error": OK, "dropped": 1})
	check_equal([hero.position, world.find_in_walls()], [Vector2(40, 8), PackedInt64Array([hero.get_id()])])
