extends RefCounted
## Finds nodes, and describes them for the host.


## Returns the node with a path from the scene's root or an absolute one, or else the first with a name, or null.
static func find(scene: Node, name: String) -> Node:
	var node := scene.get_node_or_null(name)
	return node if node else scene.get_tree().root.find_child(name, true, false)


static func pose_of(node: Node) -> Variant:
	if node is not Node3D or not node.is_inside_tree():
		return null
	return _pose(node.get_global_transform_interpolated())


static func camera_of(camera: Camera3D) -> Variant:
	if camera == null:
		return null
	var tangent := 1.0 / camera.get_camera_projection().y.y
	var orthogonal := camera.projection == Camera3D.PROJECTION_ORTHOGONAL
	return _pose(camera.get_camera_transform()).merged({"fovY": 45.0 if orthogonal else rad_to_deg(2 * atan(tangent))})


## Returns a hash of the transform and visibility of every node in a tree.
static func hash_of(root: Node) -> int:
	return root.find_children("*", "", true, false).map(_state_of).hash()


static func describe(scene: Node) -> Array:
	return scene.get_tree().root.find_children("*", "", true, false).map(func(node: Node) -> Dictionary:
		var path := scene.get_path_to(node) if scene.is_ancestor_of(node) else node.get_path()
		var script: Script = node.get_script()
		return {
			"name": str(path),
			"hash": str(_state_of(node).hash()),
			"pose": null if node is Camera3D else pose_of(node),
			"script": script.resource_path if script else "",
		})


static func _state_of(node: Node) -> Array:
	return [node.transform, node.visible] if node is Node3D or node is Node2D else []


static func _pose(transform: Transform3D) -> Dictionary:
	return {
		"position": _numbers(transform.origin),
		"forward": _numbers(-transform.basis.z),
		"up": _numbers(transform.basis.y),
	}


static func _numbers(vector: Vector3) -> Array:
	return [vector.x, vector.y, vector.z] if vector.is_finite() else [0, 0, 0]
