// Samples an island's shadow maps, blending those of two or three fixed sun directions. Set by SunShadows.java.
// variants: THREE_DIRECTIONS NEAR_SHADOWS
#include "engine/common.glsl"
#include "terrain/shadow_view.glsl"

const vec2 WHOLE_TEXELS = vec2(2560.0, 2048.0);
const vec2 SIDE_TEXELS = vec2(1536.0, 768.0);
const vec2 NEAR_TEXELS = vec2(2048.0);
const float NEAR_SHADOW_RANGE = 80.0;
const float NORMAL_BIAS = 1.7; // In texels.
const float SUN_BIAS = 1.5;

uniform float shadowWeights[3];
uniform ShadowView wholeViews[3];
uniform ShadowView nearViews[3];
uniform ShadowView sideViews[4];
uniform sampler2DShadow sideShadows0;
uniform sampler2DShadow sideShadows1;
uniform sampler2DShadow sideShadows2;
uniform sampler2DShadow sideShadows3;
uniform sampler2DShadow wholeShadows0;
uniform sampler2DShadow wholeShadows1;
uniform sampler2DShadow wholeShadows2;
uniform sampler2DShadow nearShadows0;
uniform sampler2DShadow nearShadows1;
uniform sampler2DShadow nearShadows2;

// Returns the sun's visibility in one map, with a normal offset against acne. Everything outside the map is lit.
float shadowMapVisibility(sampler2DShadow map, ShadowView view, vec2 texels, vec3 point, vec3 normal) {
    const vec2 TAP_OFFSET = vec2(0.55, 0.35); // In texels, to each side. Larger softens the edges.
    vec2 texel = 2.0 * view.halfSize.xy / texels;
    vec3 clip = toShadowClip(view, point + max(texel.x, texel.y) * (NORMAL_BIAS * normal + SUN_BIAS * view.sun)).xyz;
    vec3 place = vec3(0.5 + 0.5 * clip.xy, clip.z);
    vec3 offset = vec3(TAP_OFFSET / texels, 0.0);
    float lit = 0.5 * (textureLod(map, place + offset, 0.0) + textureLod(map, place - offset, 0.0));
    return max(lit, step(1.0, max(abs(clip.x), abs(clip.y))));
}

// Returns the fraction of each of the night's side lights that reaches a point in the island's space.
vec4 sideVisibilityAt(vec3 point, vec3 normal) {
    return vec4(shadowMapVisibility(sideShadows0, sideViews[0], SIDE_TEXELS, point, normal),
        shadowMapVisibility(sideShadows1, sideViews[1], SIDE_TEXELS, point, normal),
        shadowMapVisibility(sideShadows2, sideViews[2], SIDE_TEXELS, point, normal),
        shadowMapVisibility(sideShadows3, sideViews[3], SIDE_TEXELS, point, normal));
}

// Returns the fraction of sunlight that reaches a point in the island's space, at some range from the eye.
float sunVisibilityAt(vec3 point, vec3 normal, float range) {
    float lit = shadowWeights[0] * shadowMapVisibility(wholeShadows0, wholeViews[0], WHOLE_TEXELS, point, normal)
        + shadowWeights[1] * shadowMapVisibility(wholeShadows1, wholeViews[1], WHOLE_TEXELS, point, normal);
#ifdef THREE_DIRECTIONS
    lit += shadowWeights[2] * shadowMapVisibility(wholeShadows2, wholeViews[2], WHOLE_TEXELS, point, normal);
#endif
#ifdef NEAR_SHADOWS
    float near = shadowWeights[0] * shadowMapVisibility(nearShadows0, nearViews[0], NEAR_TEXELS, point, normal)
        + shadowWeights[1] * shadowMapVisibility(nearShadows1, nearViews[1], NEAR_TEXELS, point, normal);
#ifdef THREE_DIRECTIONS
    near += shadowWeights[2] * shadowMapVisibility(nearShadows2, nearViews[2], NEAR_TEXELS, point, normal);
#endif
    lit = mix(near, lit, smoothstep(0.7 * NEAR_SHADOW_RANGE, NEAR_SHADOW_RANGE, range));
#endif
    return lit;
}
