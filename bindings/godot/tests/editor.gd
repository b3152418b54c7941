## Run by the editor: opens a scene that is set up wrongly, and reads its warnings, its inspector and the help.
extends SceneTree

const SCENE := """[gd_scene format=3]
[sub_resource type="EightwayFeel" id="feel"]
bounce = 7.0
[node name="Root" type="Node2D"]
[node name="Stray" type="EightwayActor" parent="."]
[node name="World" type="EightwayWorld" parent="."]
[node name="Sound" type="EightwayActor" parent="World"]
[node name="Chaser" type="EightwayActor" parent="World"]
goal = 4
[node name="Bouncer" type="EightwayActor" parent="World"]
feel = SubResource("feel")
[node name="Player" type="EightwayActor" parent="World"]
input_enabled = true
input_up = &"climb"
[node name="Stairs" type="EightwayLink" parent="World"]
[node name="Crowd" type="EightwayCrowd" parent="World"]
"""
const WARNINGS: Dictionary[String, String] = {
	"Stray": "EightwayWorld above it",
	"World": "no walls",
	"Sound": "",
	"Chaser": "needs a goal_target",
	"Bouncer": "bounce must be",
	"Player": 'no action "climb"',
	"Stairs": "leads nowhere",
	"Crowd": "no texture",
}

var _faults := 0


func _initialize() -> void:
	FileAccess.open("res://wrong.tscn", FileAccess.WRITE).store_string(SCENE)
	await _wait_for(func() -> bool: return not EditorInterface.get_resource_filesystem().is_scanning())
	EditorInterface.open_scene_from_path("res://wrong.tscn")
	await _wait_for(func() -> bool: return _warnings().has("Crowd"))
	var shown := _warnings()
	for node in WARNINGS:
		var text: String = shown.get(node, "missing")
		_check(text.contains(WARNINGS[node]) if WARNINGS[node] else text == "", "%s warns: %s" % [node, text])
	var chaser := EditorInterface.get_edited_scene_root().get_node("World/Chaser")
	_check(_is_shown(chaser, "goal_target") and not _is_shown(chaser, "goal_radius"), "a chaser shows other properties")
	EditorInterface.set_main_screen_editor("Script")
	EditorInterface.get_script_editor().goto_help("class_name:EightwayActor")
	await _wait_for(func() -> bool: return _has_help("A character that") and _has_help("leading it"))
	print("The editor: %d faults" % _faults)
	quit(_faults)


func _check(holds: bool, fault: String) -> void:
	if not holds:
		_faults += 1
		print("FAILED ", fault)


func _wait_for(condition: Callable) -> void:
	for frame in 1000:
		await process_frame
		if frame > 10 and condition.call():
			return
	_check(false, "waiting at %s" % [get_stack()])


func _is_shown(node: Node, property: String) -> bool:
	return node.get_property_list().any(
		func(info: Dictionary) -> bool: return info.name == property and info.usage & PROPERTY_USAGE_EDITOR
	)


## The warning beside each node in the scene dock, by its name.
func _warnings() -> Dictionary[String, String]:
	var found: Dictionary[String, String]
	for tree: Tree in root.find_children("*", "SceneTreeDock", true, false)[0].find_children("*", "Tree", true, false):
		var item := tree.get_root()
		while item:
			found.get_or_add(item.get_text(0), "")
			for button in item.get_button_count(0):
				var tip := item.get_button_tooltip_text(0, button)
				if tip.contains("warning"):
					found[item.get_text(0)] = " ".join(tip.replace("\n", " ").split(" ", false))
			item = item.get_next_in_tree()
	return found


func _has_help(text: String) -> bool:
	return EditorInterface.get_script_editor().find_children("*", "RichTextLabel", true, false).any(
		func(label: RichTextLabel) -> bool: return label.get_parsed_text().contains(text)
	)
