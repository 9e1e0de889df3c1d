// Lights one material of one island from the G-buffer, as if there were no sea and no haze.
// variants: SOIL_PASS ROCK_PASS BOULDER_PASS LEAF_PASS BARK_PASS PAINTED_PASS SEABED_PASS AOV_NORMAL
#include "engine/lighting.glsl"
#include "terrain/ground.glsl"
#include "terrain/island_view.glsl"
#include "terrain/materials.glsl"
#include "terrain/night.glsl"
#include "terrain/shadows.glsl"

const int OCCLUSION_TAPS = 6;
const vec3 TRANSLUCENCE = vec3(1.0, 1.05, 0.3); // A leaf's transmittance, relative to its reflectance.
const float LEAF_GAIN = 1.2; // Multiple scattering in a crown returns more light than a single leaf would.
const float LEAF_AMBIENT_GAIN = 1.15;
const vec3 TURBID_COLOUR = vec3(0.03, 0.03, 0.004); // The colour that a seabed fades to under cold, turbid water.
const vec3 FOREST_BOUNCE = vec3(0.1, 0.11, 0.07); // The albedos that light bounces from, high up and by the shore.
const vec3 BEACH_BOUNCE = vec3(0.3, 0.28, 0.2);
const float BEACH_BOUNCE_HEIGHT = 20.0;
const vec2 GOLDEN_ROTATION = vec2(-0.737, 0.675); // The cosine and sine of the golden angle.
const float LEAF_SHININESS = 28.0; // Blinn-Phong exponents.
const float WET_SHININESS = 60.0;
const float LEAF_SPECULAR = 0.025, WET_SPECULAR = 0.15;
const float MIN_VIEW_COSINE = 0.06; // Limits the blur of textures at a grazing view.

uniform sampler2D storedMaterials;
uniform sampler2D storedNormals;
uniform sampler2D storedRanges;

layout(location = 0) in vec2 screenUv;
// Alpha is 0 on leaves, which opaque_composite.frag smooths.
layout(location = 0) out vec4 radiance;

Surface surfaceOf(vec3 values, vec3 point, vec3 normal, float footprint) {
    float tone;
#if defined(SOIL_PASS)
    GroundNoises noise = groundNoises(point, footprint);
    return blend(sandAt(point, noise), grassAt(noise, values.z), greenShare(values.y, noise, noise.ripples.w));
#elif defined(SEABED_PASS)
    return sandAt(point, groundNoises(point, footprint));
#elif defined(ROCK_PASS)
    GroundNoises noise = groundNoises(point, footprint);
    Surface rock = stoneAt(point, normal, values.z, 0.0, footprint, tone);
    // The facets' tone breaks up the edges of sand and grass, and grass keeps to ledges.
    float sandShare = smoothstep(0.4, 0.6, values.x + 0.9 * (tone - 0.5) * (1.0 - values.x));
    Surface bare = blend(rock, sandAt(point, noise), sandShare);
    float ledge = smoothstep(0.1, 0.55, normal.y + 0.6 * (tone - 0.5));
    float green = values.y * ledge;
    return blend(bare, grassAt(noise, 0.5), greenShare(green, noise, 1.0 - tone));
#elif defined(BOULDER_PASS)
    Surface rock = stoneAt(point, normal, values.z, 1.0, footprint, tone);
    float boulderShade = 0.75 + 0.5 * values.y;
    vec3 mossAlbedo = darkGrass * 3.0 * tone;
    float moss = smoothstep(0.45, 0.65, values.x + tone - 0.5) * step(0.01, values.x);
    rock.albedo = mix(rock.albedo * boulderShade, mossAlbedo, moss);
    return rock;
#else
    return Surface(values * values, vec3(0.0), 0.0);
#endif
}

// Returns screen-space ambient occlusion. The taps are the same at every pixel, so they leave no noise pattern.
float occlusion(vec3 position, vec3 normal, float range) {
    const float RADIUS_PER_RANGE = 0.022, MIN_RADIUS = 0.5, MAX_RADIUS = 5.0;
    const float COSINE_BIAS = 0.15; // Keeps a surface from occluding itself.
    const float DARKENING_PER_TAP = 0.22;
    float radius = clamp(RADIUS_PER_RANGE * range, MIN_RADIUS, MAX_RADIUS);
    vec2 reach = radius / (range * pixelAngle * viewSize);
    vec2 turn = vec2(1.0, 0.0);
    float hidden = 0.0;
    for (int tap = 0; tap < OCCLUSION_TAPS; tap++) {
        turn = complexProduct(turn, GOLDEN_ROTATION);
        vec2 uv = clamp(screenUv + turn * reach * (float(tap) + 0.7) / float(OCCLUSION_TAPS), 0.0, 0.9999);
        ivec2 pixel = ivec2(uv * viewSize);
        vec3 towards = rayAt((vec2(pixel) + 0.5) / viewSize) * textureLod(storedRanges, uv, 0.0).r - position;
        float gap = length(towards) + 1e-4;
        float rangeFalloff = saturate(2.0 - 0.8 * gap / radius);
        hidden += saturate(dot(towards, normal) / gap - COSINE_BIAS) * rangeFalloff;
    }
    return saturate(1.0 - DARKENING_PER_TAP * hidden);
}

// Returns the fraction of sunlight that the island lets through. A far LOD has no shadow map, and only dims a low sun.
float landShadowAt(vec3 point, vec3 meshNormal, float skyVisibility, float range) {
#ifdef PAINTED_PASS
    return skyVisibility * saturate(0.6 + 3.0 * sunDirection.y);
#else
    return sunVisibilityAt(point, meshNormal, range);
#endif
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 stored = texelFetch(storedNormals, pixel, 0);
    float range = textureLod(storedRanges, screenUv, 0.0).r;
    vec3 ray = rayAt(screenUv);
    vec3 position = ray * range;
    vec3 point = toIslandSpace(position);
    float height = heightOf(position);
    vec3 meshNormal = normalize(2.0 * stored.xyz - 1.0);
    float footprint = range * pixelAngle * inversesqrt(max(abs(dot(meshNormal, ray)), MIN_VIEW_COSINE));

    Surface surface = surfaceOf(texelFetch(storedMaterials, pixel, 0).xyz, point, meshNormal, footprint);
    surface.albedo = mix(TURBID_COLOUR, surface.albedo, exp(turbidity * min(height, 0.0)));
    vec3 normal = normalize(meshNormal - surface.bump + meshNormal * dot(surface.bump, meshNormal));
#ifdef AOV_NORMAL
    radiance = vec4(normal, 1.0);
    return;
#endif

    Receiver receiver = solidReceiver(position, height, normal, stored.w, landShadowAt(point, meshNormal, stored.w, range));
#ifdef NIGHT
#ifndef PAINTED_PASS
    receiver.sideShadows = sideVisibilityAt(point, meshNormal);
#endif
#endif
    receiver.landShadow *= heightGain(height);
    receiver.sideShadows *= heightGain(height);
    receiver.groundAlbedo = mix(FOREST_BOUNCE, BEACH_BOUNCE, exp(-max(height, 0.0) / BEACH_BOUNCE_HEIGHT));
    Light light = evaluateLights(receiver);
    surface.albedo = nightAlbedo(surface.albedo, height);
    float facing = dot(normal, sunDirection);
    vec3 sun = light.sun / PI;
#if defined(PAINTED_PASS) || defined(SEABED_PASS)
    vec3 incident = light.ambient + light.local;
#else
    vec3 incident = light.ambient * mix(occlusion(position, meshNormal, range), 1.0, farSeabedShare(height, range)) + light.local;
#endif
#ifndef PAINTED_PASS
#ifndef LEAF_PASS
    // Fade grazing sunlight, which would show shadow acne.
    const vec2 GRAZING_COSINES = vec2(-0.02, 0.16);
    float levelGroundBias = 0.12 * max(meshNormal.y, 0.0);
    sun *= smoothstep(GRAZING_COSINES.x, GRAZING_COSINES.y, dot(meshNormal, sunDirection) + levelGroundBias);
#endif
#endif
    float glint = saturate(dot(normal, normalize(sunDirection - ray)));
#ifdef LEAF_PASS
    float backlit = square(0.5 + 0.5 * dot(ray, sunDirection));
    // Wrapped diffuse light on the near side, and light through the leaf from the far side.
    float wrapped = saturate(0.8 * facing + 0.2);
    vec3 transmitted = TRANSLUCENCE * (0.12 + 0.65 * backlit) * saturate(0.7 - 0.6 * facing);
    // At night, less of both keeps the crowns distinct.
    const float NIGHT_WRAP = 0.25, NIGHT_TRANSMISSION = 0.45;
    float atNight = wrapped * (NIGHT_WRAP + wrapped) + NIGHT_TRANSMISSION * transmitted.g;
    vec3 direct = mix(wrapped + transmitted, vec3(atNight), darkness);
    radiance = vec4(LEAF_GAIN * surface.albedo * (LEAF_AMBIENT_GAIN * incident + sun * direct)
        + sun * (LEAF_SPECULAR * pow(glint, LEAF_SHININESS) + nightSheen(normal, ray)), 0.0);
#elif defined(SEABED_PASS)
    radiance = vec4(surface.albedo * (incident + sun * max(facing, 0.0)), 1.0);
#else
    float sheen = surface.gloss * step(0.0, height);
    // Schlick's Fresnel term for a film of water, halved at grazing angles, on a smoothed normal.
    float grazing = 0.02 + 0.5 * pow(1.0 - saturate(-dot(normalize(normal + 2.0 * meshNormal), ray)), 5.0);
    radiance = vec4(surface.albedo * (incident + sun * max(facing, 0.0)) + sun * nightSheen(normal, ray)
        + sheen * (grazing * light.sky * stored.w + WET_SPECULAR * sun * pow(glint, WET_SHININESS)), 1.0);
#endif
}
