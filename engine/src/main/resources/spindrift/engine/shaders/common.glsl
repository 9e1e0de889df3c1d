// Constants and small helpers for every shader. Lengths are in metres, and positions are relative to the eye.

const float PI = 3.14159265;
const float TAU = 6.28318531;
const float EARTH_RADIUS = 6360000.0;
const float GRAVITY = 9.81;
const vec4 CULLED = vec4(2.0, 2.0, 0.5, 1.0); // A clip position outside the view, which discards a primitive.
const vec3 REC709_LUMINANCE = vec3(0.2126, 0.7152, 0.0722);

float saturate(float value) {
    return clamp(value, 0.0, 1.0);
}

float square(float value) {
    return value * value;
}

// Returns a smoothstep from 1 at `from` down to 0 at `to`. GLSL leaves reversed edges undefined.
float fadeOut(float from, float to, float value) {
    return 1.0 - smoothstep(from, to, value);
}

float luminance(vec3 colour) {
    return dot(colour, REC709_LUMINANCE);
}

vec2 complexProduct(vec2 a, vec2 b) {
    return vec2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

// Returns the texture coordinates of an eye-relative position, under the transform of a Tiling.java.
vec2 tiled(mat3x2 tiling, vec2 position) {
    return tiling * vec3(position, 1.0);
}

// Returns how far the Earth's curvature lowers the sea at an offset from the eye.
float earthDrop(vec2 offset) {
    return dot(offset, offset) / (2.0 * EARTH_RADIUS);
}

// The Henyey-Greenstein phase function (1941), scaled so that isotropic scattering is 1.
float phase(float cosine, float anisotropy) {
    float base = 1.0 + anisotropy * (anisotropy - 2.0 * cosine);
    return (1.0 - anisotropy * anisotropy) * inversesqrt(base) / base;
}

// Returns water's Fresnel reflectance, by Schlick's approximation (1994).
float waterFresnel(float cosine) {
    const float HEAD_ON = 0.02; // For a refractive index of 1.33.
    float away = 1.0 - saturate(cosine);
    return HEAD_ON + (1.0 - HEAD_ON) * square(square(away)) * away;
}

// Returns the corner of the unit square for one of a quad's six vertices.
vec2 quadCorner(int vertex) {
    int corner = vertex < 3 ? vertex : vertex - 2;
    return vec2(corner & 1, corner >> 1);
}

// Samples mip level 0 with a cubic B-spline, from four bilinear taps (Sigg and Hadwiger, GPU Gems 2, 2005).
vec4 textureCubic(sampler2D map, vec2 uv, float texels) {
    vec2 position = uv * texels - 0.5;
    vec2 cell = floor(position);
    vec2 after = position - cell;
    vec2 before = 1.0 - after;
    vec2 second = 2.0 / 3.0 - after * after * (1.0 - 0.5 * after);
    vec2 lowShare = before * before * before / 6.0 + second;
    vec2 low = (cell - 0.5 + second / lowShare) / texels;
    vec2 high = (cell + 1.5 + after * after * after / 6.0 / (1.0 - lowShare)) / texels;
    return mix(
        mix(textureLod(map, high, 0.0), textureLod(map, vec2(low.x, high.y), 0.0), lowShare.x),
        mix(textureLod(map, vec2(high.x, low.y), 0.0), textureLod(map, low, 0.0), lowShare.x),
        lowShare.y);
}

// Under SHARED_FILTER, each of a pixel's samples takes one part of every filter. This selects the part, from 0 to 1.
uniform float filterPhase;

// Returns the fraction at which a look-up that reads only one mip level changes to the next, given its usual one.
float levelSwitch(float usual) {
#ifdef SHARED_FILTER
    return 0.75 - 0.5 * filterPhase;
#else
    return usual;
#endif
}

// Snaps a mip level to a whole number for seven eighths of each octave, where a look-up then reads one level and not
// two. It blends around `middle`. Two look-ups with middles of 0.25 and 0.75 approximate trilinear filtering.
float snappedLevel(float level, float middle) {
#ifdef SHARED_FILTER
    return floor(level + 0.25 + 0.5 * filterPhase);
#endif
    return floor(level) + saturate(8.0 * (fract(level) - middle) + 0.5);
}
