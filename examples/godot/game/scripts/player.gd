extends Node3D
## Flies the plane from the player's input. An axis without input is steered along the course.

signal moved(from: Vector3, to: Vector3)

const Course := preload("res://scripts/course.gd")
const Terrain := preload("res://scripts/terrain.gd")

const IDLE_SPEED := 26.0
const TOP_SPEED := 40.0
const TURN_RATE := 0.8
const MAX_PITCH := 0.5
const MIN_CLEARANCE := 3.0
const ROLL_SECONDS := 1.6
const ROLL_RADIUS := 1.1

var speed := 33.0
## The position and heading of the flight path, without bank or barrel roll.
var path := Transform3D.IDENTITY

var _yaw := 0.0
var _pitch := 0.0
var _turn := 0.0
var _bank := 0.0
var _roll_progress := 1.0

@onready var _course: Course = $"../Course"
@onready var _terrain: Terrain = $"../Terrain"


func _ready() -> void:
	path.origin = _course.point_at(0.0)
	path = path.looking_at(_course.point_at(20.0))
	_yaw = path.basis.get_euler().y
	_pitch = path.basis.get_euler().x
	transform = path


func _process(delta: float) -> void:
	speed = lerpf(speed, lerpf(IDLE_SPEED, TOP_SPEED, Input.get_action_strength("throttle")), 1.0 - exp(-delta))
	_steer(delta)
	var from := path.origin
	path.basis = Basis.from_euler(Vector3(_pitch, _yaw, 0.0))
	path.origin -= path.basis.z * speed * delta
	path.origin.y = maxf(path.origin.y, _ground_height(path.origin) + MIN_CLEARANCE)
	_roll_progress = minf(_roll_progress + delta / ROLL_SECONDS, 1.0)
	var roll := TAU * smoothstep(0.0, 1.0, _roll_progress)
	var roll_offset := Vector3(-sin(roll), 1.0 - cos(roll), 0.0) * ROLL_RADIUS
	transform = path * Transform3D(Basis(Vector3.BACK, _bank - roll), roll_offset)
	moved.emit(from, path.origin)


## Starts a barrel roll, unless one is under way.
func start_roll() -> void:
	if _roll_progress >= 1.0:
		_roll_progress = 0.0


func _steer(delta: float) -> void:
	var to_course := (_course.point_ahead(path.origin, 28.0) - path.origin).normalized()
	var turn := Input.get_axis("right", "left")
	if is_zero_approx(turn):
		turn = clampf(angle_difference(_yaw, atan2(-to_course.x, -to_course.z)) * 3.4, -1.0, 1.0)
	var pitch := Input.get_axis("dive", "climb") * MAX_PITCH
	if is_zero_approx(pitch):
		pitch = clampf(asin(to_course.y), -MAX_PITCH, MAX_PITCH)
	var ahead := path.origin - path.basis.z * 25.0
	pitch = maxf(pitch, minf((_ground_height(ahead) + MIN_CLEARANCE + 1.0 - path.origin.y) / 25.0, MAX_PITCH))
	_turn = lerpf(_turn, turn, 1.0 - exp(-7.0 * delta))
	_pitch = lerpf(_pitch, pitch, 1.0 - exp(-3.5 * delta))
	_bank = lerpf(_bank, atan(_turn * 2.2), 1.0 - exp(-4.0 * delta))
	_yaw += _turn * TURN_RATE * delta


func _ground_height(point: Vector3) -> float:
	return maxf(_terrain.height_at(point.x, point.z), 0.0)
