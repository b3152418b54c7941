## Places, patrols and parties.
extends "suite.gd"

const YARD: PackedStringArray = ["........", "..#.....", "..#.....", "..#.....", "........"]


func test_places_are_global_and_the_nearest_by_route_wins() -> void:
	var origin := Vector2(320, -160)
	add_layer(YARD).position = origin
	var actor := add_actor(origin + Vector2(24, 40))
	actor.go_to_any([origin + Vector2(56, 40), origin + Vector2(8, 8)])
	run(60)
	check_equal([actor.get_waypoint_index(), actor.get_status()], [1, EightwayActor.STATUS_ARRIVED])
	var area := Rect2(origin + Vector2(96, 48), Vector2(32, 32))
	actor.go_to_area(area)
	run(120)
	check(area.grow(0.01).has_point(actor.position), str(actor.position))
	world.restore_snapshot(world.save_snapshot())
	check_equal(actor.goal_area, area)
	actor.go_beside(Rect2(origin + Vector2(32, 16), Vector2(16, 48)))
	run(120)
	check_equal([actor.get_status(), actor.facing], [EightwayActor.STATUS_ARRIVED, EightwayActor.FACING_WEST])
	actor.go_to_any([])
	check_message("at least one waypoint")


func test_a_patrol_from_the_inspector_waits_faces_and_turns_back() -> void:
	var actor := add_actor(Vector2.ZERO)
	actor.goal = EightwayActor.GOAL_PATROL
	actor.goal_waypoints = [Vector2.ZERO, Vector2(40, 0), Vector2(80, 0)]
	actor.goal_waits = [0, 0, 1]
	actor.goal_facings = [Vector2.ZERO, Vector2.ZERO, Vector2.UP]
	actor.goal_then = EightwayActor.PATROL_REVERSE
	actor.goal_first_waypoint = 1
	var reached := record(actor.waypoint_reached)
	run(80)
	check_equal([actor.get_waypoint_index(), actor.facing], [2, EightwayActor.FACING_NORTH])
	run(50)
	check_equal(reached, [[1], [2], [1]])


func test_a_members_patrol_resumes() -> void:
	var points: PackedVector2Array = [Vector2(20, 0), Vector2(100, 0), Vector2(100, 100)]
	var crowd := add_crowd()
	var id := crowd.spawn([Vector2.ZERO])[0]
	var reached := record(crowd.waypoint_reached)
	crowd.patrol(points, id)
	run(20)
	crowd.go_to(Vector2.ZERO, id)
	run(5)
	crowd.patrol_with(points, EightwayActor.PATROL_STOP, [], [], EightwayActor.RESUME, id)
	run(2)
	check_equal([crowd.get_waypoint_indices(), reached], [PackedInt32Array([1]), [[id, 0]]])
	crowd.patrol_with(points, EightwayActor.PATROL_LOOP, [-1])
	check_message("time")


func test_a_follower_trails_a_leader_with_an_intent_of_its_own() -> void:
	var leader := add_actor(Vector2.ZERO)
	var follower := add_actor(Vector2(-20, 0))
	leader.follow_intent(EightwayActor.INTENT_REST, Vector2(100, 0), Vector2.UP)
	follower.trail(leader, 20)
	run(120)
	check_near(follower.position, Vector2(80, 0), 5)
	check_equal([leader.facing, follower.goal_gap], [EightwayActor.FACING_NORTH, 20.0])


func test_a_group_of_nodes_and_members_forms_a_line() -> void:
	var captain := add_actor(Vector2(0, 0), 6)
	captain.input_enabled = true
	var crowd := add_crowd()
	var ids := crowd.spawn([Vector2(-20, 0), Vector2(20, 0)])
	world.order_group([captain, 12345], Vector2(200, 0))
	check_message("members[1]")
	world.order_group([captain, ids[0], ids[1]], Vector2(200, 0), EightwayWorld.FORMATION_LINE, 30)
	check_equal(captain.goal, EightwayActor.GOAL_FORMATION)
	run(240)
	var places := crowd.get_positions() + PackedVector2Array([captain.position])
	for y: float in [-30, 0, 30]:
		check(Array(places).any(func(place: Vector2) -> bool: return place.distance_to(Vector2(200, y)) < 3), str(places))
	crowd.go_in_formation(Vector2(200, 200), EightwayWorld.FORMATION_LINE, 40)
	run(240)
	places = crowd.get_positions()
	check_near((places[0] - places[1]).abs(), Vector2(40, 0), 5)
	crowd.flock(60)
	run(30)
	check(crowd.goal == EightwayActor.GOAL_FLOCK and crowd.get_positions() != places)
