// A glowing gold ring with white bands.
shader_type spatial;
render_mode unshaded, fog_disabled;

#include "res://shaders/common.gdshaderinc"

void fragment() {
	vec3 normal = mat3(INV_VIEW_MATRIX) * NORMAL;
	float stripe = smoothstep(0.86, 0.88, sin(UV.x * TAU * 8.0 + TIME * 4.0));
	vec3 colour = mix(vec3(1.0, 0.42, 0.03), vec3(1.0, 0.9, 0.7), stripe);
	colour *= 1.0 + dot(normal, SUN) * 0.55 + normal.y * 0.2;
	colour += vec3(0.7, 0.42, 0.08) * pow(max(dot(NORMAL, VIEW), 0.0), 6.0);
	ALBEDO = to_output(tone_map(colour));
}
