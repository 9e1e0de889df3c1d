// The ground's colour, for the terrain and for its reflection in the lake.

vec3 ground_colour(vec3 point, float flatness, float forest) {
	float broad = textureLod(noise_map, point.xz * 0.0004, 0.0).r;
	float fine = textureLod(noise_map, (point.xz + point.y * 0.7) * 0.0019, 0.0).r;
	vec3 colour = mix(vec3(0.12, 0.17, 0.035), vec3(0.36, 0.25, 0.05), smoothstep(0.3, 0.7, broad * 0.6 + fine * 0.4));
	colour = mix(colour, mix(vec3(0.035, 0.07, 0.035), vec3(0.22, 0.11, 0.03), fine * fine), forest * 0.85);
	vec3 rock = mix(vec3(0.1, 0.1, 0.12), vec3(0.28, 0.23, 0.2), fine);
	float bare = point.y / 420.0 + (1.0 - flatness) * 1.5 + (fine - 0.5) * 0.4 - forest * 0.3;
	colour = mix(colour, rock, smoothstep(0.78, 0.88, bare));
	float snow = min(point.y, 260.0 + point.y * 0.36) + (broad - 0.5) * 150.0 + (fine - 0.5) * 110.0;
	snow += (flatness - 0.77) * 640.0;
	colour = mix(colour, vec3(0.74, 0.74, 0.8), smoothstep(370.0, 384.0, snow));
	vec3 beach = mix(vec3(0.16, 0.14, 0.09), vec3(0.46, 0.38, 0.26), smoothstep(0.0, 0.3, point.y));
	return mix(beach, colour, smoothstep(0.2, 0.5, point.y - fine * 0.8));
}
