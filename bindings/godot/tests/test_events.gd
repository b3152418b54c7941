extends "suite.gd"


func test_a_touch_begins_and_ends_once_for_each_side() -> void:
	var actor := add_actor(Vector2.ZERO, 6)
	var crowd := add_crowd()
	crowd.radius = 6
	crowd.block_mask = 0
	var id := crowd.spawn([Vector2(30, 0)])[0]
	run(1)
	var heard := [record(actor.touch_began), record(actor.touch_ended), record(crowd.touch_began), record(crowd.touch_ended)]
	actor.set_input(Vector2.RIGHT)
	run(60)
	check_equal(heard.slice(0, 2), [[[crowd, id, Vector2.LEFT]], [[crowd, id]]])
	check_equal(heard.slice(2), [[[id, actor.get_id(), Vector2.RIGHT]], [[id, actor.get_id()]]])


func test_a_touch_ends_when_the_other_is_freed() -> void:
	var first := add_actor(Vector2.ZERO, 6)
	var actor := add_actor(Vector2(8, 0), 6)
	actor.block_mask = 0
	var ended := record(actor.touch_ended)
	var id := first.get_id()
	run(3)
	first.free()
	run(3)
	check_equal(ended, [[null, id]])


func test_too_many_touches_warn_once_or_signal() -> void:
	world.max_touches = 1
	var crowd := add_crowd()
	crowd.radius = 6
	crowd.block_mask = 0
	crowd.spawn([Vector2.ZERO, Vector2(2, 0), Vector2(4, 0)])
	run(2)
	check_equal(messages.lines.size(), 0)
	record(crowd.touch_began)
	run(3)
	check_message("max_touches")
	var full := record(world.touches_full)
	run(1)
	check_equal(full, [[2]])


func test_terrain_and_a_wall_are_told_once_and_change_no_result() -> void:
	add_layer(["..mm..#"])
	var actor := add_actor(Vector2(8, 8))
	actor.set_input(Vector2.RIGHT)
	var snapshot := world.save_snapshot()
	run(90)
	var unheard := world.get_hash()
	world.restore_snapshot(snapshot)
	var terrains := record(actor.terrain_entered)
	var walls := record(actor.wall_began)
	run(90)
	check_equal([terrains, walls.size(), walls[0][1], world.get_hash()], [[[2], [0]], 1, Vector2i(6, 0), unheard])
	var normal: Vector2 = walls[0][0]
	check_near(normal, Vector2.LEFT)
	actor.set_input(Vector2.LEFT)
	run(90)
	check_equal([walls.size(), walls[-1][1]], [2, null])
