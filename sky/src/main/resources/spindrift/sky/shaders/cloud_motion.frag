// Adds a cloud to a keyframe's motion map, which says how fast each part of the layer moves on screen. It holds 1/range
// in 1/km, premultiplied: in x for cloud that drifts with the air, and in y for a storm's.
#include "engine/common.glsl"
#include "sky/cloud_tile.glsl"

const float SPREAD = 5.0; // A thin edge counts as opaque, so that it moves with its cloud and not with what is behind.

uniform sampler2D blurredEdge;
// The range to the cloud's centre, 1 if it belongs to a storm, and its opacity.
uniform vec3 cloudMotion;

layout(location = 0) in vec2 texel;
layout(location = 0) out vec4 motion;

void main() {
    vec2 uv = atlasUv(texel, BLURRED_INSET);
    float coverage = textureLod(blurredLight, uv, 0.0).a;
    float range = cloudMotion.x * textureLod(blurredEdge, uv, 0.0).z / (coverage + 1e-5);
    float nearness = 1000.0 / max(range, 100.0);
    motion = vec4(nearness * vec2(1.0 - cloudMotion.y, cloudMotion.y), 0.0, 1.0) * saturate(SPREAD * coverage - 0.01) * cloudMotion.z;
}
