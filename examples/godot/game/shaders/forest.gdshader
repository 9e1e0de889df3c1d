// Trees and rocks, lit for each vertex. An instance's custom data is its sRGB colour.
shader_type spatial;
render_mode ambient_light_disabled, specular_disabled, fog_disabled, cull_disabled;

#include "res://shaders/surface.gdshaderinc"

varying vec3 ambient;
varying vec3 direct;

void vertex() {
	vec3 point = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
	vec3 normal = normalize(mat3(MODEL_MATRIX) * NORMAL);
	vec3 tint = INSTANCE_CUSTOM.rgb;
	vec3 albedo = mix(tint * tint * (0.7 + 0.3 * tint), vec3(0.13, 0.08, 0.05), COLOR.g) * COLOR.r;
	vec4 haze = haze_between(CAMERA_POSITION_WORLD, point);
	float sun = (smoothstep(-0.3, 1.0, dot(normal, SUN)) * 0.8 + 0.08) * sun_visibility(point);
	ambient = mix(albedo * (ambient_light(normal) + vec3(0.18, 0.1, 0.02)), haze.rgb, haze.a);
	direct = albedo * SUN_COLOUR * sun * (1.0 - haze.a);
}

void fragment() {
	shaded_colour = ambient;
	sunlit_colour = ambient + direct;
	ALBEDO = vec3(1.0);
}
