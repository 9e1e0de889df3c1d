// The plants or rocks of one draw. PropBatch.java fills it, in the packing of Prop.java.
#include "engine/common.glsl"

layout(std430, binding = 0) readonly buffer Props {
    uvec4 propWords[];
};

struct Prop {
    vec3 root;
    float scale;
    vec2 heading;
    float lean;
    float sky;
    // Multiplies the square root of the albedo.
    vec3 tint;
    vec3 hill;
    // It keeps the pixels whose stipple lies between these. Another level of detail has the rest.
    vec2 kept;
    // Its place among the impostors.
    int slot;
};

Prop propAt(int index) {
    vec4 place = uintBitsToFloat(propWords[2 * index]);
    uvec4 words = propWords[2 * index + 1];
    vec4 pose = unpackUnorm4x8(words.x);
    return Prop(
        place.xyz,
        place.w,
        vec2(sin(TAU * pose.x), -cos(TAU * pose.x)),
        pose.y,
        pose.z,
        2.0 * unpackUnorm4x8(words.y).rgb,
        2.0 * unpackUnorm4x8(words.z).xyz - 1.0,
        unpackUnorm4x8(words.w).xy,
        int(words.w >> 16));
}

// Turns the x axis to a heading.
vec3 turned(vec3 direction, vec2 heading) {
    return vec3(complexProduct(direction.xz, heading), direction.y).xzy;
}

vec3 leaned(Prop prop, vec3 fromRoot) {
    return fromRoot + vec3(prop.heading, 0.0).xzy * prop.lean * fromRoot.y;
}

// Added to the normals of far foliage, so that hills show through the canopy.
vec3 hillBend(Prop prop, float range) {
    return 0.75 * smoothstep(150.0, 800.0, range) * prop.hill;
}

// Tints what is green, and leaves bark alone. Both colours are square roots of albedo.
vec3 tinted(vec3 colour, vec3 tint) {
    return colour * mix(vec3(1.0), tint, saturate(4.4 - 5.5 * colour.b / max(colour.g, 0.01)));
}
