// Samples the impostor atlas.
#include "terrain/impostor.glsl"

uniform sampler2D impostorColours;
uniform sampler2D impostorShapes;

struct Texel {
    vec3 colour;
    vec4 shape;
    bool gap;
};

// Returns one texel. The view is a whole column and row.
Texel impostorTexel(vec2 place, vec2 view, float level) {
    vec2 uv = (place + vec2(mod(view.x, float(AZIMUTHS)), view.y)) / atlasTiles;
    vec4 colour = textureLod(impostorColours, uv, level);
    float weight = 1.0 / max(colour.a, 0.01);
    const float CUTOFF = 0.52, CUTOFF_PER_LEVEL = 0.05; // The alpha cutoff falls, or thin fronds and trunks would vanish.
    return Texel(colour.rgb * weight, textureLod(impostorShapes, uv, level) * weight,
        colour.a < CUTOFF - CUTOFF_PER_LEVEL * level);
}
