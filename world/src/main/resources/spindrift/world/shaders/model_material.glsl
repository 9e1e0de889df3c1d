// A glTF material. Set by GpuMaterial.java. FULL_MATERIAL reads every map, with white for those that are absent, and
// adds what few materials use. That keeps the number of variants small.
// variants: COLOUR_MAP NORMAL_MAP ROUGHNESS_MAP EMISSIVE_MAP FULL_MATERIAL CUTOUT

uniform vec4 baseColour;
uniform vec2 roughnessMetallicFactors;
uniform vec3 dielectricReflectance;
uniform vec3 emissive;
uniform float alphaCutoff;
uniform float blendsAlpha; // This and the next are 1 or 0.
uniform float usesGlossiness;
uniform float normalScale;
uniform float occlusionStrength;
uniform float transmission;
uniform float solidOpacity; // The least opacity that this pass counts as solid.
uniform float frontSide; // 1 if the front faces are the outside, and -1 if the mesh is drawn mirrored.
uniform sampler2D colourMap;
uniform sampler2D normalMap;
uniform sampler2D roughnessMap; // Metallic-roughness, or else specular-glossiness.
uniform sampler2D emissiveMap;
uniform sampler2D occlusionMap;
uniform sampler2D transmissionMap;

// The vertex colour, and in alpha its sky visibility.
layout(location = 4) in vec4 tint;
layout(location = 5) in float vertexAlpha;
layout(location = 6) in vec2 colourUv;
layout(location = 7) in vec2 normalUv;
layout(location = 8) in vec2 roughnessUv;
layout(location = 9) in vec2 emissiveUv;
layout(location = 10) in vec2 occlusionUv;
layout(location = 11) in vec2 transmissionUv;

// The material at one point.
struct Surface {
    vec3 colour;
    float coverage; // The blended alpha, or the result of the alpha test.
    vec3 reflectance; // The specular reflectance, head on.
    float roughness;
    float metallic;
    float transmission; // The fraction of light that passes through, before it is tinted or reflected.
    float skyVisibility;
    vec3 emission;
};

Surface surfaceAt() {
    vec4 colour = baseColour * vec4(tint.rgb, vertexAlpha);
    vec2 roughnessMetallic = roughnessMetallicFactors;
    vec3 reflectance = dielectricReflectance;
    float transmitted = transmission;
    float skyVisibility = tint.a;
    vec3 emission = emissive;
#if defined(COLOUR_MAP) || defined(CUTOUT) || defined(FULL_MATERIAL)
    colour *= texture(colourMap, colourUv);
#endif
#ifdef FULL_MATERIAL
    vec4 texel = texture(roughnessMap, roughnessUv);
    roughnessMetallic = mix(roughnessMetallicFactors * texel.gb,
        vec2(1.0 - (1.0 - roughnessMetallicFactors.x) * texel.a, 0.0), usesGlossiness);
    reflectance *= mix(vec3(1.0), texel.rgb, usesGlossiness);
    colour.rgb *= 1.0 - usesGlossiness * max(reflectance.r, max(reflectance.g, reflectance.b));
    transmitted *= texture(transmissionMap, transmissionUv).r;
    skyVisibility *= mix(1.0, texture(occlusionMap, occlusionUv).r, occlusionStrength);
#elif defined(ROUGHNESS_MAP)
    roughnessMetallic *= texture(roughnessMap, roughnessUv).gb;
#endif
#if defined(EMISSIVE_MAP) || defined(FULL_MATERIAL)
    emission *= texture(emissiveMap, emissiveUv).rgb;
#endif
    float metallic = roughnessMetallic.y;
    return Surface(colour.rgb, mix(step(alphaCutoff, colour.a), colour.a, blendsAlpha),
        mix(reflectance, colour.rgb, metallic), roughnessMetallic.x, metallic, transmitted * (1.0 - metallic),
        skyVisibility, emission);
}

// Returns whether a pass that draws solid surfaces leaves this point out.
bool isCutOut(Surface surface) {
    return surface.coverage * (1.0 - surface.transmission) < solidOpacity;
}

// Returns 1 if the outside of the triangle is seen, and otherwise -1.
float visibleSide() {
    return gl_FrontFacing ? frontSide : -frontSide;
}

// Applies the normal map to the outside's normal. Without a tangent from the mesh, the frame is from screen-space
// derivatives (Schüler, 2013). Green points towards lower v, as in glTF.
vec3 normalAt(vec3 position, vec3 normal, vec4 tangent) {
#if defined(NORMAL_MAP) || defined(FULL_MATERIAL)
    vec3 first = cross(dFdy(position), normal);
    vec3 second = cross(normal, dFdx(position));
    float handedness = sign(dot(dFdx(position), first));
    vec3 red = handedness * (first * dFdx(normalUv.x) + second * dFdy(normalUv.x));
    vec3 green = -handedness * (first * dFdx(normalUv.y) + second * dFdy(normalUv.y));
#ifdef FULL_MATERIAL
    bool stored = dot(tangent.xyz, tangent.xyz) > 0.0;
    red = stored ? tangent.xyz : red;
    green = stored ? cross(normal, tangent.xyz) * tangent.w : green;
#endif
    vec3 mapped = (2.0 * texture(normalMap, normalUv).xyz - 1.0) * vec3(normalScale, normalScale, 1.0);
    return normalize(mapped.x * red / max(length(red), 1e-18) + mapped.y * green / max(length(green), 1e-18)
        + max(mapped.z, 0.01) * normal);
#else
    return normal;
#endif
}
