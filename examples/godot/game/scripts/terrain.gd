extends Node3D
## Generates the valley's ground, its lake, and the two textures that the shaders share.
##
## The grid is densest at the lake. WARP_SCALE and WARP_BIAS must match those in common.gdshaderinc.

const SIZE := 209
const WARP_SCALE := 1000.0
const WARP_BIAS := 0.75
## The tangent of the sun's elevation. The sun is towards -X.
const SUN_SLOPE := 0.404
## Each island's centre (x, z) and radius.
const ISLANDS: Array[Vector3] = [Vector3(8, 130, 36), Vector3(-14, -110, 48), Vector3(-22, 215, 17)]

var _heights := PackedFloat32Array()
var _hills := _noise(4, 0.0042, 4)
var _ridges := _noise(12, 0.00036, 5)
var _woods := _noise(5, 0.007, 2)


func _ready() -> void:
	_ridges.fractal_type = FastNoiseLite.FRACTAL_RIDGED
	_ridges.fractal_weighted_strength = 0.3
	_ridges.fractal_gain = 0.43
	var vertices := PackedVector3Array()
	var texels := PackedColorArray()
	for row in SIZE:
		var z := _to_world(row)
		var shadow_height := -100.0
		for column in SIZE:
			var x := _to_world(column)
			var vertex := Vector3(x, _generate_height(x, z), z)
			if column > 0:
				shadow_height = maxf(shadow_height, vertices[-1].y) - (x - vertices[-1].x) * SUN_SLOPE
			vertices.append(vertex)
			_heights.append(vertex.y)
			texels.append(Color(vertex.y, shadow_height, forest_density(vertex)))
	var map := Image.create_from_data(SIZE, SIZE, false, Image.FORMAT_RGBAF, texels.to_byte_array())
	map.convert(Image.FORMAT_RGBAH)
	_share("terrain_map", map)
	var noise := _noise(3, 0.0165, 6).get_seamless_image(512, 512, false, false, 0.25)
	noise.generate_mipmaps()
	_share("noise_map", noise)
	_add_surface(_build_mesh(vertices), preload("res://shaders/terrain.gdshader"))
	var lake := PlaneMesh.new()
	lake.size = Vector2(900, 1700)
	lake.subdivide_width = 16
	lake.subdivide_depth = 32
	_add_surface(lake, preload("res://shaders/water.gdshader"))


## Returns the height of the ground mesh. The lake's surface is at 0.
func height_at(x: float, z: float) -> float:
	var u := _to_grid(x)
	var v := _to_grid(z)
	var i := int(v) * SIZE + int(u)
	u -= int(u)
	v -= int(v)
	if u + v < 1.0:
		return _heights[i] * (1.0 - u - v) + _heights[i + 1] * u + _heights[i + SIZE] * v
	return _heights[i + SIZE + 1] * (u + v - 1.0) + _heights[i + 1] * (1.0 - v) + _heights[i + SIZE] * (1.0 - u)


## Returns the tree cover at a point on the ground, from 0 to 1.
func forest_density(point: Vector3) -> float:
	var patch := _woods.get_noise_2d(point.x, point.z)
	var tree_line := 1.0 - smoothstep(130.0, 260.0, point.y - patch * 120.0)
	return smoothstep(-0.42, -0.15, patch) * smoothstep(0.8, 2.2, point.y) * tree_line


func _generate_height(x: float, z: float) -> float:
	var hills := _hills.get_noise_2d(x, z)
	var shore := Vector2(x, z - clampf(z, -380.0, 340.0)).length() - 165.0
	# The hills fade out where the grid is too coarse for them.
	hills *= 1.0 - smoothstep(350.0, 900.0, shore)
	shore += hills * 95.0
	var height := clampf(shore * 0.11, -14.0, 5.0) + smoothstep(10.0, 380.0, shore) * (56.0 + hills * 38.0)
	# The mountains start further away on the sunny side, so that their shadows miss the lake.
	var setback := smoothstep(0.0, -700.0, x) * 330.0 + smoothstep(500.0, 1400.0, absf(z)) * 330.0
	var ridge := _ridges.get_noise_2d(x, z) * 0.5 + 0.5
	var rise := smoothstep(0.0, 1250.0, shore - setback) + smoothstep(1400.0, 3200.0, shore) * 0.55
	height += rise * (130.0 + ridge * ridge * 640.0)
	if shore < 0.0:
		for island in ISLANDS:
			var from_centre := Vector2(x - island.x, (z - island.y) * 0.7).length()
			height = maxf(height, minf((island.z - from_centre + hills * 14.0) * 0.26, 7.0))
	return height


func _build_mesh(vertices: PackedVector3Array) -> ArrayMesh:
	var indices := PackedInt32Array()
	var normals := PackedVector3Array()
	var last := vertices.size() - 1
	for i in vertices.size():
		var across := vertices[mini(i + 1, last)] - vertices[maxi(i - 1, 0)]
		var along := vertices[mini(i + SIZE, last)] - vertices[maxi(i - SIZE, 0)]
		normals.append(along.cross(across).normalized())
		if i % SIZE < SIZE - 1 and i + SIZE < last:
			indices.append_array([i, i + 1, i + SIZE, i + 1, i + SIZE + 1, i + SIZE])
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = vertices
	arrays[Mesh.ARRAY_NORMAL] = normals
	arrays[Mesh.ARRAY_INDEX] = indices
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return mesh


func _add_surface(mesh: Mesh, shader: Shader) -> void:
	var material := ShaderMaterial.new()
	material.shader = shader
	var instance := MeshInstance3D.new()
	instance.mesh = mesh
	instance.material_override = material
	instance.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	add_child(instance)


## Sets a global shader texture. The metadata holds the reference that keeps the texture alive.
func _share(uniform: StringName, image: Image) -> void:
	set_meta(uniform, ImageTexture.create_from_image(image))
	RenderingServer.global_shader_parameter_set(uniform, get_meta(uniform))


static func _to_world(index: int) -> float:
	var u := index * 2.0 / (SIZE - 1) - 1.0
	return WARP_SCALE * u / (1.0 - WARP_BIAS * absf(u))


static func _to_grid(coordinate: float) -> float:
	var u := coordinate / (WARP_SCALE + WARP_BIAS * absf(coordinate))
	return clampf((u * 0.5 + 0.5) * (SIZE - 1), 0.0, SIZE - 1.001)


static func _noise(noise_seed: int, frequency: float, octaves: int) -> FastNoiseLite:
	var noise := FastNoiseLite.new()
	noise.seed = noise_seed
	noise.frequency = frequency
	noise.fractal_octaves = octaves
	return noise
