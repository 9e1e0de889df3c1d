// The plane's glossy paint. UV.x selects the paint scheme, in the order of the Paint enum in aircraft.gd.
shader_type spatial;
render_mode ambient_light_disabled, specular_disabled, fog_disabled;

#include "res://shaders/surface.gdshaderinc"

const vec3 RED = vec3(0.68, 0.045, 0.025);
const vec3 CREAM = vec3(0.86, 0.8, 0.68);
const vec3 NAVY = vec3(0.015, 0.03, 0.06);

varying vec3 model;

// Returns 1 between two bounds and 0 outside them, with anti-aliased edges.
float band(float value, float low, float high) {
	return clamp(min(value - low, high - value) / max(fwidth(value), 0.0001) + 0.5, 0.0, 1.0);
}

void vertex() {
	model = VERTEX;
}

void fragment() {
	int paint = int(UV.x + 0.5);
	float span = abs(model.x);
	float glass = 0.0;
	vec3 albedo = paint == 4 ? vec3(0.55, 0.54, 0.52) : NAVY;
	if (paint == 0) {
		float stripe = model.y - max(model.z, 0.0) * 0.09;
		albedo = mix(RED, CREAM, band(stripe, -0.14, 0.06));
		albedo = mix(albedo, NAVY, band(stripe, -0.21, -0.16) + band(model.z, -3.0, -2.01));
		albedo *= 1.0 - 0.5 * band(model.z, -1.42, -1.4);
		glass = band(model.y, 0.24, 0.68) * (band(model.z, -0.52, 0.1) + band(model.z + model.y * 0.5, 0.42, 0.95));
		glass *= 1.0 - band(model.z, 0.1, 0.18);
		glass += band(model.z, -1.0, -0.6) * band(model.y - model.z * 0.25, 0.45, 2.0) * band(span, 0.02, 1.0);
		albedo = mix(albedo, vec3(0.02, 0.07, 0.11), min(glass, 1.0));
	} else if (paint == 1) {
		bool is_tail = model.z > 2.0;
		float tip = span - (is_tail ? 0.85 : 2.7) - (is_tail ? 0.0 : model.z * 0.3);
		albedo = mix(CREAM, RED, band(tip, 0.0, 9.0) + band(tip, -0.24, -0.12) + band(model.z, -1.0, -0.45));
		albedo = max(albedo, RED);
		float hinge = band(model.z, 0.38, 0.405) * band(span, 0.55, 3.2) + band(model.z, 2.92, 2.94);
		hinge += band(model.z, 0.38, 0.8) * (band(span, 0.55, 0.57) + band(span, 1.8, 1.82));
		albedo *= 1.0 - 0.45 * min(hinge, 1.0);
	} else if (paint == 2) {
		albedo = mix(mix(RED, CREAM, band(model.y, 0.9, 1.15)), NAVY, band(model.y, 0.8, 0.86));
	} else if (paint == 3) {
		albedo = mix(mix(CREAM, RED, band(model.z, -3.0, -1.85)), NAVY, band(model.y, -2.0, -1.38));
	}
	vec3 normal = normalize(mat3(INV_VIEW_MATRIX) * NORMAL);
	vec3 mirrored = reflect(mat3(INV_VIEW_MATRIX) * -VIEW, normal);
	float fresnel = 0.025 + glass * 0.16 + 0.3 * pow(1.0 - clamp(dot(NORMAL, VIEW), 0.0, 1.0), 4.0);
	vec3 surroundings = mix(vec3(0.05, 0.14, 0.16), sky_colour(mirrored), smoothstep(-0.05, 0.15, mirrored.y));
	float highlight = pow(max(dot(mirrored, SUN), 0.0), 50.0) * 0.5;
	shaded_colour = mix(albedo * (ambient_light(normal) + vec3(0.16, 0.12, 0.06)), surroundings, fresnel);
	sunlit_colour = shaded_colour + SUN_COLOUR * (albedo * max(dot(normal, SUN), 0.0) * 0.85 + highlight);
	ALBEDO = vec3(1.0);
}
