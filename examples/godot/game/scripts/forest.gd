extends Node3D
## Scatters trees and rocks over the terrain, in tiles that the renderer can cull.

const Terrain := preload("res://scripts/terrain.gd")
const Meshes := preload("res://scripts/forest_meshes.gd")

enum Kind { CONIFER, BROADLEAF, FAR_CONIFER, FAR_BROADLEAF, ROCK }

const GREENS: Array[Color] = [Color("2c5540"), Color("3a6340"), Color("244a42"), Color("4d6e3a")]
const AUTUMN: Array[Color] = [Color("e8b030"), Color("e08a26"), Color("cf5f26"), Color("b43f28"), Color("c2ad3c")]
const LARCH := Color("d49a32")
const ROCK := Color("8c8682")

var _random := RandomNumberGenerator.new()
## Lists of [transform, colour], keyed by (tile x, tile z, kind).
var _tiles: Dictionary[Vector3i, Array] = {}

@onready var _terrain: Terrain = $"../Terrain"


func _ready() -> void:
	_random.seed = 7
	for i in 14000:
		_scatter_near(_ground_point(270.0, 640.0))
	for i in 24000:
		_scatter_far(_ground_point(950.0, 1500.0) if i % 3 > 0 else _ground_point(520.0, 950.0))
	var meshes: Array[Mesh] = [
		Meshes.conifer(6, 10), Meshes.broadleaf(5, 70), Meshes.conifer(3, 5), Meshes.broadleaf(2, 0), Meshes.rock()
	]
	var material := ShaderMaterial.new()
	material.shader = preload("res://shaders/forest.gdshader")
	for key in _tiles:
		var multimesh := MultiMesh.new()
		multimesh.transform_format = MultiMesh.TRANSFORM_3D
		multimesh.use_colors = true
		multimesh.use_custom_data = true
		multimesh.mesh = meshes[key.z]
		multimesh.instance_count = _tiles[key].size()
		for i in multimesh.instance_count:
			multimesh.set_instance_transform(i, _tiles[key][i][0])
			multimesh.set_instance_color(i, Color.WHITE)
			multimesh.set_instance_custom_data(i, _tiles[key][i][1])
		var instance := MultiMeshInstance3D.new()
		instance.multimesh = multimesh
		instance.material_override = material
		if key.z == Kind.FAR_CONIFER or key.z == Kind.FAR_BROADLEAF:
			instance.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
		add_child(instance)
	_tiles.clear()


func _ground_point(half_width: float, half_length: float) -> Vector3:
	var x := _random.randf_range(-half_width, half_width)
	var z := _random.randf_range(-half_length, half_length)
	return Vector3(x, _terrain.height_at(x, z), z)


func _is_near_lake(point: Vector3) -> bool:
	return absf(point.x) < 270.0 and absf(point.z) < 640.0 and point.y < 17.0


func _scatter_near(point: Vector3) -> void:
	if not _is_near_lake(point):
		return
	if point.y > -0.7 and point.y < 1.0:
		_place(Kind.ROCK, point, 0.6 + pow(_random.randf(), 3.0) * 3.0, ROCK)
		_place(Kind.ROCK, point + Vector3(1.5, -0.1, _random.randf_range(-3, 3)), _random.randf_range(0.4, 1.2), ROCK)
	elif point.y > 1.0 and _random.randf() < _terrain.forest_density(point) * 0.55 + 0.05:
		_place_tree(point, Kind.CONIFER, Kind.BROADLEAF, 1.0)


func _scatter_far(point: Vector3) -> void:
	if not _is_near_lake(point) and _random.randf() < _terrain.forest_density(point) * 0.75:
		_place_tree(point, Kind.FAR_CONIFER, Kind.FAR_BROADLEAF, 0.95 + point.length() / 2000.0)


func _place_tree(point: Vector3, conifer: Kind, broadleaf: Kind, size: float) -> void:
	var grove := sin(point.x * 0.021 + sin(point.z * 0.017) * 2.0) * sin(point.z * 0.024 + 1.0)
	size *= _random.randf_range(0.6, 1.25)
	if _random.randf() < 0.52 + grove * 0.6 - point.y / 85.0:
		_place(broadleaf, point, size * 11.0, AUTUMN[_random.randi() % AUTUMN.size()])
	else:
		var is_larch := _random.randf() < 0.16 + grove * 0.6
		_place(conifer, point, size * 16.0, LARCH if is_larch else GREENS[_random.randi() % GREENS.size()])


func _place(kind: Kind, point: Vector3, size: float, colour: Color) -> void:
	var width := size * _random.randf_range(0.85, 1.2)
	var rotated := Basis.from_euler(Vector3(_random.randf() * 0.07, _random.randf() * TAU, 0.0))
	var tile_size := 400.0 if kind == Kind.FAR_CONIFER or kind == Kind.FAR_BROADLEAF else 130.0
	var key := Vector3i(floori(point.x / tile_size), floori(point.z / tile_size), kind)
	var placement := Transform3D(rotated.scaled(Vector3(width, size, width)), point)
	_tiles.get_or_add(key, []).append([placement, colour.darkened(_random.randf() * 0.15)])
