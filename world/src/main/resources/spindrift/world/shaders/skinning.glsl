// Linear blend skinning of a model's vertex. Set by PlacedInstance.java and GpuModel.java.
#include "engine/common.glsl"

layout(location = 0) in vec3 restPoint;
layout(location = 1) in vec3 restNormal;
layout(location = 2) in vec2 restUv;
layout(location = 3) in vec4 restColour;
layout(location = 4) in vec4 jointNumbers;
layout(location = 5) in vec4 jointWeights;

// Three texels for each joint: the rows of the matrix that takes a rest position to an eye-relative one.
uniform samplerBuffer joints;
uniform int firstJoint;

mat3x4 jointAt(int number) {
    return mat3x4(texelFetch(joints, 3 * number), texelFetch(joints, 3 * number + 1), texelFetch(joints, 3 * number + 2));
}

mat4x3 blendedJoint() {
    ivec4 numbers = firstJoint + ivec4(jointNumbers + 0.5);
    vec4 weights = jointWeights / dot(jointWeights, vec4(1.0));
    // Summing differences keeps a distant model's vertices from jittering with the rounding of their weights.
    mat3x4 first = jointAt(numbers.x);
    return transpose(first + weights.y * (jointAt(numbers.y) - first) + weights.z * (jointAt(numbers.z) - first)
        + weights.w * (jointAt(numbers.w) - first));
}

// Returns the eye-relative position, on the curved sea.
vec3 skinnedPosition(mat4x3 joint) {
    vec3 level = joint * vec4(restPoint, 1.0);
    return level - vec3(0.0, earthDrop(level.xz), 0.0);
}

// Transforms the normal by the cofactor matrix, which is correct under non-uniform scale.
vec3 skinnedNormal(mat4x3 joint) {
    mat3 cofactors = mat3(cross(joint[1], joint[2]), cross(joint[2], joint[0]), cross(joint[0], joint[1]));
    vec3 normal = cofactors * restNormal * sign(dot(joint[0], cofactors[0]));
    return normal / max(length(normal), 1e-18);
}
