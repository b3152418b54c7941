## Runs the same trips with Godot's own agents and with Eightway, and prints what they cost and who gets there.
extends SceneTree

const Agent := preload("agent.gd")
const Arena := preload("arena.gd")

enum Mover { GODOT, GODOT_WITHOUT_BUMPS, NODES, CROWD }

const NAMES: PackedStringArray = [
	"NavigationAgent2D and move_and_slide",
	"The same, colliding with walls alone",
	"EightwayActor nodes",
	"EightwayCrowd",
]
const TIMED_TICKS := 300
const CORRIDOR_TICKS := 3600

## Within this many px of its goal, an agent has got there.
const NEAR := 16.0

var _arena: Arena
var _nodes: Array[Node2D]
var _crowd: EightwayCrowd


func _initialize() -> void:
	await process_frame
	print("1,000 agents cross a hall with pillars: ms a tick over %d ticks, routes included; median of 3" % TIMED_TICKS)
	var runs: Array[Array] = [[], [], [], []]
	var walked := {}
	for run in 3:
		for mover: Mover in Mover.values():
			await _set_up(Arena.hall(1000), mover)
			runs[mover].append(await _time())
			walked[mover] = _mean_distance_from(_arena.starts)
	for mover: Mover in Mover.values():
		runs[mover].sort()
		var time: float = runs[mover][1]
		var ratios := "%.1f and %.1f times as fast" % [runs[0][1] / time, runs[1][1] / time]
		print("  %-38s %7.3f, walked %3.0f px  %s" % [NAMES[mover], time, walked[mover], ratios if mover >= Mover.NODES else ""])
	for both_ways: bool in [false, true]:
		print("40 agents take a corridor 32 px wide, %s" % ("half each way" if both_ways else "all one way"))
		for mover: Mover in Mover.values():
			await _set_up(Arena.corridor(both_ways), mover)
			print("  %-38s %s" % [NAMES[mover], await _race()])
	quit()


func _time() -> float:
	var start := _milliseconds()
	for tick in TIMED_TICKS:
		await physics_frame
	return (_milliseconds() - start) / TIMED_TICKS


## The processor time of all threads where the system gives it, and otherwise the clock's.
func _milliseconds() -> float:
	if not FileAccess.file_exists("/proc/self/schedstat"):
		return Time.get_ticks_usec() / 1e3
	# A running thread's count may be several ms old, until it sleeps.
	OS.delay_usec(1)
	var total := 0.0
	for thread in DirAccess.get_directories_at("/proc/self/task"):
		var file := FileAccess.open("/proc/self/task/%s/schedstat" % thread, FileAccess.READ)
		total += file.get_line().get_slice(" ", 0).to_int() / 1e6
	return total


func _set_up(arena: Arena, mover: Mover) -> void:
	if _arena:
		_arena.root.free()
	_arena = arena
	_nodes.clear()
	_crowd = null
	arena.build(mover >= Mover.NODES)
	root.add_child(arena.root)
	await arena.prepared()
	var feel := EightwayFeel.new()
	feel.speed = Agent.SPEED
	if mover == Mover.CROWD:
		_crowd = EightwayCrowd.new()
		_crowd.feel = feel
		_crowd.radius = Agent.RADIUS
		arena.root.add_child(_crowd)
		_crowd.spawn(arena.starts)
		_crowd.go_to_each(arena.goals)
		return
	for index in arena.starts.size():
		if mover == Mover.NODES:
			var actor := EightwayActor.new()
			actor.feel = feel
			actor.radius = Agent.RADIUS
			actor.go_to(arena.goals[index])
			_nodes.append(actor)
		else:
			_nodes.append(Agent.new(arena.goals[index], mover == Mover.GODOT))
		_nodes[index].position = arena.starts[index]
		arena.root.add_child(_nodes[index])


func _positions() -> PackedVector2Array:
	return _crowd.get_positions() if _crowd else PackedVector2Array(_nodes.map(func(node: Node2D) -> Vector2: return node.position))


func _mean_distance_from(points: PackedVector2Array) -> float:
	var positions := _positions()
	var total := 0.0
	for index in points.size():
		total += positions[index].distance_to(points[index])
	return total / points.size()


func _race() -> String:
	var there := {}
	var last_tick := 0
	for tick in CORRIDOR_TICKS:
		await physics_frame
		var positions := _positions()
		for index in positions.size():
			if not there.has(index) and positions[index].distance_to(_arena.goals[index]) <= NEAR:
				there[index] = true
				last_tick = tick
		if there.size() == positions.size():
			break
	var last := ", the last after %.1f s" % (last_tick / 60.0) if there else ""
	return "%2d get there within %.0f s%s" % [there.size(), CORRIDOR_TICKS / 60.0, last]
