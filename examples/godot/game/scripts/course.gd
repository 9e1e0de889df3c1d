extends Node3D
## Lays out a closed course over the lake and detects when the plane passes through its rings.

signal ring_taken(ring: Node3D)

const RING_RADIUS := 6.0
const FIRST_RING := 54.0
const RING_SPACING := 80.0
const RESPAWN_SECONDS := 20.0
const WAYPOINTS: Array[Vector3] = [
	Vector3(50, 13, 330), Vector3(62, 10, 230), Vector3(84, 9, 130), Vector3(62, 14, 30), Vector3(76, 20, -80),
	Vector3(66, 15, -190), Vector3(62, 20, -300), Vector3(-8, 30, -366), Vector3(-78, 34, -310),
	Vector3(-90, 26, -220), Vector3(-96, 20, -90), Vector3(-66, 12, 50), Vector3(-76, 16, 190),
	Vector3(-84, 28, 330), Vector3(-50, 32, 430), Vector3(24, 22, 420),
]

var _curve := Curve3D.new()
var _rings: Array[MeshInstance3D] = []


func _ready() -> void:
	var count := WAYPOINTS.size()
	_curve.bake_interval = 2.0
	for i in count + 1:
		var tangent := (WAYPOINTS[(i + 1) % count] - WAYPOINTS[i - 1]) / 6.0
		_curve.add_point(WAYPOINTS[i % count], -tangent, tangent)
	var mesh := TorusMesh.new()
	mesh.inner_radius = RING_RADIUS - 0.3
	mesh.outer_radius = RING_RADIUS + 0.3
	mesh.ring_segments = 10
	var material := ShaderMaterial.new()
	material.shader = preload("res://shaders/ring.gdshader")
	var surface := SurfaceTool.new()
	surface.append_from(mesh, 0, Transform3D(Basis(Vector3.RIGHT, PI / 2.0), Vector3.ZERO))
	surface.set_material(material)
	var upright := surface.commit()
	for offset in range(int(FIRST_RING), int(_curve.get_baked_length()), int(RING_SPACING)):
		var ring := MeshInstance3D.new()
		ring.mesh = upright
		add_child(ring)
		ring.look_at_from_position(point_at(offset), point_at(offset + 2.0))
		_rings.append(ring)


## Returns the point at a distance along the course, in metres.
func point_at(offset: float) -> Vector3:
	return _curve.sample_baked(fposmod(offset, _curve.get_baked_length()), true)


## Returns the point on the course `lead` metres beyond the one closest to `from`.
func point_ahead(from: Vector3, lead: float) -> Vector3:
	return point_at(_curve.get_closest_offset(from) + lead)


## Takes every ring that the segment between two points passes through.
func take_rings_between(from: Vector3, to: Vector3) -> void:
	for ring in _rings:
		if not ring.visible:
			continue
		var start := ring.to_local(from)
		var end := ring.to_local(to)
		if (start.z > 0.0) == (end.z > 0.0):
			continue
		if start.lerp(end, start.z / (start.z - end.z)).length() < RING_RADIUS:
			ring.hide()
			create_tween().tween_callback(ring.show).set_delay(RESPAWN_SECONDS)
			ring_taken.emit(ring)
