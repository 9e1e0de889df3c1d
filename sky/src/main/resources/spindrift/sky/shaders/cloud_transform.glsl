// One cloud's position, size and deformation. Set by PlacedCloud.java.
#include "engine/common.glsl"
#include "sky/noise.glsl"

const float MAX_BEND_RADIUS = 2300.0; // A larger shape is bent no more than one of this radius.
const float SIDEWAYS_BEND = 0.07, UPWARD_BEND = 0.12; // In radii.
const float BUMP_PERIOD = 900.0, BUMP_HEIGHT = 7.0; // Of the noise that displaces vertices, in feature scales.
const float FEATURE_GROWTH = 0.6; // Features grow as this power of a cloud's scale.

// The eye-relative centre of the base, and the range to the cloud's centre.
uniform vec4 cloudBase;
// Scale, extra scale of height, and the shape's own radius and feature scale.
uniform vec4 cloudSize;
// Three random numbers, and the density.
uniform vec4 cloudVariation;
// The direction of the shape's x axis, as a unit vector.
uniform vec2 cloudAlong;
uniform float cloudStorminess;

// Returns the edge noise, with unit variance.
vec4 edgeNoise(vec3 point) {
    return volumeNoise(point + cloudVariation.xyz);
}

// Returns the cloud's feature scale: the length in metres that its optical constants are given in.
float cloudFeatureScale() {
    return cloudSize.w * pow(cloudSize.x, FEATURE_GROWTH);
}

vec3 rotated(vec3 point) {
    return vec3(complexProduct(point.xz, cloudAlong), point.y).xzy;
}

// Returns a vertex's eye-relative position. The shape is bent, so that no two clouds made from it match. The
// sines' frequencies are arbitrary.
vec3 placeVertex(vec3 point, float softness) {
    vec3 share = point / cloudSize.z;
    vec3 waves = sin(vec3(3.1, 2.7, 3.4) * share.yzx + vec3(1.9, 2.3, -2.1) * share.zxy + TAU * cloudVariation.xyz);
    vec3 noise = edgeNoise(point / (BUMP_PERIOD * cloudSize.w)).xzy;
    vec3 bend = min(cloudSize.z, MAX_BEND_RADIUS) * vec3(SIDEWAYS_BEND, UPWARD_BEND * saturate(share.y), SIDEWAYS_BEND)
        * waves + BUMP_HEIGHT * cloudSize.w * noise * vec3(1.0 + softness, 0.6, 1.0 + softness);
    return cloudBase.xyz + rotated(point + bend) * cloudSize.x * vec3(1.0, cloudSize.y, 1.0);
}
