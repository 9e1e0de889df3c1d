// The one field of gusts that moves every plant. Gusts.java fills it.
#include "engine/common.glsl"

// How far the mean wind pushes the top of a broadleaf, as a share of its height.
uniform vec2 gustPush;
// Three waves that the wind carries along: the wave number of each, and its phase.
uniform vec3 gustWaves[3];
// The phases of rocking, slowly and fast, and of fluttering.
uniform vec3 gustPhases;

// From 0 in a lull to 1 in a gust, at a place on the island.
float gustAt(vec2 point) {
    vec3 place = vec3(point, 1.0);
    vec3 waves = sin(vec3(dot(gustWaves[0], place), dot(gustWaves[1], place), dot(gustWaves[2], place)));
    return 0.5 + dot(waves, vec3(0.24, 0.16, 0.1));
}

// The push on a plant, which rocks about it in its own time.
vec2 swayAt(vec2 root) {
    vec2 rocking = sin(gustPhases.xy + vec2(dot(root, vec2(0.37, 0.21)), dot(root, vec2(-0.43, 0.59))));
    return (0.3 + 1.2 * gustAt(root)) * complexProduct(gustPush, vec2(1.0, 0.0) + vec2(0.35, 0.25) * rocking);
}

// Moves a point, given from its plant's root: half by turning about the root, and half in an arc. The root stays put.
vec3 swayed(vec3 point, vec2 sway, float height) {
    float rise = max(point.y, 0.0);
    vec2 slope = sway * (0.5 + 0.5 * rise / height);
    vec3 stem = normalize(vec3(slope.x, 1.0, slope.y));
    return point + rise * (stem - vec3(0.0, 1.0, 0.0)) - vec3(0.0, dot(point.xz, stem.xz), 0.0) * saturate(rise / height);
}

// How far a leaf at a point on the island has fluttered, in metres.
vec3 flutterAt(vec3 point) {
    float wave = sin(gustPhases.z + dot(point, vec3(1.3, 0.9, 1.1)));
    return wave * vec3(2.0 * gustPush.x, 5.0 * length(gustPush), 2.0 * gustPush.y);
}
