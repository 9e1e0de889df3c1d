// A motion-blurred two-blade propeller with yellow tips, drawn on a quad.
shader_type spatial;
render_mode unshaded, cull_disabled, fog_disabled;

#include "res://shaders/common.gdshaderinc"

void fragment() {
	vec2 point = UV * 2.0 - 1.0;
	float radius = length(point);
	float blade = pow(abs(point.x) / max(radius, 0.001), 22.0);
	float tip = smoothstep(0.84, 0.87, radius);
	ALBEDO = to_output(mix(vec3(0.03), vec3(1.0, 0.7, 0.12), tip));
	ALPHA = (0.1 + tip * 0.1 + blade * 0.65) * (1.0 - smoothstep(0.95, 0.99, radius));
}
