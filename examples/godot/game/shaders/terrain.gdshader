// The ground: smooth in the valley and faceted on the mountains.
shader_type spatial;
render_mode ambient_light_disabled, specular_disabled, fog_disabled;

#include "res://shaders/surface.gdshaderinc"
#include "res://shaders/ground.gdshaderinc"

varying vec3 point;
varying vec3 smooth_normal;
varying vec4 haze;

void vertex() {
	point = VERTEX;
	smooth_normal = NORMAL;
	haze = haze_between(CAMERA_POSITION_WORLD, point);
}

void fragment() {
	vec3 facet = normalize(cross(dFdx(point), dFdy(point)));
	vec3 normal = normalize(mix(smooth_normal, facet * sign(facet.y), smoothstep(60.0, 260.0, point.y) * 0.6));
	vec2 gully = (point.xz + point.y * vec2(0.8, -0.6)) * 0.0006;
	vec3 bump = vec3(texture(noise_map, gully).r, 0.5, texture(noise_map, gully + 0.43).r) - 0.5;
	normal = normalize(normal + bump * 0.5 * smoothstep(80.0, 260.0, point.y));
	vec3 albedo = ground_colour(point, normal.y, terrain_at(point.xz).b);
	albedo *= 0.7 + 0.6 * texture(noise_map, point.xz * 0.02).r;
	albedo *= 0.7 + 0.6 * texture(noise_map, point.xz * 0.37).r;
	float sun = smoothstep(-0.05, 0.85, dot(normal, SUN)) * sun_visibility(point);
	shaded_colour = mix(albedo * ambient_light(normal), haze.rgb, haze.a);
	sunlit_colour = shaded_colour + albedo * SUN_COLOUR * sun * (1.0 - haze.a);
	ALBEDO = vec3(1.0);
}
