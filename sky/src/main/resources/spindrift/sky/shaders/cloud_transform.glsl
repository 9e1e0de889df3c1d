// One cloud's place and size. PlacedCloud.java fills it.
#include "engine/common.glsl"
#include "sky/noise.glsl"

// A shape with a larger radius is bent no more than one of this.
const float LARGEST_BENT = 2300.0;

// The middle of the base from the eye, and the range to the cloud's middle.
uniform vec4 cloudBase;
// Scale, further scale of height, and the shape's own radius and grain.
uniform vec4 cloudSize;
// Three random numbers, and the density.
uniform vec4 cloudVariation;
// The unit vector that the shape's x axis is turned to.
uniform vec2 cloudAlong;
uniform float cloudStorminess;

// The edges' noise, with unit variance.
vec4 edgeNoise(vec3 point) {
    return volumeNoise(point + cloudVariation.xyz);
}

// The length in metres that a cloud's optical constants are given in.
float cloudGrain() {
    return cloudSize.w * pow(cloudSize.x, 0.6);
}

vec3 turned(vec3 point) {
    return vec3(complexProduct(point.xz, cloudAlong), point.y).xzy;
}

// Bends a shape, so that no two clouds made from it match, and gives the position from the eye.
vec3 placeVertex(vec3 point, float softness) {
    vec3 share = point / cloudSize.z;
    vec3 waves = sin(vec3(3.1, 2.7, 3.4) * share.yzx + vec3(1.9, 2.3, -2.1) * share.zxy + TAU * cloudVariation.xyz);
    vec3 noise = edgeNoise(point / (900.0 * cloudSize.w)).xzy;
    vec3 bend = min(cloudSize.z, LARGEST_BENT) * vec3(0.07, 0.12 * saturate(share.y), 0.07) * waves
        + 7.0 * cloudSize.w * noise * vec3(1.0 + softness, 0.6, 1.0 + softness);
    return cloudBase.xyz + turned(point + bend) * cloudSize.x * vec3(1.0, cloudSize.y, 1.0);
}
