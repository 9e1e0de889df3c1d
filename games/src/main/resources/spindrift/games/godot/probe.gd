extends SceneTree
## Prints the engine's version and its device.


func _initialize() -> void:
	print("\t".join([
		"spindrift",
		Engine.get_version_info().string,
		RenderingServer.get_video_adapter_name(),
		RenderingServer.get_video_adapter_api_version(),
	]))
	quit()
