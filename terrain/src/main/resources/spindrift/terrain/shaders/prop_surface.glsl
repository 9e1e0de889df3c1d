// The material of leaves or, with WOOD, of bark.

const float FURROWS_IN_TILE = 12.0;
const float FURROW_SHADE = 0.55, RIDGE_GAIN = 0.9; // The bark's brightness in a furrow, and what a ridge adds.
const float LEAF_TILT = 1.3; // Scales the tilt of each leaf from its card.
const float LEAF_CUTOFF = 0.46, CUTOFF_PER_LEVEL = 0.02; // The alpha cutoff falls with the mip level, or crowns would thin.

uniform sampler2D leafTiles;
uniform sampler2D bark;

struct Surface {
    float brightness;
    vec3 normal;
    bool gap;
};

// Returns the surface at a pattern from prop_part.glsl.
Surface surfaceOf(vec4 pattern, vec3 normal) {
#ifdef WOOD
    vec3 grain = pattern.xyz / FURROWS_IN_TILE;
    float ridge = 0.5 * (texture(bark, grain.xy).r + texture(bark, grain.zy).r);
    return Surface(FURROW_SHADE + RIDGE_GAIN * ridge, normalize(normal), false);
#else
    vec4 texel = mix(textureLod(leafTiles, pattern.xy, pattern.w), vec4(0.5, 0.5, 0.5, 1.0), pattern.z);
    vec3 tilt = vec3(texel.g - 0.5, 0.0, texel.b - 0.5);
    return Surface(0.5 + texel.r, normalize(normal + LEAF_TILT * tilt),
        texel.a < LEAF_CUTOFF - CUTOFF_PER_LEVEL * pattern.w);
#endif
}
