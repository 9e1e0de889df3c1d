// Composites the cloud layer over the surfaces behind it. The layer has no depth, so a surface's own position decides.
#include "engine/view.glsl"

// A surface nearer than the first range is in front of all cloud, and past the second behind it. in_cloud_fog.frag
// draws nearer cloud.
const vec2 CLEAR_RANGE = vec2(120.0, 400.0);
// Land above the horizon is lower than any cloud in between, so cloud drawn there lies beyond it.
const float HORIZON_BAND = 0.002;

uniform sampler2D clouds;
uniform sampler2D depth;
uniform float horizonSine;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 cloud;

void main() {
    vec3 ray = rayAt(screenUv);
    float range = NEAR / max(texelFetch(depth, ivec2(gl_FragCoord.xy), 0).r * dot(ray, viewForward), 1e-9);
    float share = smoothstep(CLEAR_RANGE.x, CLEAR_RANGE.y, range)
        * fadeOut(HORIZON_BAND, 2.0 * HORIZON_BAND, ray.y - horizonSine);
    cloud = share * textureLod(clouds, screenUv, 0.0);
}
