extends Node3D
## Builds the floatplane's model and spins its propeller.

## The paint schemes in aircraft.gdshader.
enum Paint { FUSELAGE, WING, FIN, FLOAT, METAL, DARK }

const SIDES := 20
const PROPELLER_RATE := 47.0

var _surface := SurfaceTool.new()
var _propeller := MeshInstance3D.new()


func _ready() -> void:
	var material := ShaderMaterial.new()
	material.shader = preload("res://shaders/aircraft.gdshader")
	_surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	_add_fuselage()
	_add_wings()
	for side: float in [-1.0, 1.0]:
		_add_float(side)
	_surface.generate_normals()
	_surface.index()
	var body := MeshInstance3D.new()
	body.mesh = _surface.commit()
	body.material_override = material
	add_child(body)
	var disc := QuadMesh.new()
	disc.size = Vector2(2.0, 2.0)
	var blur := ShaderMaterial.new()
	blur.shader = preload("res://shaders/propeller.gdshader")
	_propeller.mesh = disc
	_propeller.material_override = blur
	_propeller.position.z = -2.14
	add_child(_propeller)


func _process(delta: float) -> void:
	_propeller.rotation.z = fmod(_propeller.rotation.z + PROPELLER_RATE * delta, TAU)


func _add_fuselage() -> void:
	_loft(Paint.FUSELAGE, Transform3D.IDENTITY, 0.72, [
		Vector4(-2.0, 0, 0, 0), Vector4(-2.05, 0, 0.33, 0.33), Vector4(-1.98, 0, 0.41, 0.41),
		Vector4(-1.7, 0, 0.46, 0.46), Vector4(-1.1, -0.03, 0.49, 0.51), Vector4(-0.98, -0.01, 0.49, 0.54),
		Vector4(-0.55, 0.14, 0.5, 0.7), Vector4(0.0, 0.14, 0.5, 0.71), Vector4(0.7, 0.15, 0.46, 0.66),
		Vector4(1.5, 0.16, 0.33, 0.46), Vector4(2.5, 0.22, 0.17, 0.26), Vector4(3.2, 0.27, 0.06, 0.13),
		Vector4(3.3, 0.27, 0, 0),
	])
	_loft(Paint.METAL, Transform3D.IDENTITY, 1.0, [
		Vector4(-2.42, 0, 0, 0), Vector4(-2.35, 0, 0.08, 0.08), Vector4(-2.2, 0, 0.15, 0.15),
		Vector4(-2.0, 0, 0.17, 0.17),
	])
	_add_strut(Vector3(0.4, -0.3, -1.5), Vector3(0.47, -0.5, -0.8), Paint.DARK)
	_add_strut(Vector3(0, 0.7, 0.9), Vector3(0, 1.2, 1.15), Paint.DARK, 0.012)


func _add_wings() -> void:
	for side: float in [-1.0, 1.0]:
		# In this basis a loft runs along the span, and its sections are offset towards the tail.
		var span := Basis(Vector3(0, side, 0), Vector3.BACK, Vector3(side, 0, 0))
		_loft(Paint.WING, Transform3D(span.rotated(Vector3.BACK, side * 0.04), Vector3(0, 0.83, 0)), 1.0, [
			Vector4(0, 0.05, 0.09, 0.66), Vector4(2.0, 0.05, 0.09, 0.66), Vector4(3.05, 0.02, 0.07, 0.57),
			Vector4(3.35, 0.02, 0.05, 0.47), Vector4(3.52, 0.04, 0.03, 0.3), Vector4(3.58, 0.06, 0, 0),
		])
		_loft(Paint.WING, Transform3D(span, Vector3(0, 0.33, 0)), 1.0, [
			Vector4(0, 2.75, 0.05, 0.44), Vector4(0.95, 2.85, 0.04, 0.33), Vector4(1.17, 2.89, 0.03, 0.24),
			Vector4(1.27, 2.92, 0, 0),
		])
		_add_strut(Vector3(side * 0.42, -0.35, -0.2), Vector3(side * 2.1, 0.88, -0.25), Paint.METAL)
		_add_strut(Vector3(side * 0.42, -0.35, -0.1), Vector3(side * 2.1, 0.88, 0.35), Paint.METAL)
	_loft(Paint.FIN, Transform3D(Basis(Vector3.LEFT, Vector3.BACK, Vector3.UP), Vector3.ZERO), 1.0, [
		Vector4(0.25, 2.45, 0.05, 0.9), Vector4(0.55, 2.68, 0.055, 0.72), Vector4(0.75, 2.87, 0.05, 0.54),
		Vector4(1.25, 3.02, 0.04, 0.38), Vector4(1.46, 3.07, 0.03, 0.25), Vector4(1.54, 3.1, 0, 0),
	])


func _add_float(side: float) -> void:
	_loft(Paint.FLOAT, Transform3D(Basis.IDENTITY, Vector3(side * 0.95, -1.3, 0)), 0.75, [
		Vector4(-2.3, 0.12, 0, 0), Vector4(-2.2, 0.1, 0.11, 0.08), Vector4(-1.75, 0.03, 0.23, 0.17),
		Vector4(-1.0, -0.02, 0.28, 0.23), Vector4(0.2, -0.03, 0.28, 0.24), Vector4(0.3, 0.02, 0.27, 0.19),
		Vector4(1.7, 0.12, 0.1, 0.08), Vector4(1.85, 0.14, 0, 0),
	])
	for z: float in [-1.1, 0.4]:
		_add_strut(Vector3(side * 0.3, -0.35, z), Vector3(side * 0.95, -1.15, z), Paint.METAL)
		_add_strut(Vector3(0, -1.17, z), Vector3(side * 0.95, -1.17, z), Paint.METAL, 0.025)
	_add_strut(Vector3(side * 0.3, -0.35, -1.1), Vector3(side * 0.95, -1.15, 0.4), Paint.METAL, 0.02)


func _add_strut(from: Vector3, to: Vector3, paint: Paint, radius := 0.035) -> void:
	var placement := Transform3D(Basis.looking_at(from - to), from)
	_loft(paint, placement, 1.0, [Vector4(0, 0, radius, radius), Vector4(from.distance_to(to), 0, radius, radius)])


## Adds a skin over sections given as (z, centre y, half width, half height).
## A roundness of 1 gives elliptical sections, and lower values give squarer ones.
func _loft(paint: Paint, placement: Transform3D, roundness: float, sections: Array[Vector4]) -> void:
	_surface.set_uv(Vector2(paint, 0))
	_surface.set_smooth_group(paint)
	for i in sections.size() - 1:
		for side in SIDES:
			for corner: Vector2i in [Vector2i(0, 0), Vector2i(1, 0), Vector2i(1, 1), Vector2i(0, 0), Vector2i(1, 1),
					Vector2i(0, 1)]:
				var section := sections[i + corner.x]
				var circle := Vector2.from_angle(TAU * ((side + corner.y) % SIDES) / SIDES)
				var shape := circle.sign() * Vector2(pow(absf(circle.x), roundness), pow(absf(circle.y), roundness))
				var point := Vector3(shape.x * section.z, section.y + shape.y * section.w, section.x)
				_surface.add_vertex(placement * point)
