extends Camera3D
## Follows the plane from behind and above, lagging in turns.

const Player := preload("res://scripts/player.gd")

const OFFSET := Vector3(0.0, 3.4, 12.5)
const TARGET := Vector3(0.0, 1.4, -14.0)

var _heading := Quaternion.IDENTITY

@onready var _player: Player = $"../Player"


func _ready() -> void:
	_heading = _player.path.basis.get_rotation_quaternion()
	_process(0.0)


func _process(delta: float) -> void:
	_heading = _heading.slerp(_player.path.basis.get_rotation_quaternion(), 1.0 - exp(-3.0 * delta))
	var eye := _player.path.origin + _heading * OFFSET
	eye.y = maxf(eye.y, 1.0)
	look_at_from_position(eye, _player.path * TARGET)
