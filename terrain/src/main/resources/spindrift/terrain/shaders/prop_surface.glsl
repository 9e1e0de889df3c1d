// The material of leaves or, with WOOD, of bark.

const float FURROWS_IN_TILE = 12.0;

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
    return Surface(0.55 + 0.9 * ridge, normalize(normal), false);
#else
    vec4 texel = mix(textureLod(leafTiles, pattern.xy, pattern.w), vec4(0.5, 0.5, 0.5, 1.0), pattern.z);
    vec3 tilt = vec3(texel.g - 0.5, 0.0, texel.b - 0.5);
    return Surface(0.5 + texel.r, normalize(normal + 1.3 * tilt), texel.a < 0.46 - 0.02 * pattern.w);
#endif
}
