// The wind field that moves every plant. Set by FoliageWind.java.
#include "engine/common.glsl"

// How far the mean wind bends the top of a broadleaf tree, as a fraction of its height.
uniform vec2 gustPush;
// Three sine waves that travel with the wind: the wave vector of each, and its phase.
uniform vec3 gustWaves[3];
// The phases of slow rocking, fast rocking and leaf flutter.
uniform vec3 gustPhases;

// Returns the gust's strength at a position on the island, from 0 in a lull to 1.
float gustAt(vec2 point) {
    const vec3 AMPLITUDES = vec3(0.24, 0.16, 0.1); // They sum to a half.
    vec3 place = vec3(point, 1.0);
    vec3 waves = sin(vec3(dot(gustWaves[0], place), dot(gustWaves[1], place), dot(gustWaves[2], place)));
    return 0.5 + dot(waves, AMPLITUDES);
}

// Returns a plant's bend. It rocks about the mean bend with its own phase.
vec2 swayAt(vec2 root) {
    const vec2 SLOW_PHASE_PER_METRE = vec2(0.37, 0.21), FAST_PHASE_PER_METRE = vec2(-0.43, 0.59);
    const vec2 ROCKING = vec2(0.35, 0.25); // Along and across the wind, as fractions of the bend.
    const float LULL_BEND = 0.3, GUST_BEND = 1.2; // Factors on `gustPush`: in a lull, and what a full gust adds.
    vec2 rocking = sin(gustPhases.xy + vec2(dot(root, SLOW_PHASE_PER_METRE), dot(root, FAST_PHASE_PER_METRE)));
    return (LULL_BEND + GUST_BEND * gustAt(root)) * complexProduct(gustPush, vec2(1.0, 0.0) + ROCKING * rocking);
}

// Bends a point given from its plant's root: half by rotating about the root, and half along an arc.
vec3 swayed(vec3 point, vec2 sway, float height) {
    float rise = max(point.y, 0.0);
    vec2 slope = sway * (0.5 + 0.5 * rise / height);
    vec3 stem = normalize(vec3(slope.x, 1.0, slope.y));
    return point + rise * (stem - vec3(0.0, 1.0, 0.0)) - vec3(0.0, dot(point.xz, stem.xz), 0.0) * saturate(rise / height);
}

// Returns a leaf's flutter offset in metres, at a point on the island.
vec3 flutterAt(vec3 point) {
    const vec3 PHASE_PER_METRE = vec3(1.3, 0.9, 1.1);
    const float HORIZONTAL = 2.0, VERTICAL = 5.0; // Amplitudes in metres, per unit of `gustPush`.
    float wave = sin(gustPhases.z + dot(point, PHASE_PER_METRE));
    return wave * vec3(HORIZONTAL * gustPush.x, VERTICAL * length(gustPush), HORIZONTAL * gustPush.y);
}
