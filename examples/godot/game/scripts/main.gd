extends Node3D
## Connects the parts of the game and counts the rings taken.

const Course := preload("res://scripts/course.gd")
const Player := preload("res://scripts/player.gd")
const Sound := preload("res://scripts/sound.gd")

var rings_taken := 0

@onready var _course: Course = $Course
@onready var _player: Player = $Player
@onready var _sound: Sound = $Sound
@onready var _burst: GPUParticles3D = $Burst
@onready var _counter: Label = $HUD/Counter


func _ready() -> void:
	_course.ring_taken.connect(_on_ring_taken)
	_player.moved.connect(_course.take_rings_between)


func _process(_delta: float) -> void:
	_sound.set_engine_speed(_player.speed / Player.TOP_SPEED)


## Makes the plane do one barrel roll.
func roll() -> void:
	_player.start_roll()


func _on_ring_taken(ring: Node3D) -> void:
	rings_taken += 1
	_counter.text = str(rings_taken)
	_burst.global_transform = ring.global_transform
	_burst.restart()
	_sound.play_chime(rings_taken - 1)
