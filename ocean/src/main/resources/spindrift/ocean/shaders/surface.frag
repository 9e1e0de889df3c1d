// The sea's G-buffer: where the water rests, its range, and the longer side of the pixel on it.
// That length is negative where the surface is seen from beneath.
// variants: HULLS SHORE WET
#include "ocean/hull.glsl"
#include "ocean/dome_port.glsl"

uniform sampler2D opaqueRanges;
uniform Hull hulls[MOST_HULLS];
uniform int hullCount;

layout(location = 0) in vec2 rest;
layout(location = 1) in vec3 position;
layout(location = 0) out vec4 surface;

void main() {
    float wide = max(length(dFdx(rest)), length(dFdy(rest)));
#ifdef HULLS
    for (int i = 0; i < hullCount; i++) {
        if (isInside(hulls[i], position)) {
            discard;
        }
    }
#endif
#if defined(WET)
    // The first face beyond the port tells air from water, so it is kept even behind a solid.
    if (length(position) < PORT_RADIUS) {
        discard;
    }
#elif defined(SHORE)
    float solid = texelFetch(opaqueRanges, ivec2(gl_FragCoord.xy), 0).x;
    if (solid > 0.0 && solid < length(position)) {
        discard;
    }
#endif
    surface = vec4(rest, length(position), gl_FrontFacing ? wide : -wide);
}
