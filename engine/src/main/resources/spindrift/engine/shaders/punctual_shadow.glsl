// Samples the shadow maps of point and spot lights. Set by LightShadows.java, which describes the atlas.
#include "engine/common.glsl"

const int MAX_SHADOWED_LIGHTS = 4;
const float SHADOW_FACE_TEXELS = 512.0;
const vec2 SHADOW_ATLAS_TEXELS = SHADOW_FACE_TEXELS * vec2(3.0, 2.0 * float(MAX_SHADOWED_LIGHTS));
const float CUBE_FACE_TAN_HALF = 1.02; // Faces overlap, so that a filter stays within one.
const float SHADOW_NEAR = 0.05; // As NEAR in view.glsl.

uniform sampler2DShadow lightShadows;
// Two texels for each map: its right axis and the tangent of its half angle, which is 0 for a cube; and its forward
// axis and the strength of its shadows.
uniform samplerBuffer lightShadowViews;

struct ShadowLookUp {
    vec3 coord;
    float strength;
};

// Projects a point, given relative to a light, into its map. It is first moved along `normal` by about a texel.
ShadowLookUp shadowLookUp(int index, vec3 fromLight, vec3 normal) {
    const float NORMAL_BIAS = 2.0, DEPTH_BIAS = 1.5; // In texels.
    vec4 right = texelFetch(lightShadowViews, 2 * index);
    vec4 forward = texelFetch(lightShadowViews, 2 * index + 1);
    bool cube = right.w == 0.0;
    float tanHalf = cube ? CUBE_FACE_TAN_HALF : right.w;
    float side = (cube ? 1.0 : 2.0) * SHADOW_FACE_TEXELS;
    float texelAngle = 2.0 * tanHalf / side;
    vec3 offset = fromLight + normal * (NORMAL_BIAS * texelAngle * length(fromLight));
    vec3 own = vec3(dot(offset, right.xyz), dot(offset, cross(right.xyz, forward.xyz)), dot(offset, forward.xyz));
    vec3 size = abs(own);
    // A face's column is the axis that it looks along, and its row that axis's sign.
    float column = !cube || size.z >= max(size.x, size.y) ? 0.0 : size.x >= size.y ? 1.0 : 2.0;
    vec3 onFace = column == 0.0 ? own : column == 1.0 ? own.yzx : own.zxy;
    float row = float(cube && onFace.z < 0.0);
    float ahead = max(abs(onFace.z), SHADOW_NEAR);
    vec2 within = clamp(0.5 + 0.5 * onFace.xy * vec2(1.0 - 2.0 * row, 1.0) / (ahead * tanHalf), 0.004, 0.996);
    vec2 texel = vec2(column, row + 2.0 * float(index)) * SHADOW_FACE_TEXELS + within * side;
    return ShadowLookUp(vec3(texel / SHADOW_ATLAS_TEXELS, SHADOW_NEAR / ahead * (1.0 + DEPTH_BIAS * texelAngle)), forward.w);
}

// Returns the fraction of a light that reaches a point in a medium, from one tap.
float hardLightShadow(int index, vec3 fromLight) {
    ShadowLookUp lookUp = shadowLookUp(index, fromLight, vec3(0.0));
    return mix(1.0, textureLod(lightShadows, lookUp.coord, 0.0), lookUp.strength);
}

// Returns the fraction of a light that reaches a surface, by four-tap PCF.
float softLightShadow(int index, vec3 fromLight, vec3 normal) {
    const vec2 TAP = vec2(1.0, 0.4); // In texels.
    ShadowLookUp lookUp = shadowLookUp(index, fromLight, normal);
    vec3 along = vec3(TAP / SHADOW_ATLAS_TEXELS, 0.0), across = vec3(vec2(-TAP.y, TAP.x) / SHADOW_ATLAS_TEXELS, 0.0);
    float lit = textureLod(lightShadows, lookUp.coord + along, 0.0) + textureLod(lightShadows, lookUp.coord - along, 0.0)
        + textureLod(lightShadows, lookUp.coord + across, 0.0) + textureLod(lightShadows, lookUp.coord - across, 0.0);
    return mix(1.0, 0.25 * lit, lookUp.strength);
}
