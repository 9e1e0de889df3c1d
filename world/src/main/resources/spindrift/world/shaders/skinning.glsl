// Bends a model's vertex by its joints. FigurePlacing.java and FigureModel.java fill it.
#include "engine/common.glsl"

layout(location = 0) in vec3 restPoint;
layout(location = 1) in vec3 restNormal;
layout(location = 2) in vec2 restUv;
layout(location = 3) in vec4 restColour;
layout(location = 4) in vec4 jointNumbers;
layout(location = 5) in vec4 jointWeights;

// Each column is a row of the matrix that takes a point at rest to a position from the eye.
layout(std430, binding = 0) readonly buffer Joints {
    mat3x4 joints[];
};

uniform int firstJoint;

mat4x3 blendedJoint() {
    ivec4 numbers = firstJoint + ivec4(jointNumbers + 0.5);
    vec4 weights = jointWeights / dot(jointWeights, vec4(1.0));
    // Summed as differences, which keeps a far figure's vertices from trembling with the rounding of their weights.
    mat3x4 first = joints[numbers.x];
    return transpose(first + weights.y * (joints[numbers.y] - first) + weights.z * (joints[numbers.z] - first) + weights.w * (joints[numbers.w] - first));
}

// From the eye, on the curved sea.
vec3 bentPosition(mat4x3 joint) {
    vec3 level = joint * vec4(restPoint, 1.0);
    return level - vec3(0.0, earthDrop(level.xz), 0.0);
}

// By cofactors, which are right for a joint that stretches.
vec3 bentNormal(mat4x3 joint) {
    mat3 cofactors = mat3(cross(joint[1], joint[2]), cross(joint[2], joint[0]), cross(joint[0], joint[1]));
    vec3 normal = cofactors * restNormal * sign(dot(joint[0], cofactors[0]));
    return normal / max(length(normal), 1e-18);
}
