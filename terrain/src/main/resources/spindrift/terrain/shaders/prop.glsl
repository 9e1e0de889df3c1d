// The plant or rock instances of one draw. Set by PropBatch.java, in the packing of ScatterInstance.java.
#include "engine/common.glsl"

const vec2 HILL_NORMAL_RANGES = vec2(150.0, 800.0); // Between these ranges, foliage takes on the hill's normal,
const float HILL_NORMAL_WEIGHT = 0.75; // up to this weight.

uniform usamplerBuffer propWords;

struct Prop {
    vec3 root;
    float scale;
    vec2 heading;
    float lean;
    float sky;
    // Multiplies the square root of the albedo.
    vec3 tint;
    vec3 hill;
    // It draws the pixels whose dither lies between these. Another level of detail draws the rest.
    vec2 kept;
    // Its slot in the impostor atlas.
    int slot;
};

Prop propAt(int index) {
    vec4 place = uintBitsToFloat(texelFetch(propWords, 2 * index));
    uvec4 words = texelFetch(propWords, 2 * index + 1);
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

// Rotates the x axis to a heading.
vec3 rotated(vec3 direction, vec2 heading) {
    return vec3(complexProduct(direction.xz, heading), direction.y).xzy;
}

vec3 leaned(Prop prop, vec3 fromRoot) {
    return fromRoot + vec3(prop.heading, 0.0).xzy * prop.lean * fromRoot.y;
}

// Returns an offset for the normals of distant foliage, so that the hills' shape shows through the canopy.
vec3 hillBend(Prop prop, float range) {
    return HILL_NORMAL_WEIGHT * smoothstep(HILL_NORMAL_RANGES.x, HILL_NORMAL_RANGES.y, range) * prop.hill;
}

// Tints what is green, and leaves bark alone. Both colours are square roots of albedo.
vec3 tinted(vec3 colour, vec3 tint) {
    // The tint is full where blue is under 0.62 of green, and gone where it is over 0.8.
    return colour * mix(vec3(1.0), tint, saturate(4.4 - 5.5 * colour.b / max(colour.g, 0.01)));
}
