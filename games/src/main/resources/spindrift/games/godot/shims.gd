extends RefCounted
## The clock, generators, pointer and window size that the game's scripts use. The host redirects their calls here.

## The date when the game starts: noon on 1 January 2025, UTC.
const EPOCH_S = 1735732800
## After this many readings in one tick the clock creeps on, so that a loop that waits for it ends.
const FREE_READINGS = 100000

## The pointer's place, in fractions of the window.
static var pointer_share := Vector2(0.5, 0.5)
static var _usec := 0.0
static var _readings := 0


static func advance(usec: float) -> void:
	_usec += usec
	_readings = 0


static func get_ticks_usec() -> int:
	_readings += 1
	return roundi(_usec) + maxi(_readings - FREE_READINGS, 0)


static func get_ticks_msec() -> int:
	return floori(get_ticks_usec() / 1000.0)


static func get_unix_time_from_system() -> float:
	return EPOCH_S + get_ticks_usec() / 1e6


static func get_datetime_dict_from_system(_utc := false) -> Dictionary:
	return Time.get_datetime_dict_from_unix_time(int(get_unix_time_from_system())).merged({"dst": false})


static func get_date_dict_from_system(_utc := false) -> Dictionary:
	return Time.get_date_dict_from_unix_time(int(get_unix_time_from_system()))


static func get_time_dict_from_system(_utc := false) -> Dictionary:
	return Time.get_time_dict_from_unix_time(int(get_unix_time_from_system()))


static func new_generator() -> RandomNumberGenerator:
	var generator := RandomNumberGenerator.new()
	generator.seed = randi()
	return generator


## Returns the pointer's place in the root viewport. The engine would ask the X server.
static func pointer() -> Vector2:
	var root: Window = Engine.get_main_loop().root
	var visible := root.get_visible_rect().size
	# A project that keeps its shape leaves bars in a frame of another.
	var aspect := float(root.size.x) / root.size.y
	var frame := visible.max(Vector2(visible.y * aspect, visible.x / aspect))
	return (pointer_share - Vector2(0.5, 0.5)) * frame + visible / 2


## Returns a viewport's size. That of the main window, or of null, is the project's own, whatever the frame's.
static func size_of(viewport: Viewport) -> Vector2i:
	var root: Window = Engine.get_main_loop().root
	return Vector2i(root.get_visible_rect().size) if viewport == null or viewport == root else viewport.get("size")
