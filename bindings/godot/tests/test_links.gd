extends "suite.gd"

const ROOMS: PackedStringArray = ["....#....", "....#....", "....#...."]
const START := Vector2i(2, 1)
const EXIT := Vector2i(6, 1)
const FAR := Vector2(136, 24)


func test_a_route_takes_a_link_and_both_nodes_tell() -> void:
	add_layer(ROOMS)
	var link := add_link(START, EXIT)
	link.time = 0.5
	var actor := add_actor(Vector2(8, 24))
	var taken := record(link.taken)
	var took := record(actor.link_taken)
	actor.go_to(FAR)
	run(25)
	check_equal([actor.get_action(), took], [EightwayActor.ACTION_LINK, []])
	run(70)
	check_near(actor.position, FAR, 2)
	check_equal([taken, took], [[[actor, actor.get_id()]], [[link]]])


func test_a_link_is_switched_moved_and_freed_in_play() -> void:
	add_layer(ROOMS).position = Vector2(160, 32)
	var from := Vector2(168, 56)
	var to := Vector2(296, 56)
	add_actor(from)
	run(1)
	var link := add_link(START + Vector2i(10, 2), EXIT + Vector2i(10, 2))
	var route := world.find_route(from, to)
	check_equal([route.link, route.link_exit, route.length_beyond > 0], [link, Vector2(264, 56), true])
	link.enabled = false
	check_equal(world.find_route(from, to).status, EightwayWorld.ROUTE_NO_PATH)
	link.enabled = true
	check_equal(world.find_route(to, from).status, EightwayWorld.ROUTE_NO_PATH)
	var marker := Marker2D.new()
	marker.position = Vector2(280, 40)
	world.add_child(marker)
	link.exit = marker
	link.exit_offset = Vector2.ZERO
	link.both_ways = true
	run(1)
	check_equal([world.find_route(from, to).link_exit, world.find_route(to, from).link], [marker.position, link])
	link.free()
	check_equal(world.find_route(from, to).status, EightwayWorld.ROUTE_NO_PATH)


func test_a_link_takes_only_those_on_its_layers() -> void:
	add_layer(ROOMS)
	add_link(START, EXIT).wall_mask = 2
	var crowd := add_crowd()
	var took := record(crowd.link_taken)
	var ids := crowd.spawn([Vector2(8, 24)])
	var walker := add_actor(Vector2(8, 24))
	walker.wall_mask = 1
	world.propagate_call("go_to", [FAR])
	run(90)
	check_equal([took.size(), took[0][0], walker.get_status()], [1, ids[0], EightwayActor.STATUS_NO_PATH])


class Watcher:
	extends Node2D

	var resets: PackedVector2Array

	func _notification(what: int) -> void:
		if what == NOTIFICATION_RESET_PHYSICS_INTERPOLATION:
			resets.append(global_position)


func test_a_jump_is_not_interpolated_though_nobody_listens() -> void:
	get_tree().physics_interpolation = true
	add_layer(ROOMS)
	add_link(START, EXIT)
	var actor := add_actor(Vector2(8, 24))
	var watcher := Watcher.new()
	actor.add_child(watcher)
	actor.go_to(FAR)
	watcher.resets.clear()
	run(60)
	check_equal(watcher.resets, PackedVector2Array([centre_of(EXIT)]))
	get_tree().physics_interpolation = false


func test_a_snapshot_puts_a_link_back() -> void:
	add_layer(ROOMS)
	var link := add_link(START, EXIT)
	var snapshot := world.save_snapshot()
	link.enabled = false
	check_equal([world.restore_snapshot(snapshot), link.enabled], [OK, true])
	check_equal(world.find_route(Vector2(8, 24), FAR).link, link)


func test_a_link_that_leads_nowhere_is_told_and_left_out() -> void:
	add_layer(ROOMS)
	var link := add_link(START, START)
	run(2)
	check_message("another cell")
	link.exit_offset = Vector2(1e9, 0)
	run(2)
	check_message("outside the level")
	link.time = -1
	check_message("time must be")
	check_equal(link.time, 0.0)
