// With the variant IN_FRONT, limits a cloud to its part that is in front of the scene's surfaces.
#include "engine/common.glsl"

#ifdef IN_FRONT
uniform sampler2D surfaceRanges;

// The cloud's range in kilometres, premultiplied by its opacity.
layout(location = 1) out vec4 cloudRange;
#endif

// Returns the fraction of a cloud's opacity that counts. The cloud starts at `range`, and is opaque `depth` further on.
float shareInFront(float range, float depth) {
#ifdef IN_FRONT
    return smoothstep(0.0, depth, texelFetch(surfaceRanges, ivec2(gl_FragCoord.xy), 0).r - range);
#else
    return 1.0;
#endif
}

void writeCloudRange(float range, float opacity) {
#ifdef IN_FRONT
    cloudRange = vec4(0.001 * range, 0.0, 0.0, 1.0) * opacity;
#endif
}
