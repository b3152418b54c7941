## Does anything to a world in any order, from handlers too, and checks that its nodes and its actors still agree.
extends "suite.gd"

var _random := RandomNumberGenerator.new()
var _layer: TileMapLayer
var _snapshot: PackedByteArray


func test_nodes_and_actors_agree_whatever_is_done() -> void:
	_random.seed = OS.get_environment("EIGHTWAY_SEED_SHIFT").to_int()
	world.max_actors = 24
	_layer = add_layer(["........", "...#....", "...#....", "........"])
	Engine.print_error_messages = false
	for turn in 1500:
		_meddle()
		if turn % 3 == 0:
			world.step()
		var ids: PackedInt64Array
		for node in _agents():
			var own: PackedInt64Array = node.call("get_ids") if node is EightwayCrowd else [node.call("get_id")]
			for id in own:
				if id != 0:
					check_equal(world.get_actor(id), node)
					ids.append(id)
		check_equal(ids.size(), world.get_actor_count())
	Engine.print_error_messages = true
	check(check_count > 3000 and world.get_tick() > 0)


func _agents() -> Array[Node]:
	return world.get_children().filter(func(node: Node) -> bool: return node.has_method("chase"))


func _point() -> Vector2:
	return Vector2(_random.randf_range(0, 128), _random.randf_range(0, 64))


func _any(list: Array) -> Variant:
	return list[_random.randi() % list.size()]


func _meddle(busy: Node = null) -> void:
	var nodes := _agents()
	var node: Node = _any(nodes) if nodes else add_crowd()
	match _random.randi() % 13:
		0:
			var actor := add_actor(_point(), 5)
			actor.arrived.connect(_meddle.bind(actor))
			actor.link_taken.connect(_meddle.bind(actor).unbind(1))
			actor.touch_ended.connect(_meddle.bind(actor).unbind(2))
		1:
			if node is EightwayCrowd:
				node.call("spawn", [_point(), _point()])
			elif nodes.size() < 3:
				add_crowd()
		2:
			if node != busy:
				node.free()
		3:
			paint(_layer, Vector2i(_point() / CELL), ".#/"[_random.randi() % 3])
		4:
			_snapshot = world.save_snapshot()
		5:
			world.restore_snapshot(_snapshot)
		6:
			world.remove_child(node)
			world.get_actor_count()
			world.add_child(node)
		7:
			node.call("despawn" if node is EightwayCrowd else "chase", world.find_nearest(_point(), 100))
		8:
			var property: String = _any(["radius", "goal", "goal_radius", "weight", "within", "routing", "facing", "shape"])
			node.set(property, _any([-1, 0, 1, 2, 3, 7, 1e30, NAN]))
		9:
			node.call("go_to", _point())
		10:
			var links := world.find_children("*", "EightwayLink", false, false)
			if links.size() < 4:
				add_link(Vector2i(_point() / CELL), Vector2i(_point() / CELL))
			else:
				links[_random.randi() % 4].free()
		11:
			world.order_group(world.find_within(_point(), 40), _point(), EightwayWorld.FORMATION_BOX)
		12:
			world.restore_patched_snapshot(_snapshot)
