## The actors and the portal are set up in the inspector. This adds a crowd, a door and the keys.
extends EightwayWorld

const CROWD_SIZE := 400
const EVERYTHING := DRAW_WALLS | DRAW_TERRAIN | DRAW_BODIES | DRAW_ROUTES | DRAW_STATUS

@onready var _player: EightwayActor = $Player
@onready var _crowd: EightwayCrowd = $Crowd
@onready var _door: CollisionShape2D = $Door/Shape
@onready var _portal: EightwayLink = $Portal
@onready var _tiles: TileMapLayer = $Tiles


func _ready() -> void:
	var pen := Rect2(800, 110, 300, 300)
	var points: PackedVector2Array
	for index in CROWD_SIZE:
		points.append(pen.position + pen.size * Vector2(index % 20, floorf(index / 20.0)) / 20)
	_crowd.spawn(points)


func _unhandled_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	var key := event as InputEventKey
	if event.is_action_pressed("ui_select"):
		_toggle_door()
	elif event.is_action_pressed("ui_accept"):
		_player.dash(_player.get_facing_vector() * 96, 0.15)
	elif key and key.pressed and not key.echo and key.keycode == KEY_P:
		_portal.enabled = not _portal.enabled
		_portal.modulate.a = 1.0 if _portal.enabled else 0.3
	elif event.is_action_pressed("ui_focus_next"):
		debug_draw ^= EVERYTHING
	elif click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		_toggle_wall(_tiles.local_to_map(_tiles.get_local_mouse_position()))


func _toggle_door() -> void:
	_door.disabled = not _door.disabled
	_door.visible = not _door.disabled
	if _door.disabled:
		_crowd.chase(_player)
	else:
		_crowd.wander(60)


func _toggle_wall(cell: Vector2i) -> void:
	var is_wall := _tiles.get_cell_atlas_coords(cell) == Vector2i(1, 0)
	_tiles.set_cell(cell, 0, Vector2i(0 if is_wall else 1, 0))


## A chaser that touches the player knocks both back.
func _on_player_touched(other: Node2D, normal: Vector2) -> void:
	var chaser := other as EightwayActor
	if chaser and chaser.goal == EightwayActor.GOAL_CHASE and chaser.get_push().length() < 50:
		_player.push(normal * 200)
		chaser.push(normal * -500)
