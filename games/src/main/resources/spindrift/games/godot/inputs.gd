extends RefCounted
## Gives the script's actions, keys, mouse buttons and pointer moves to the game.

const Shims = preload("shims.gd")

const BUTTONS = {"MouseLeft": MOUSE_BUTTON_LEFT, "MouseRight": MOUSE_BUTTON_RIGHT, "MouseMiddle": MOUSE_BUTTON_MIDDLE}
## The keys whose code on the web is not their name in Godot, less any prefix.
const KEYS = {
	"ShiftLeft": KEY_SHIFT, "ShiftRight": KEY_SHIFT, "ControlLeft": KEY_CTRL, "ControlRight": KEY_CTRL,
	"AltLeft": KEY_ALT, "AltRight": KEY_ALT, "Backquote": KEY_QUOTELEFT, "Quote": KEY_APOSTROPHE,
}


## Returns false if the event names no action, key or button.
func deliver(event: Dictionary, window: Window) -> bool:
	var input := _pointer_move(event, window) if event.type == "pointer" else _press(event, window)
	if input:
		Input.parse_input_event(input)
	return input != null


## Returns the project's own actions.
func actions() -> Array:
	return InputMap.get_actions().filter(func(action: StringName) -> bool: return not action.begins_with("ui_"))


func _pointer_move(event: Dictionary, window: Window) -> InputEvent:
	var move := InputEventMouseMotion.new()
	var to := Vector2(event.x, event.y)
	move.position = to * Vector2(window.size)
	move.relative = (to - Shims.pointer_share) * Vector2(window.size)
	move.screen_relative = (to - Shims.pointer_share) * window.get_visible_rect().size
	move.button_mask = Input.get_mouse_button_mask()
	Shims.pointer_share = to
	return move


func _press(event: Dictionary, window: Window) -> InputEvent:
	var name: String = event.name
	var input: InputEvent
	if InputMap.has_action(name):
		input = InputEventAction.new()
		input.action = name
	elif BUTTONS.has(name):
		input = InputEventMouseButton.new()
		input.button_index = BUTTONS[name]
		input.position = Shims.pointer_share * Vector2(window.size)
	else:
		var plain := name.trim_prefix("Key").trim_prefix("Digit").trim_prefix("Arrow").replace("Numpad", "Kp ")
		var key: Key = KEYS.get(name, OS.find_keycode_from_string(plain))
		# A key's code is capitalised, so a misspelt action such as 'left' is not taken for one.
		if key == KEY_NONE or name[0] != name[0].to_upper():
			return null
		input = InputEventKey.new()
		input.keycode = key
		input.physical_keycode = key
	input.pressed = event.type == "press"
	return input
