// An island's shadows. SunShadows.java fills it.
// variants: THREE_DIRECTIONS NEAR_SHADOWS
#include "engine/common.glsl"
#include "terrain/shadow_view.glsl"

const vec2 WHOLE_TEXELS = vec2(2560.0, 2048.0);
const vec2 NEAR_TEXELS = vec2(2048.0);
const float NEAR_REACH = 80.0;

uniform float shadowWeights[3];
uniform ShadowView wholeViews[3];
uniform ShadowView nearViews[3];
uniform sampler2DShadow wholeShadows0;
uniform sampler2DShadow wholeShadows1;
uniform sampler2DShadow wholeShadows2;
uniform sampler2DShadow nearShadows0;
uniform sampler2DShadow nearShadows1;
uniform sampler2DShadow nearShadows2;

// The point is moved out of its own surface by a texel or two. All is lit past the map's edge.
float sunlitIn(sampler2DShadow map, ShadowView view, vec2 texels, vec3 point, vec3 normal) {
    vec2 texel = 2.0 * view.halfSize.xy / texels;
    vec3 clip = toShadowClip(view, point + max(texel.x, texel.y) * (1.7 * normal + 1.5 * view.sun)).xyz;
    vec3 place = vec3(0.5 + 0.5 * clip.xy, clip.z);
    vec3 aside = vec3(vec2(0.55, 0.35) / texels, 0.0);
    float lit = 0.5 * (textureLod(map, place + aside, 0.0) + textureLod(map, place - aside, 0.0));
    return max(lit, step(1.0, max(abs(clip.x), abs(clip.y))));
}

// The share of sunlight that the island lets through to a point in its frame, at some range from the eye.
float sunlit(vec3 point, vec3 normal, float range) {
    float lit = shadowWeights[0] * sunlitIn(wholeShadows0, wholeViews[0], WHOLE_TEXELS, point, normal)
        + shadowWeights[1] * sunlitIn(wholeShadows1, wholeViews[1], WHOLE_TEXELS, point, normal);
#ifdef THREE_DIRECTIONS
    lit += shadowWeights[2] * sunlitIn(wholeShadows2, wholeViews[2], WHOLE_TEXELS, point, normal);
#endif
#ifdef NEAR_SHADOWS
    float near = shadowWeights[0] * sunlitIn(nearShadows0, nearViews[0], NEAR_TEXELS, point, normal)
        + shadowWeights[1] * sunlitIn(nearShadows1, nearViews[1], NEAR_TEXELS, point, normal);
#ifdef THREE_DIRECTIONS
    near += shadowWeights[2] * sunlitIn(nearShadows2, nearViews[2], NEAR_TEXELS, point, normal);
#endif
    lit = mix(near, lit, smoothstep(0.7 * NEAR_REACH, NEAR_REACH, range));
#endif
    return lit;
}
