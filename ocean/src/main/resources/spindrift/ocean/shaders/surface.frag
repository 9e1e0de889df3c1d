// Writes the sea's G-buffer: the water's rest position, its range, and the longer side of the pixel's footprint. That
// length is negative where the surface is seen from beneath.
// variants: HULLS SHORE WET
#include "ocean/hull.glsl"
#include "ocean/dome_port.glsl"

uniform sampler2D opaqueRanges;
uniform Hull hulls[MAX_HULLS];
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
    // The first face beyond the dome port tells air from water, so it is kept even behind an opaque surface.
    if (length(position) < PORT_RADIUS) {
        discard;
    }
#elif defined(SHORE)
    float opaqueRange = texelFetch(opaqueRanges, ivec2(gl_FragCoord.xy), 0).x;
    if (opaqueRange > 0.0 && opaqueRange < length(position)) {
        discard;
    }
#endif
    surface = vec4(rest, length(position), gl_FrontFacing ? wide : -wide);
}
