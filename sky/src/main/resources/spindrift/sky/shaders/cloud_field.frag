// Adds one face of a cloud's mesh to its optical field: its light, and the signed path length through it.
// variants: SHELF CLOSE
#include "sky/cloud_transform.glsl"

// How far into a cloud the eye sees, in feature scales. Weights fall off over this, so that hidden lobes do not show.
const float VISIBLE_DEPTH = 45.0;
const float MAX_EXPONENT = 55.0; // Keeps the weights within a float's range.
const float MAX_RELATIVE_RANGE = 100.0; // So does this limit on a face's range, in ranges of the cloud's centre.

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
// on others. The weights of the noises are their contrasts, as natural logarithms.
float detailShading() {
#ifdef SHELF
    const vec3 FOLD_PERIODS = vec3(3400.0, 1500.0, 2300.0);
    const float FINE_PERIOD = 700.0, FINE_WARP = 22.0;
    const vec2 FINE_RANGES = vec2(900.0, 3500.0); // The fine folds fade out over these.
    vec4 broad = edgeNoise(surface.xyz / FOLD_PERIODS - vec3(0.0, noiseScroll, 0.0));
    vec4 fine = edgeNoise((surface.xyz + FINE_WARP * broad.xzy) / FINE_PERIOD - vec3(0.0, 3.0 * noiseScroll, 0.0));
    float near = fadeOut(FINE_RANGES.x, FINE_RANGES.y, optics.x);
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
    edgeSum = vec4(path, light.a * weight, optics.z * weight, min(optics.x / cloudBase.w, MAX_RELATIVE_RANGE) * weight);
}
