// Adds one face of a cloud's mesh to its optical field: its light, and the signed path length through it.
// variants: SHELF CLOSE
#include "sky/cloud_transform.glsl"

// How far into a cloud the eye sees, in feature scales. Weights fall off over this, so that hidden lobes do not show.
const float VISIBLE_DEPTH = 45.0;
const float MAX_EXPONENT = 55.0; // Keeps the weights within a float's range.

// This level of detail's weight in the cloud.
uniform float share;
uniform float noiseScroll;
// The range within which the mesh is too coarse, and the period of the noise that adds the missing detail.
uniform vec2 closeDetail;

layout(location = 0) in vec4 light;
layout(location = 1) in vec3 optics;
layout(location = 2) in vec4 surface;
layout(location = 0) out vec4 lightSum;
layout(location = 1) out vec4 edgeSum;

// Returns a brightness factor that hides a near mesh's smoothness: slowly rolling folds on a shelf cloud, and billows
// on others.
float detailShading() {
#ifdef SHELF
    vec4 broad = edgeNoise(surface.xyz / vec3(3400.0, 1500.0, 2300.0) - vec3(0.0, noiseScroll, 0.0));
    vec4 fine = edgeNoise((surface.xyz + 22.0 * broad.xzy) / 700.0 - vec3(0.0, 3.0 * noiseScroll, 0.0));
    float near = fadeOut(900.0, 3500.0, optics.x);
    return mix(1.0, exp((1.0 + near) * (0.2 * broad.x - 0.12 * broad.z) + near * (0.15 * fine.y - 0.09 * fine.z)), surface.w);
#elif defined(CLOSE)
    vec4 billows = edgeNoise(surface.xyz / closeDetail.y - vec3(0.0, noiseScroll, 0.0));
    float close = fadeOut(0.45, 1.0, optics.x / closeDetail.x) * surface.w * (1.0 - 0.5 * light.a);
    return exp(close * (0.11 * billows.w + 0.08 * billows.z + 0.04 * billows.x));
#else
    return 1.0;
#endif
}

void main() {
    bool entering = gl_FrontFacing;
    float featureScale = cloudFeatureScale();
    float nearness = exp(clamp((cloudBase.w - optics.x) / (VISIBLE_DEPTH * featureScale), -MAX_EXPONENT, MAX_EXPONENT));
    // Back faces count only where there is no front face, as from inside.
    float weight = share * nearness * (entering ? square(square(optics.y)) + 1e-5 : 1e-9);
    float path = (entering ? -optics.x : optics.x) * share * cloudVariation.w / featureScale;
    lightSum = vec4(light.rgb * detailShading(), 1.0) * weight;
    edgeSum = vec4(path, light.a * weight, optics.z * weight, min(optics.x / cloudBase.w, 100.0) * weight);
}
