// A glTF metallic-roughness material. Set by GpuModel.java.
// variants: COLOUR_MAP NORMAL_MAP FINISH_MAP EMISSIVE_MAP CUTOUT

// The rows of a texture's transform.
struct UvTransform {
    vec3 u;
    vec3 v;
};

uniform vec3 baseColour;
// Roughness and metalness.
uniform vec2 finish;
uniform vec3 emissive;
uniform float alphaCutoff;
uniform sampler2D colourMap;
uniform sampler2D normalMap;
uniform sampler2D finishMap;
uniform sampler2D emissiveMap;
uniform UvTransform colourLookup;
uniform UvTransform normalLookup;
uniform UvTransform finishLookup;
uniform UvTransform emissiveLookup;

vec2 transformUv(UvTransform lookup, vec2 uv) {
    return vec3(uv, 1.0) * mat2x3(lookup.u, lookup.v);
}

// Decodes sRGB, to within 0.002 of the exact curve.
vec3 fromSrgb(vec3 encoded) {
    return encoded * (encoded * (encoded * 0.305306 + 0.682171) + 0.012523);
}

// Returns the base colour. Alpha is below 0 where the alpha test fails.
vec4 colourAt(vec2 uv) {
#if defined(COLOUR_MAP) || defined(CUTOUT)
    vec4 texel = texture(colourMap, transformUv(colourLookup, uv));
    return vec4(baseColour * fromSrgb(texel.rgb), texel.a - alphaCutoff);
#else
    return vec4(baseColour, 1.0);
#endif
}

vec2 finishAt(vec2 uv) {
#ifdef FINISH_MAP
    return finish * texture(finishMap, transformUv(finishLookup, uv)).gb;
#else
    return finish;
#endif
}

vec3 emissionAt(vec2 uv) {
#ifdef EMISSIVE_MAP
    return emissive * fromSrgb(texture(emissiveMap, transformUv(emissiveLookup, uv)).rgb);
#else
    return emissive;
#endif
}

// Applies the normal map, with a tangent frame from screen-space derivatives (Schüler, 2013). Green points towards
// lower v, as in glTF.
vec3 normalAt(vec2 uv, vec3 position, vec3 normal) {
#ifdef NORMAL_MAP
    uv = transformUv(normalLookup, uv);
    vec3 first = cross(dFdy(position), normal);
    vec3 second = cross(normal, dFdx(position));
    float handedness = sign(dot(dFdx(position), first));
    vec3 alongU = handedness * (first * dFdx(uv.x) + second * dFdy(uv.x));
    vec3 alongV = handedness * (first * dFdx(uv.y) + second * dFdy(uv.y));
    vec3 mapped = 2.0 * texture(normalMap, uv).xyz - 1.0;
    return normalize(mapped.x * alongU / max(length(alongU), 1e-18) - mapped.y * alongV / max(length(alongV), 1e-18)
        + max(mapped.z, 0.01) * normal);
#else
    return normal;
#endif
}
