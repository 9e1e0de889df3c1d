// The sky, haze and light that all shaders share. Colours are linear.

global uniform sampler2D noise_map : filter_linear_mipmap, repeat_enable;
// Red is the ground's height, green the height below which it is in shadow, and blue its tree cover.
global uniform sampler2D terrain_map : filter_linear, repeat_disable;

const float GRID_SIZE = 209.0;
const float WARP_SCALE = 1000.0;
const float WARP_BIAS = 0.75;
const vec3 SUN = vec3(-0.927, 0.375, 0.0);
const vec3 SUN_COLOUR = vec3(1.9, 1.32, 0.76);

// Converts a linear colour to the space that the renderer expects in ALBEDO and in the sky's COLOR.
vec3 to_output(vec3 colour) {
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
	return max(1.055 * pow(max(colour, 0.0), vec3(0.41667)) - 0.055, 0.0);
#else
	return colour;
#endif
}

// Compresses highlights so that they do not clip.
vec3 tone_map(vec3 colour) {
	vec3 excess = max(colour - 0.6, 0.0);
	return colour - excess + 0.42 * excess / (0.42 + excess);
}

vec3 terrain_at(vec2 point) {
	vec2 grid = point / (WARP_SCALE + WARP_BIAS * abs(point));
	return textureLod(terrain_map, 0.5 + grid * (0.5 - 0.5 / GRID_SIZE), 0.0).rgb;
}

// Returns 0 in the terrain's shadow and 1 in the sun.
float sun_visibility(vec3 point) {
	float softness = 3.0 + length(point.xz) * 0.008;
	return smoothstep(-softness * 2.0, 0.0, point.y - terrain_at(point.xz).g);
}

vec3 horizon_colour(vec3 direction) {
	float sunward = dot(direction, SUN) * 0.5 + 0.5;
	return mix(vec3(0.9, 0.72, 0.62), vec3(1.4, 0.9, 0.48), sunward * sunward);
}

vec3 sky_colour(vec3 direction) {
	float up = max(direction.y, 0.0);
	float sunward = max(dot(direction, SUN), 0.0);
	vec3 colour = mix(vec3(0.25, 0.5, 0.76), vec3(0.06, 0.2, 0.52), smoothstep(0.15, 0.8, up));
	colour = mix(horizon_colour(direction), colour, smoothstep(0.0, 0.42, up));
	colour += vec3(1.0, 0.62, 0.25) * (pow(sunward, 7.0) * 0.5 + pow(sunward, 120.0));
	vec2 uv = direction.xz / (up + 0.16) * vec2(0.1, 0.065) + vec2(0.31, 0.12);
	float cover = textureLod(noise_map, uv * 0.45 + 0.4, 0.0).r * 0.3 + textureLod(noise_map, uv * 4.3, 0.0).r * 0.11;
	float density = textureLod(noise_map, uv, 0.0).r;
	float lit = smoothstep(-0.1, 0.14, density - textureLod(noise_map, uv + vec2(-0.008, 0.0), 0.0).r);
	density += cover;
	lit = mix(1.0, lit, smoothstep(0.75, 0.88, density));
	vec3 cloud = mix(vec3(0.56, 0.53, 0.64), vec3(1.4, 1.04, 0.78), lit) * (1.0 + sunward * sunward * 0.5);
	return mix(colour, cloud, smoothstep(0.75, 0.85, density) * smoothstep(0.02, 0.2, up) * 0.94);
}

// Returns the colour and opacity of the haze between two points.
vec4 haze_between(vec3 eye, vec3 point) {
	vec3 ray = point - eye;
	float depth = length(ray);
	float amount = 1.0 - exp(-max(depth - 120.0, 0.0) * (0.00013 + 0.0002 * exp(-max(point.y, 0.0) / 260.0)));
	vec3 far_colour = horizon_colour(ray / depth);
	return vec4(mix(mix(vec3(0.1, 0.36, 0.8), far_colour, 0.33), far_colour, amount * amount), amount);
}

vec3 ambient_light(vec3 normal) {
	return mix(vec3(0.24, 0.22, 0.22), vec3(0.3, 0.4, 0.6), normal.y * 0.5 + 0.5);
}
