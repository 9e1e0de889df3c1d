// Lights a cloud's vertices, and projects them into its tile of the atlas.
#include "engine/flash.glsl"
#include "engine/haze.glsl"
#include "sky/cloud_light.glsl"
#include "sky/cloud_place.glsl"

const float SUN_GAIN = 0.46;

// The tile's corner in the picture, and its size.
uniform vec4 tile;
uniform vec2 pictureTexels;
uniform float oddShare;
// The share of sunlight that other clouds leave to its base and its top, and its height.
uniform vec3 unshaded;

// CloudShape.java and CloudBody.java describe these.
layout(location = 0) in vec3 point;
layout(location = 1) in vec4 skin;
layout(location = 2) in vec4 surroundings;
layout(location = 3) in vec4 evenSunlight;
layout(location = 4) in vec4 oddSunlight;

// Radiance and softness.
layout(location = 0) out vec4 light;
// Range, how squarely the surface faces the eye, and the sunlight that reaches a rim here.
layout(location = 1) out vec3 optics;

// Light that has scattered once is thrown forwards, and each further order is more even.
float scatteredSun(vec4 baked, float cosine, float openSky) {
    float once = 0.6 * baked.x * (0.8 + 0.2 * phase(cosine, 0.5) + 0.35 * phase(cosine, 0.8));
    float few = 0.45 * square(baked.y) * (0.75 + 0.25 * phase(cosine, 0.55));
    float many = 0.18 * square(baked.z) + 0.07 * baked.z * (0.4 + 1.5 * openSky);
    return once + few + many * (1.0 - 0.55 * lowSun());
}

void main() {
    vec3 position = placeVertex(point, skin.w);
    float range = length(position);
    vec3 ray = position / range;
    float height = eyeHeight + position.y + earthDrop(position.xz);
    vec4 baked = mix(evenSunlight, oddSunlight, oddShare);
    float openSky = square(surroundings.x);

    // Bases lie in their neighbours' shade, except when the sun is low enough to get under them.
    float reached = mix(mix(0.24, 0.7, lowSun()), 1.0, surroundings.z)
        * mix(unshaded.x, unshaded.y, smoothstep(0.1, 0.9, (position.y - cloudBase.y) / unshaded.z));
    // With the sun behind the eye no shadow shows, and form comes only from the dimmer light on flanks and in folds.
    vec3 normal = 2.0 * skin.xyz - 1.0;
    float flank = (0.35 + 0.65 * saturate(dot(normal, sunDirection))) * (0.6 + 0.6 * surroundings.x);
    float form = mix(1.0, flank, smoothstep(-0.5, 0.7, -dot(ray, sunDirection)) * (1.0 - 0.5 * skin.w));
    // From above nearly all is sunlit, and would burn out.
    form *= mix(0.6, 1.0, smoothstep(-0.25, 0.1, ray.y));
    vec3 radiance = SUN_GAIN * reached * form * scatteredSun(baked, dot(ray, sunDirection), openSky) * sunlightAt(height)
        + skylight * (openSky + 0.11)
        + 0.1 * mix(underlight, underlight.g * vec3(0.8, 0.95, 1.3), 0.7) * surroundings.y;
    // Creases lie deepest in the cloud, and glow the most.
    radiance += flashGlow(position, 260.0, 2500.0) * (1.0 + 7.0 * square(surroundings.w))
        + 0.22 * flashGlow(position, 1500.0, 5000.0) * (0.3 + surroundings.y);

    // The air in front of a backlit cloud lies in its shadow, and veils it less. Other air is thickened, for depth.
    float veil = mix(1.3, 0.6, lowSun() * smoothstep(0.3, 0.95, dot(ray, sunDirection)) * fadeOut(6000.0, 30000.0, range));
    vec3 passed = hazeTransmittance(veil * range, height);
    passed = mix(passed, passed.ggg, 0.5);
    light = vec4(mix(hazeColour(ray), radiance, passed), skin.w);
    optics = vec3(range, abs(dot(normal, ray)), reached * passed.g * baked.w);

    vec4 clip = toClip(position);
    vec2 texel = 0.5 * (clip.xy + clip.w) * pictureTexels - tile.xy * clip.w;
    gl_Position = vec4(2.0 * texel / tile.zw - clip.w, clip.zw);
}
