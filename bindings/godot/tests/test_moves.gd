## Grid steps, speed scales, dashes, boxes, platforms and other units.
extends "suite.gd"


func test_a_stepper_turns_and_then_finishes_its_step() -> void:
	add_layer(["....", "...."])
	var actor := add_actor(Vector2(8, 8))
	actor.feel.grid = true
	actor.feel.turn_time = 0.1
	actor.set_input(Vector2.RIGHT)
	run(3)
	check_equal([actor.position, actor.get_action()], [Vector2(8, 8), EightwayActor.ACTION_TURN])
	run(6)
	check_equal(actor.get_action(), EightwayActor.ACTION_STEP)
	actor.stop()
	run(30)
	check_equal(actor.position, Vector2(24, 8))


func test_a_speed_scale_slows_and_a_dash_ignores_it() -> void:
	var actor := add_actor(Vector2.ZERO)
	actor.speed_scale = 0.5
	actor.set_input(Vector2.RIGHT)
	run(60)
	check_near(actor.position, Vector2(60, 0))
	var snapshot := world.save_snapshot()
	actor.speed_scale = 0
	actor.dash(Vector2(0, 30), 0.25)
	run(30)
	check_near(actor.position, Vector2(60, 30))
	world.restore_snapshot(snapshot)
	actor.speed_scale = -1
	check_message("speed_scale must be")
	actor.dash(Vector2.ONE, -1)
	check_message("seconds")
	check_equal([actor.speed_scale, actor.get_action()], [0.5, EightwayActor.ACTION_NONE])


func test_members_have_their_own_speed_scales_and_dashes() -> void:
	var crowd := add_crowd()
	crowd.speed_scale = 2
	var ids := crowd.spawn([Vector2.ZERO, Vector2(0, 50)])
	crowd.set_member_speed_scale(0.5, ids[1])
	crowd.set_speed_scale_each([1, NAN])
	check_message("speed_scale must be")
	check_equal(crowd.get_speed_scales(), PackedFloat32Array([2, 0.5]))
	crowd.set_speed_scale_each([0, 0.25])
	crowd.set_input(Vector2.RIGHT)
	crowd.dash(Vector2(-20, 0), 0.5, ids[0])
	check_equal(crowd.get_actions(), PackedByteArray([EightwayActor.ACTION_DASH, EightwayActor.ACTION_NONE]))
	run(60)
	check_near(crowd.get_positions()[0], Vector2(-20, 0))
	check_near(crowd.get_positions()[1], Vector2(30, 50))


func test_a_crate_slides_straight() -> void:
	var crate := add_actor(Vector2(30, 4))
	crate.set_size_and_radius(16)
	crate.shape = EightwayActor.SHAPE_BOX
	crate.weight = 1
	add_actor(Vector2.ZERO, 6).set_input(Vector2.RIGHT)
	run(40)
	check(crate.position.x > 50 and crate.position.y == 4, str(crate.position))
	crate.set_size_and_radius(-4)
	check_message("size")
	check_equal([crate.size, crate.radius], [Vector2(16, 16), 8.0])


func test_a_platform_carries_its_rider() -> void:
	var raft := add_actor(Vector2.ZERO)
	raft.size = Vector2(48, 48)
	raft.platform = true
	raft.set_input(Vector2.DOWN)
	var rider := add_actor(Vector2(10, 0), 6)
	run(30)
	check_near(rider.position, Vector2(10, 60))


func test_a_scene_in_other_units_is_the_same_scene_scaled() -> void:
	var ends: PackedVector2Array
	for unit: float in [1.0, 4.0, 0.0625]:
		world = EightwayWorld.new()
		world.auto_step = false
		world.pixel_size = unit
		add_child(world)
		add_layer(["......", "..#...", "..#...", "......"]).scale = Vector2.ONE * unit
		var actor := EightwayActor.new()
		actor.position = Vector2(8, 24) * unit
		actor.snap_to_pixels = true
		world.add_child(actor)
		actor.go_to(Vector2(88, 40) * unit)
		run(50)
		check_equal(actor.size, Vector2(12, 12) * unit)
		check_equal(world.find_route(actor.position, Vector2(8, 40) * unit).status, EightwayWorld.ROUTE_FOUND)
		ends.append(actor.position / unit)
	check(ends[0].x > 40 and ends.count(ends[0]) == 3, str(ends))
	world.pixel_size = 2
	check_message("while the world has actors")
	world.pixel_size = 0
	check_message("pixel_size must be")
