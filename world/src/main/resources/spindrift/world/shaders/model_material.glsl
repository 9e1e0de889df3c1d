// A metallic-roughness material. FigureModel.java fills it.
// variants: COLOUR_MAP NORMAL_MAP FINISH_MAP EMISSIVE_MAP CUTOUT

// The rows of a texture's transform.
struct Lookup {
    vec3 u;
    vec3 v;
};

uniform vec3 baseColour;
// Roughness, and metal.
uniform vec2 finish;
uniform vec3 emissive;
uniform float alphaCutoff;
uniform sampler2D colourMap;
uniform sampler2D normalMap;
uniform sampler2D finishMap;
uniform sampler2D emissiveMap;
uniform Lookup colourLookup;
uniform Lookup normalLookup;
uniform Lookup finishLookup;
uniform Lookup emissiveLookup;

vec2 through(Lookup lookup, vec2 uv) {
    return vec3(uv, 1.0) * mat2x3(lookup.u, lookup.v);
}

// Within 0.002 of the sRGB curve.
vec3 fromSrgb(vec3 encoded) {
    return encoded * (encoded * (encoded * 0.305306 + 0.682171) + 0.012523);
}

// Alpha is below 0 where the surface is cut away.
vec4 colourAt(vec2 uv) {
#if defined(COLOUR_MAP) || defined(CUTOUT)
    vec4 texel = texture(colourMap, through(colourLookup, uv));
    return vec4(baseColour * fromSrgb(texel.rgb), texel.a - alphaCutoff);
#else
    return vec4(baseColour, 1.0);
#endif
}

vec2 finishAt(vec2 uv) {
#ifdef FINISH_MAP
    return finish * texture(finishMap, through(finishLookup, uv)).gb;
#else
    return finish;
#endif
}

vec3 emissionAt(vec2 uv) {
#ifdef EMISSIVE_MAP
    return emissive * fromSrgb(texture(emissiveMap, through(emissiveLookup, uv)).rgb);
#else
    return emissive;
#endif
}

// The map's axes come from how uv changes across the pixel (Schüler, 2013). Its green is towards lower v, as in glTF.
vec3 normalAt(vec2 uv, vec3 position, vec3 normal) {
#ifdef NORMAL_MAP
    uv = through(normalLookup, uv);
    vec3 first = cross(dFdy(position), normal);
    vec3 second = cross(normal, dFdx(position));
    float hand = sign(dot(dFdx(position), first));
    vec3 alongU = hand * (first * dFdx(uv.x) + second * dFdy(uv.x));
    vec3 alongV = hand * (first * dFdx(uv.y) + second * dFdy(uv.y));
    vec3 mapped = 2.0 * texture(normalMap, uv).xyz - 1.0;
    return normalize(mapped.x * alongU / max(length(alongU), 1e-18) - mapped.y * alongV / max(length(alongV), 1e-18) + max(mapped.z, 0.01) * normal);
#else
    return normal;
#endif
}
