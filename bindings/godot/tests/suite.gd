## What tests share: checks, and a world that steps only when it is told to.
extends Node2D


class Messages:
	extends Logger

	var lines: PackedStringArray

	func _log_error(
		_function: String,
		_file: String,
		_line: int,
		code: String,
		rationale: String,
		_notify: bool,
		_type: int,
		_traces: Array[ScriptBacktrace]
	) -> void:
		lines.append(code + rationale)


## The tiles of make_tile_set(), by their columns in its atlas. WATER is on physics layer 2.
const TILES := ".#imb/~wL_C"
const CELL := 16

var messages: Messages
var faults: PackedStringArray
var check_count := 0
var world := EightwayWorld.new()


func _init() -> void:
	world.auto_step = false
	add_child(world)


func check(holds: bool, what := "") -> void:
	check_count += 1
	if not holds:
		var trace := Engine.capture_script_backtraces()[0]
		var frame := 1
		while trace.get_frame_file(frame).ends_with("suite.gd"):
			frame += 1
		faults.append("line %d %s" % [trace.get_frame_line(frame), what])


func check_equal(got: Variant, wanted: Variant) -> void:
	var are_equal: bool = got == wanted
	check(are_equal, "got %s, wanted %s" % [got, wanted])


func check_near(got: Vector2, wanted: Vector2, within := 0.01) -> void:
	check(got.distance_to(wanted) <= within, "got %s, wanted %s" % [got, wanted])


## Exactly one error or warning has been shown, and it has this text in it.
func check_message(text: String) -> void:
	check(messages.lines.size() == 1 and messages.lines[0].contains(text), "wanted '%s' in %s" % [text, messages.lines])
	messages.lines.clear()


func run(ticks: int) -> void:
	for tick in ticks:
		world.step()


## An actor that starts and stops at once, at 120 px/s.
func add_actor(at: Vector2, radius := 0.0) -> EightwayActor:
	var actor := EightwayActor.new()
	actor.position = at
	actor.radius = radius
	actor.feel = EightwayFeel.new()
	world.add_child(actor)
	return actor


func add_crowd() -> EightwayCrowd:
	var crowd := EightwayCrowd.new()
	crowd.feel = EightwayFeel.new()
	world.add_child(crowd)
	return crowd


func add_link(from: Vector2i, to: Vector2i) -> EightwayLink:
	var link := EightwayLink.new()
	link.position = centre_of(from)
	link.exit_offset = (to - from) * CELL
	world.add_child(link)
	return link


func centre_of(cell: Vector2i) -> Vector2:
	return (Vector2(cell) + Vector2(0.5, 0.5)) * CELL


## A list that gets the arguments of each emission of a signal.
func record(source: Signal) -> Array[Array]:
	var heard: Array[Array] = []
	source.connect(func(...arguments: Array) -> void: heard.append(arguments))
	return heard


func add_body(shape: Shape2D, at: Vector2) -> CollisionShape2D:
	var node := CollisionShape2D.new()
	node.shape = shape
	var body := StaticBody2D.new()
	body.position = at
	body.add_child(node)
	world.add_child(body)
	return node


func add_box(rect: Rect2) -> CollisionShape2D:
	var box := RectangleShape2D.new()
	box.size = rect.size
	return add_body(box, rect.get_center())


func add_layer(rows: PackedStringArray) -> TileMapLayer:
	var layer := TileMapLayer.new()
	layer.tile_set = make_tile_set()
	for y in rows.size():
		for x in rows[y].length():
			paint(layer, Vector2i(x, y), rows[y][x])
	world.add_child(layer)
	return layer


func paint(layer: TileMapLayer, cell: Vector2i, tile: String, alternative := 0) -> void:
	layer.set_cell(cell, 0, Vector2i(TILES.find(tile), 0), alternative)


func is_wall(point: Vector2, mask := 255) -> bool:
	return world.overlaps_wall(point, Vector2(0.2, 0.2), mask)


func make_terrain(number: int, property: StringName, value: Variant) -> EightwayTerrain:
	var terrain := EightwayTerrain.new()
	terrain.number = number
	terrain.set(property, value)
	return terrain


func tile_data(tile_set: TileSet, tile: String) -> TileData:
	var atlas: TileSetAtlasSource = tile_set.get_source(0)
	return atlas.get_tile_data(Vector2i(TILES.find(tile), 0), 0)


## Floor, wall, three terrains, a slope, water, a wall by custom data, a ledge, a one-way tile and a concave one.
func make_tile_set() -> TileSet:
	var tile_set := TileSet.new()
	for layer in 2:
		tile_set.add_physics_layer()
		tile_set.set_physics_layer_collision_layer(layer, 1 << layer)
	for data: Array in [[0, "terrain", TYPE_INT], [1, "wall", TYPE_BOOL], [2, "edges", TYPE_INT]]:
		tile_set.add_custom_data_layer()
		tile_set.callv("set_custom_data_layer_name", [data[0], data[1]])
		tile_set.callv("set_custom_data_layer_type", [data[0], data[2]])
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create(CELL * TILES.length(), CELL, false, Image.FORMAT_L8))
	tile_set.add_source(atlas)
	for column in TILES.length():
		atlas.create_tile(Vector2i(column, 0))
	var square: PackedVector2Array = [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)]
	_add_polygon(tile_data(tile_set, "#"), 0, square)
	_add_polygon(tile_data(tile_set, "~"), 1, square)
	_add_polygon(tile_data(tile_set, "_"), 0, square)
	_add_polygon(tile_data(tile_set, "/"), 0, [Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)])
	var hollow: PackedVector2Array = [Vector2(8, -4), Vector2(-4, -4), Vector2(-4, 4), Vector2(8, 4)]
	_add_polygon(tile_data(tile_set, "C"), 0, square.slice(0, 2) + hollow + square.slice(2))
	tile_data(tile_set, "_").set_collision_polygon_one_way(0, 0, true)
	for terrain in 3:
		tile_data(tile_set, "imb"[terrain]).set_custom_data("terrain", terrain + 1)
	tile_data(tile_set, "w").set_custom_data("wall", true)
	tile_data(tile_set, "L").set_custom_data("edges", EightwayWorld.EDGE_LEFT)
	return tile_set


func _add_polygon(data: TileData, layer: int, points: PackedVector2Array) -> void:
	data.add_collision_polygon(layer)
	data.set_collision_polygon_points(layer, 0, points)
