// The night's four side lights. Those to one side of the view replace a key light that would show no form, because it is
// behind the eye, the subject or a cloud.
#include "engine/common.glsl"

// As in NightLighting.java: north, east, south and west, at an elevation of 20 degrees.
const float SIDE_SINE = 0.342, SIDE_COSINE = 0.9397;
const mat4x3 SIDE_DIRECTIONS = mat4x3(0.0, SIDE_SINE, -SIDE_COSINE, SIDE_COSINE, SIDE_SINE, 0.0,
    0.0, SIDE_SINE, SIDE_COSINE, -SIDE_COSINE, SIDE_SINE, 0.0);

uniform vec3 afterglowDirection;

// Returns 1 where a light is behind the eye, and 0 where it comes from the side, from ahead, or the view is from above.
float frontLighting(vec3 position, vec3 towardsLight) {
    const vec2 COSINES = vec2(0.05, 0.65);
    return smoothstep(COSINES.x, COSINES.y, -dot(normalize(position + 1e-6).xz, towardsLight.xz));
}

// Returns the lights' shares of a light from a level direction. They sum to 1, unless that direction is short.
vec4 sharesOf(vec2 wanted) {
    vec4 cosines = max(vec4(-wanted.y, wanted.x, wanted.y, -wanted.x), 0.0);
    vec4 weights = cosines * cosines * cosines;
    return weights / (dot(weights, vec4(1.0)) + 0.01);
}

// Returns their shares at an eye-relative position. The light comes from the afterglow's side of the view.
vec4 sideShares(vec3 position) {
    const vec2 RIGHT_TURN = vec2(0.17, 0.985); // 80 degrees, so a little from ahead.
    const float CHANGE_SINE = 0.16; // The side changes within this of the afterglow's bearing, and of its opposite.
    vec2 view = normalize(position + 1e-6).xz;
    float onRight = smoothstep(-CHANGE_SINE, CHANGE_SINE, dot(vec2(-view.y, view.x), afterglowDirection.xz));
    vec4 left = sharesOf(complexProduct(view, RIGHT_TURN * vec2(1.0, -1.0)));
    return mix(left, sharesOf(complexProduct(view, RIGHT_TURN)), onRight);
}

// Returns their mean direction, for a volume that can follow only one light.
vec3 sideDirection(vec3 position) {
    return SIDE_DIRECTIONS * sideShares(position);
}

// Returns the fraction of their light that falls on a surface, past their shadows.
float sideIncidence(vec3 position, vec3 normal, vec4 shadows) {
    return dot(sideShares(position) * shadows, max(normal * SIDE_DIRECTIONS, 0.0));
}
