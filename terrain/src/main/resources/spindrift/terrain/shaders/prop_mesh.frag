// Writes leaves, wood or stone to the G-buffer.
// variants: LEAVES WOOD STONE
#include "terrain/gbuffer.glsl"
#include "terrain/prop_surface.glsl"

in vec3 position;
in vec3 normal;
in vec4 colour;
in vec4 pattern;
flat in vec2 kept;

void main() {
#ifdef STONE
    const int material = BOULDER;
    Surface surface = Surface(1.0, normal, false);
#elif defined(WOOD)
    const int material = BARK;
    Surface surface = surfaceOf(pattern, normal);
#else
    const int material = LEAF;
    Surface surface = surfaceOf(pattern, normal);
#endif
    if (surface.gap || ditherValue() < kept.x || ditherValue() >= kept.y) {
        discard;
    }
    writeGBuffer(material, colour.rgb * surface.brightness, surface.normal, colour.a, length(position));
}
