// The lake. It reflects the land by marching over the terrain map, so the reflection holds from any camera.
shader_type spatial;
render_mode ambient_light_disabled, specular_disabled, fog_disabled;

#include "res://shaders/surface.gdshaderinc"
#include "res://shaders/ground.gdshaderinc"

const float EDGE_SOFTNESS = 0.035;

varying vec3 point;
varying vec4 haze;

// Returns the colour of the land or sky along a ray that leaves the water.
vec3 reflection(vec3 origin, vec3 direction) {
	float reach = 6.0;
	float last_reach = 0.0;
	float last_gap = 1.0;
	float hit = 0.0;
	// The smallest angle by which the ray has cleared the land.
	float clearance = 1.0;
	for (int i = 0; i < 18; i++) {
		vec3 probe = origin + direction * reach;
		vec3 ground = terrain_at(probe.xz);
		float gap = probe.y - ground.r - ground.b * 11.0;
		if (gap / reach < clearance) {
			clearance = gap / reach;
			hit = reach;
		}
		if (gap < 0.0) {
			hit = mix(last_reach, reach, last_gap / (last_gap - gap));
			break;
		}
		last_gap = gap;
		last_reach = reach;
		reach = reach * 1.3 + 10.0;
	}
	vec3 sky = sky_colour(direction);
	if (clearance > EDGE_SOFTNESS) {
		return sky;
	}
	vec3 land = origin + direction * hit;
	vec3 ground = terrain_at(land.xz);
	float slope = (terrain_at(land.xz + vec2(30.0, 0.0)).r - ground.r) / 30.0;
	vec3 normal = normalize(vec3(-slope, 1.0, 0.3));
	float autumn = textureLod(noise_map, land.xz * 0.0032, 3.0).r;
	vec3 trees = mix(vec3(0.02, 0.05, 0.025), vec3(0.5, 0.2, 0.015), smoothstep(0.42, 0.85, autumn));
	vec3 albedo = mix(ground_colour(land, normal.y, ground.b), trees, smoothstep(0.0, 0.4, ground.b));
	vec3 colour = albedo * (ambient_light(normal) + SUN_COLOUR * max(dot(normal, SUN), 0.0) * sun_visibility(land));
	vec4 land_haze = haze_between(origin, land);
	return mix(mix(colour, land_haze.rgb, land_haze.a), sky, smoothstep(0.0, EDGE_SOFTNESS, clearance));
}

vec2 ripple(vec2 uv) {
	return vec2(texture(noise_map, uv).r, texture(noise_map, uv.yx + 0.37).r) - 0.5;
}

void vertex() {
	point = VERTEX;
	haze = haze_between(CAMERA_POSITION_WORLD, point);
}

void fragment() {
	vec3 view = normalize(point - CAMERA_POSITION_WORLD);
	float wind = smoothstep(0.35, 0.75, textureLod(noise_map, point.xz * vec2(0.0005, 0.0011), 0.0).r);
	vec2 slope = ripple(point.xz * vec2(0.008, 0.014) + TIME * 0.005) * 0.035;
	slope += ripple(point.zx * vec2(0.085, 0.04) - TIME * 0.018) * (0.05 + wind * 0.11);
	vec3 normal = normalize(vec3(slope.x, 1.0, slope.y));
	vec3 mirrored = reflect(view, normal);
	mirrored.y = abs(mirrored.y);
	float depth = max(-terrain_at(point.xz).r, 0.0);
	vec3 body = mix(vec3(0.003, 0.08, 0.115), vec3(0.05, 0.3, 0.25), exp(-depth * 0.25));
	body = mix(body, vec3(0.26, 0.27, 0.15), exp(-depth * 1.6)) * (1.0 + slope.x * 4.0);
	float fresnel = 0.08 + 0.8 * pow(1.0 - max(dot(-view, normal), 0.0), 3.5);
	vec3 colour = mix(body, reflection(point, mirrored) * vec3(0.8, 0.93, 0.96), fresnel);
	float glint = pow(max(dot(mirrored, SUN), 0.0), 1400.0) * 2.5 * sun_visibility(point);
	shaded_colour = mix(colour - body * (1.0 - fresnel) * 0.4, haze.rgb, haze.a);
	sunlit_colour = mix(colour + SUN_COLOUR * glint, haze.rgb, haze.a);
	ALBEDO = vec3(1.0);
}
