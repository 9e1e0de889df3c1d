extends RefCounted
## Builds tree and rock meshes about one unit tall.
##
## In a vertex colour, red is the ambient occlusion and green is 1 on bark.


## Returns a conifer made of tiers of drooping branches.
static func conifer(tiers: int, sides: int) -> ArrayMesh:
	var surface := _begin()
	var detailed := tiers > 3
	if detailed:
		_add_trunk(surface, 0.022)
	for tier in tiers:
		var level := float(tier) / tiers
		var base := lerpf(0.13 if detailed else -0.02, 0.97, level)
		var top := Vector3(0, minf(base + 1.7 / tiers, 1.04), 0)
		var rim: Array[Vector3] = []
		for side in sides:
			var notch := side % 2 if detailed else 0
			var radius := lerpf(0.24, 0.035, level) * (1.0 - notch * 0.38) * (1.0 + 0.12 * sin(side * 2.4 + tier))
			rim.append(Vector3(radius, base + notch * 0.035, 0).rotated(Vector3.UP, TAU * side / sides + tier * 0.9))
		for side in sides:
			for point: Vector3 in [top, rim[(side + 1) % sides], rim[side]]:
				var outward := Vector3(point.x, 0, point.z).normalized()
				var occlusion := lerpf(0.3, 1.0, level) if point == top else lerpf(0.75, 1.1, level)
				if point == top:
					outward = (rim[side] * Vector3(1, 0, 1)).normalized()
				_add_vertex(surface, point, outward + Vector3.UP * 0.55, Color(occlusion, 0, 0))
	return _finish(surface)


## Returns a broadleaf tree made of clumps and loose leaves. With no leaves it is a plain crown for distant use.
static func broadleaf(clumps: int, leaves: int) -> ArrayMesh:
	var surface := _begin()
	var random := RandomNumberGenerator.new()
	random.seed = 2
	if leaves == 0:
		_add_clump(surface, Vector3(0.05, 0.27, 0), Vector3(0.37, 0.32, 0.35), Vector3(0, 0.2, 0))
		_add_clump(surface, Vector3(-0.07, 0.62, 0), Vector3(0.25, 0.28, 0.25), Vector3(0, 0.3, 0))
		return _finish(surface)
	_add_trunk(surface, 0.035)
	var crown := Vector3(0, 0.5, 0)
	for clump in clumps:
		var level := clump / (clumps - 1.0)
		var offset := Vector3(0.18 - level * level * 0.15, 0.38 + level * 0.42, 0)
		var centre := offset.rotated(Vector3.UP, clump * 2.4)
		_add_clump(surface, centre, Vector3.ONE * (0.22 - level * 0.04), crown)
		for leaf in floori(float(leaves) / clumps):
			var outward := _random_direction(random)
			var middle := centre + outward * (0.22 - level * 0.04)
			var corner := _random_direction(random).cross(outward).normalized() * 0.06
			var axis := (outward + _random_direction(random) * 0.8).normalized()
			var colour := Color(0.55 + middle.y * 0.5 + random.randf() * 0.2, 0, 0)
			for i in 3:
				var normal := outward * 0.6 + (middle - crown).normalized()
				_add_vertex(surface, middle + corner.rotated(axis, i * TAU / 3.0), normal, colour)
	return _finish(surface)


## Returns a faceted boulder.
static func rock() -> ArrayMesh:
	var surface := _begin()
	surface.set_smooth_group(-1)
	_add_clump(surface, Vector3(0, 0.1, 0), Vector3(1.1, 0.7, 0.8), Vector3.ZERO)
	surface.generate_normals()
	return _finish(surface)


## Adds a distorted icosahedron whose normals lean away from the point `crown`.
static func _add_clump(surface: SurfaceTool, centre: Vector3, radii: Vector3, crown: Vector3) -> void:
	var ring: Array[Vector3] = []
	for i in 10:
		var corner := Vector3(0.9, 0.45 - i % 2 * 0.9, 0).rotated(Vector3.UP, i * TAU / 10.0)
		ring.append(corner * (1.0 + 0.14 * sin(i * 1.7 + centre.y * 40.0)))
	for i in 10:
		var pole := Vector3.UP if i % 2 == 0 else Vector3.DOWN
		var first := ring[i if i % 2 == 0 else (i + 2) % 10]
		var second := ring[(i + 2) % 10 if i % 2 == 0 else i]
		for corner: Vector3 in [pole, second, first, first, second, ring[(i + 1) % 10]]:
			var point := centre + corner * radii
			var normal := corner * 0.6 + (point - crown).normalized()
			_add_vertex(surface, point, normal, Color(0.48 + point.y * 0.5 + corner.y * 0.12, 0, 0))


static func _add_trunk(surface: SurfaceTool, radius: float) -> void:
	for side in 4:
		var outward := Vector3.RIGHT.rotated(Vector3.UP, side * PI / 2.0)
		_add_vertex(surface, Vector3(0, 0.8, 0), outward, Color(0.4, 1, 0))
		for direction: Vector3 in [outward.rotated(Vector3.UP, PI / 2.0), outward]:
			_add_vertex(surface, direction * radius + Vector3.DOWN * 0.05, direction, Color(0.9, 1, 0))


static func _add_vertex(surface: SurfaceTool, point: Vector3, normal: Vector3, colour: Color) -> void:
	surface.set_color(colour)
	surface.set_normal(normal.normalized())
	surface.add_vertex(point)


static func _random_direction(random: RandomNumberGenerator) -> Vector3:
	return Vector3(random.randfn(), random.randfn(), random.randfn()).normalized()


static func _begin() -> SurfaceTool:
	var surface := SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	return surface


static func _finish(surface: SurfaceTool) -> ArrayMesh:
	surface.index()
	return surface.commit()
