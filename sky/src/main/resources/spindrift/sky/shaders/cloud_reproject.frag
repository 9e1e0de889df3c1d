// Draws the cloud layer between two keyframes. Each is moved to where its clouds are now, and the two are cross-faded.
#include "engine/view.glsl"
#include "sky/key_weight.glsl"

const float EDGE_FADE = 0.02; // A keyframe gives way to the other within this fraction of its edge.
const float SHARPNESS = 0.8; // The cubic filter's slope at one texel. Catmull-Rom has 0.5.

uniform sampler2D keyClouds0;
uniform sampler2D keyClouds1;
uniform sampler2D keyMotion0;
uniform sampler2D keyMotion1;
// Each keyframe's camera. The first two are scaled to give texture coordinates.
uniform vec3 keyRight[2];
uniform vec3 keyUp[2];
uniform vec3 keyForward[2];
// How far the eye has moved since each keyframe, relative to the air and to the nearest storm.
uniform vec3 shiftInAir[2];
uniform vec3 shiftInStorm[2];
uniform float laterShare;
uniform float deckHeight;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 cloud;

vec2 keyUv(int key, vec3 direction) {
    return 0.5 + vec2(dot(direction, keyRight[key]), dot(direction, keyUp[key])) / max(dot(direction, keyForward[key]), 1e-3);
}

// Returns where the cloud along a ray was in a keyframe. Where the motion map has no cloud, the overcast deck shows.
vec2 movedUv(int key, sampler2D motionMap, vec3 ray) {
    vec4 motion = textureLod(motionMap, keyUv(key, ray), 0.0);
    float deck = (1.0 - motion.a) * max(ray.y, 0.0) / deckHeight;
    return keyUv(key, ray + (0.001 * motion.x + deck) * shiftInAir[key] + 0.001 * motion.y * shiftInStorm[key]);
}

// Samples with Keys's cubic filter, less its four corner taps. A softer filter would blur the clouds between keyframes,
// and they would seem to pulse.
vec4 textureSharp(sampler2D map, vec2 uv) {
    vec2 size = vec2(textureSize(map, 0));
    vec2 centre = floor(uv * size - 0.5) + 0.5;
    vec2 after = uv * size - centre;
    vec2 before = 1.0 - after;
    vec2 low = -SHARPNESS * after * before * before;
    vec2 high = -SHARPNESS * after * after * before;
    vec2 inner = 1.0 - low - high;
    vec2 middle = (centre + (after * after * (3.0 - 2.0 * after) - low) / inner) / size;
    vec4 sides = vec4(centre - 1.0, centre + 2.0) / size.xyxy;
    vec4 sum = inner.x * inner.y * textureLod(map, middle, 0.0)
        + inner.y * (low.x * textureLod(map, vec2(sides.x, middle.y), 0.0) + high.x * textureLod(map, vec2(sides.z, middle.y), 0.0))
        + inner.x * (low.y * textureLod(map, vec2(middle.x, sides.y), 0.0) + high.y * textureLod(map, vec2(middle.x, sides.w), 0.0));
    return sum / (inner.x + inner.y - inner.x * inner.y);
}

float inside(vec2 uv) {
    vec2 fromEdge = min(uv, 1.0 - uv);
    return smoothstep(0.0, EDGE_FADE, min(fromEdge.x, fromEdge.y)) + 1e-6;
}

void main() {
    vec3 ray = rayAt(screenUv);
    vec2 earlier = movedUv(0, keyMotion0, ray);
    vec2 later = movedUv(1, keyMotion1, ray);
    vec2 weights = vec2((1.0 - laterShare) * inside(earlier), laterShare * inside(later));
    vec4 blended = mix(textureSharp(keyClouds0, earlier), textureSharp(keyClouds1, later), weights.y / (weights.x + weights.y));
    // The filter overshoots at a crisp edge.
    cloud = keyWeight() * vec4(max(blended.rgb, 0.0), saturate(blended.a));
}
