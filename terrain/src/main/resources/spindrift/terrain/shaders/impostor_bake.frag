// Bakes leaves or wood into the impostor atlas.
// variants: LEAVES WOOD
#include "terrain/impostor.glsl"
#include "terrain/prop_surface.glsl"

in vec3 normal;
in vec4 colour;
in vec4 pattern;

layout(location = 0) out vec4 storedColour;
layout(location = 1) out vec4 storedShape;

void main() {
    Surface surface = surfaceOf(pattern, normal);
    if (surface.gap) {
        discard;
    }
    storedColour = vec4(colour.rgb * surface.brightness, 1.0);
    storedShape = vec4(packedNormal(surface.normal), colour.a, gl_FragCoord.z);
}
