// A smoke particle that faces the camera, and grows and fades with age.
shader_type spatial;
render_mode unshaded, fog_disabled, depth_draw_never, cull_disabled;

#include "res://shaders/common.gdshaderinc"

varying float opacity;
varying float sunlight;
varying vec2 noise_offset;

void vertex() {
	float age = INSTANCE_CUSTOM.y;
	float size = length(MODEL_MATRIX[0].xyz) * (0.55 + 2.8 * pow(age, 0.7));
	sunlight = 0.6 + dot(VERTEX, mat3(VIEW_MATRIX) * (SUN + vec3(0.0, 0.6, 0.0))) * 1.2;
	VERTEX *= size;
	MODELVIEW_MATRIX = mat4(vec4(1, 0, 0, 0), vec4(0, 1, 0, 0), vec4(0, 0, 1, 0), VIEW_MATRIX * MODEL_MATRIX[3]);
	opacity = 0.24 * (1.0 - age) * (1.0 - age) * smoothstep(2.5, 11.0, length(MODELVIEW_MATRIX[3].xyz));
	noise_offset = INSTANCE_CUSTOM.x * vec2(1.0, 3.7);
}

void fragment() {
	float noise = textureLod(noise_map, UV * 0.16 + noise_offset, 1.0).r;
	ALBEDO = to_output(mix(vec3(0.58, 0.62, 0.74), vec3(1.0, 0.92, 0.8), clamp(sunlight, 0.0, 1.0)));
	ALPHA = opacity * smoothstep(0.0, 0.6, (1.0 - length(UV * 2.0 - 1.0)) * noise * 1.7);
}
