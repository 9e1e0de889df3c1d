// A four-pointed spark that faces the camera and shrinks with age.
shader_type spatial;
render_mode unshaded, fog_disabled, depth_draw_never, cull_disabled;

#include "res://shaders/common.gdshaderinc"

void vertex() {
	float life = clamp(INSTANCE_CUSTOM.y / max(INSTANCE_CUSTOM.w, 0.01), 0.0, 1.0);
	MODELVIEW_MATRIX = mat4(vec4(1, 0, 0, 0), vec4(0, 1, 0, 0), vec4(0, 0, 1, 0), VIEW_MATRIX * MODEL_MATRIX[3]);
	float camera_fade = smoothstep(1.0, 8.0, length(MODELVIEW_MATRIX[3].xyz));
	VERTEX *= length(MODEL_MATRIX[0].xyz) * (1.0 - life * life) * camera_fade;
}

void fragment() {
	vec2 point = abs(UV * 2.0 - 1.0);
	float star = 1.0 - sqrt(point.x) - sqrt(point.y);
	float glow = max(1.0 - length(point), 0.0);
	ALBEDO = to_output(mix(vec3(1.0, 0.55, 0.08), vec3(1.0, 0.96, 0.75), smoothstep(0.0, 0.4, star)));
	ALPHA = max(smoothstep(-0.05, 0.15, star), glow * glow * 0.7);
}
