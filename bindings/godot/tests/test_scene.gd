## Builds the scene that every binding shares, from tiles, static bodies, nodes and the input map.
extends "suite.gd"

const KEYS: PackedStringArray = ["left", "right", "up", "down"]

var _scene: Dictionary
var _actors: Array[EightwayActor]
var _shapes: Array[Node2D]
var _links: Array[EightwayLink]
var _layer: TileMapLayer


func test_the_shared_scene_has_the_commands_hash() -> void:
	_scene = JSON.parse_string(FileAccess.get_file_as_string(OS.get_environment("EIGHTWAY_SCENE")))
	_build_level()
	for def: Dictionary in _scene.actors:
		_actors.append(_build_actor(def))
	for index in _actors.size():
		var def: Dictionary = _scene.actors[index]
		_give_goal(_actors[index], def)
	for tick: int in _scene.ticks:
		_play(tick)
		world.step()
	check_equal(world.get_hash(), OS.get_environment("EIGHTWAY_HASH"))


func _vector(pair: Variant) -> Vector2:
	var x: float = pair[0]
	var y: float = pair[1]
	return Vector2(x, y)


func _points(pairs: Variant) -> PackedVector2Array:
	var points: PackedVector2Array
	for pair: Array in pairs:
		points.append(_vector(pair))
	return points


func _rect(corners: Variant) -> Rect2:
	var numbers: Array = corners
	return Rect2(_vector(numbers), Vector2.ZERO).expand(_vector(numbers.slice(2)))


func _target(index: Variant) -> EightwayActor:
	return _actors[index]


func _targets(indices: Variant) -> Array:
	var list: Array = indices
	return list.map(_target)


func _build_level() -> void:
	world.seed = _scene.seed
	var rows: PackedStringArray = _scene.map.rows
	_layer = add_layer(rows)
	for def: Dictionary in _scene.shapes:
		if def.has("rect"):
			_shapes.append(add_box(_rect(def.rect)))
		else:
			var polygon := ConvexPolygonShape2D.new()
			polygon.points = _points(def.points)
			_shapes.append(add_body(polygon, Vector2.ZERO))
	for def: Dictionary in _scene.links:
		_links.append(add_link(Vector2i(_vector(def.from)), Vector2i(_vector(def.to))))
		_links[-1].time = def.time
		_links[-1].both_ways = def.both_ways
	var terrains: Array[EightwayTerrain]
	for number: String in _scene.terrains:
		var def: Dictionary = _scene.terrains[number]
		var key: String = def.keys()[0]
		terrains.append(make_terrain(number.to_int(), key, def[key]))
		if key == "belt":
			terrains[-1].belt = _vector(def.belt)
	world.terrains = terrains


func _build_actor(def: Dictionary) -> EightwayActor:
	var actor := EightwayActor.new()
	actor.position = _vector(def.at)
	actor.size = _vector(def.get("size", [12, 12]))
	actor.radius = def.get("radius", 0)
	actor.reaction_time = def.get("reaction_time", 0)
	actor.weight = def.get("weight", -1)
	actor.shape = EightwayActor.SHAPE_BOX if def.get("shape") == "box" else EightwayActor.SHAPE_CIRCLE
	actor.input_enabled = def.has("keys")
	if def.get("feel") is String:
		var presets := {"instant": EightwayFeel.PRESET_INSTANT, "ice": EightwayFeel.PRESET_ICE}
		var preset: EightwayFeel.Preset = presets[def.feel]
		actor.feel = EightwayFeel.from_preset(preset)
	elif def.has("feel"):
		actor.feel = EightwayFeel.new()
		for key: String in def.feel:
			actor.feel.set(key, def.feel[key])
	world.add_child(actor)
	return actor


func _give_goal(actor: EightwayActor, def: Dictionary) -> void:
	match def:
		{"goto": {"any": var points}, ..}:
			actor.go_to_any(_points(points))
		{"goto": {"rect": var corners}, ..}:
			actor.go_to_area(_rect(corners))
		{"goto": {"beside": var corners}, ..}:
			actor.go_beside(_rect(corners))
		{"patrol": {"points": var stops, "then": "reverse"}, ..}:
			var waits: PackedFloat32Array
			var facings: PackedVector2Array
			for stop: Array in stops:
				var wait: float = stop[2] if stop.size() > 2 else 0
				waits.append(wait)
				facings.append(Vector2.DOWN if stop.slice(3) == ["S"] else Vector2.ZERO)
			actor.patrol_with(_points(stops), EightwayActor.PATROL_REVERSE, waits, facings)
		{"trail": var goal, ..}:
			actor.call("trail", _target(goal["target"]), goal["gap"])
		{"flock": var goal, ..}:
			actor.call("flock", goal["range"])
		{"custom": {"intent": "rest", "point": var point}, ..}:
			actor.follow_intent(EightwayActor.INTENT_REST, _vector(point))
		{"goto": var point, ..}:
			actor.go_to(_vector(point))
		{"patrol": var points, ..}:
			actor.patrol(_points(points))
		{"wander": var goal, ..}:
			actor.call("wander", goal["radius"])
		{"chase": var target, ..}:
			actor.chase(_target(target))
		{"escort": var goal, ..}:
			actor.escort(_target(goal["target"]), _vector(goal["offset"]))
		{"keep_distance": var goal, ..}:
			actor.call("keep_distance", _target(goal["target"]), goal["nearest"], goal["furthest"])
		{"circle": var goal, ..}:
			actor.call("circle", _target(goal["target"]), goal["radius"], goal["clockwise"])
		{"flee": var threats, ..}:
			actor.flee(_targets(threats))
		{"drift": var target, ..}:
			actor.drift(_target(target))
		{"dodge": var goal, ..}:
			actor.dodge(_target(goal["target"]), _targets(goal["bullets"]))
		{"mix": var list, ..}:
			var wishes: Array = list
			actor.mix(
				wishes.map(func(wish: Dictionary) -> EightwayActor: return _target(wish.target)),
				wishes.map(func(wish: Dictionary) -> float: return wish.get("weight", 1)),
				wishes.map(func(wish: Dictionary) -> float: return wish.get("range", 0))
			)


func _play(tick: int) -> void:
	for change: Dictionary in _scene.changes:
		if change.tick == tick and change.has("cell"):
			paint(_layer, Vector2i(_vector(change.cell)), "#" if change.wall else ".")
		elif change.tick == tick and change.has("link"):
			_links[change.link].enabled = change.takes
		elif change.tick == tick:
			_shapes[change.shape].set("disabled", not change.wall)
	var player: Dictionary = _scene.actors[0]
	for cue: Array in player["keys"]:
		for key in KEYS:
			if cue[0] == tick and key in cue[1]:
				Input.action_press("ui_" + key)
			elif cue[0] == tick:
				Input.action_release("ui_" + key)
	for index in _actors.size():
		var def: Dictionary = _scene.actors[index]
		for cue in _cues(def, "speed_scales", tick):
			_actors[index].speed_scale = cue[1]
		for cue in _cues(def, "pushes", tick):
			_actors[index].push(_vector(cue.slice(1)))
		for cue in _cues(def, "dashes", tick):
			_actors[index].call("dash", _vector(cue.slice(1)), cue[3])
	for order: Dictionary in _scene.group_orders:
		if order.tick == tick:
			check_equal(order.formation, "line")
			var spacing: float = order.spacing
			world.order_group(_targets(order.actors), _vector(order.goto), EightwayWorld.FORMATION_LINE, spacing)


func _cues(def: Dictionary, key: String, tick: int) -> Array[Array]:
	var cues: Array[Array]
	for cue: Array in def.get(key, []):
		if cue[0] == tick:
			cues.append(cue)
	return cues
