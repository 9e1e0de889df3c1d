// Lights a model. An opaque one is lit as if there were no sea and no haze. A reflection, a ghost, a wire or a
// see-through surface gets its haze here.
// variants: MIRRORED TRANSLUCENT WIRE SEE_THROUGH ACTOR_SHADOWS
#include "engine/lighting.glsl"
#include "terrain/island_shadow.glsl"
#include "world/model_material.glsl"

const vec3 SEA_ALBEDO = vec3(0.085, 0.14, 0.175); // The fraction of incident light that the sea bounces back up.
const float SEA_SKY_REFLECTANCE = 0.12, SEA_REFLECTION_GAIN = 0.6; // For the sea as a shiny surface reflects it.
const float SEA_FRESNEL_FALLOFF = 7.0; // How fast that sea stops mirroring the sky below the horizon.
const vec3 GHOST_COLOUR = vec3(0.45, 0.8, 1.0);
const float GHOST_TINTING = 0.7, GHOST_GLOW = 0.18, GHOST_RIM_GLOW = 0.5, GHOST_OPACITY = 0.85, GHOST_RIM_OPACITY = 0.7;
const float MIN_ROUGHNESS = 0.12; // The sun is a disc, so no highlight is sharper than this.
const float MAX_NORMAL_VARIANCE = 0.25;
const float LOCAL_BOUNCE = 0.2; // The share of local light that a surface mirrors from its lit surroundings.
const float MAX_SPECULAR = 8.0;
const float SHADOWED_HIGHLIGHT = 0.15; // The fraction of a highlight that is left when the sun's disc is hidden.
const vec2 DRY_HEIGHTS = vec2(-0.9, -0.15); // Shading changes from submerged to dry over these heights above the water.
const float SUBMERGED_SIDE_LIGHT = 0.16, SUBMERGED_SPECULAR = 0.25;
const vec2 FROSTED_ROUGHNESSES = vec2(0.15, 0.7); // Glass changes from clear to frosted over these.

uniform float glow;
uniform float opacity;
uniform float unlit; // 1 or 0.
uniform float translucency;
uniform vec3 transmissionTint;
uniform float waterHeight;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 smoothNormal;
layout(location = 2) in vec4 smoothTangent;
layout(location = 3) in float wireCoverage;

layout(location = 0) out vec4 radiance;
#ifdef SEE_THROUGH
layout(location = 0, index = 1) out vec4 backgroundFilter;
#else
layout(location = 1) out float opaqueRange;
#endif

// The light that leaves a surface towards the eye, and the fraction of the light behind it that comes straight through.
struct Shading {
    vec3 radiance;
    vec3 transmittance;
};

// Returns GGX specular (Walter et al., 2007) times the light's cosine, with Hammon's approximation of Smith's term
// (2017).
vec3 specularGgx(vec3 normal, vec3 ray, vec3 reflectance, float roughness) {
    vec3 halfway = normalize(sunDirection - ray);
    float lit = saturate(dot(normal, sunDirection));
    float seen = max(-dot(normal, ray), 0.02);
    float width = square(roughness);
    float distribution = square(width / (1.0 + square(saturate(dot(normal, halfway))) * (square(width) - 1.0))) / PI;
    vec3 fresnel = mix(reflectance, vec3(1.0), pow(1.0 - saturate(dot(halfway, sunDirection)), 5.0));
    return fresnel * min(distribution * lit * 0.5 / mix(2.0 * lit * seen, lit + seen, width), MAX_SPECULAR);
}

// Returns the environment BRDF, by Karis's analytic fit (2014).
vec3 environmentBrdf(vec3 reflectance, float roughness, float seen) {
    vec4 fit = roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    vec2 terms = vec2(-1.04, 1.04) * (min(square(fit.x), exp2(-9.28 * seen)) * fit.x + fit.y) + fit.zw;
    return max(reflectance * terms.x + terms.y, 0.0);
}

// Returns the sky or sea in a direction, blurred over about `spread` radians.
vec3 surroundings(vec3 direction, float spread, Light light) {
    vec3 sky = skyRadiance(vec3(direction.x, abs(direction.y), direction.z), spread);
    vec3 below = SEA_ALBEDO * light.openDaylight + SEA_SKY_REFLECTANCE * light.sky;
    vec3 sea = mix(SEA_REFLECTION_GAIN * below, SEA_REFLECTION_GAIN * sky,
        exp(SEA_FRESNEL_FALLOFF * min(direction.y, 0.0)));
    return mix(sea, sky, smoothstep(-0.02 - spread, 0.02 + spread, direction.y));
}

Shading shaded(Surface surface, vec3 meshNormal, vec3 normal, vec3 ray, float height) {
    // Specular anti-aliasing: a normal that varies within the pixel would make a sharp highlight sparkle.
    float normalVariance = min(dot(fwidth(meshNormal), fwidth(meshNormal)), MAX_NORMAL_VARIANCE);
    float roughness = min(sqrt(square(max(surface.roughness, MIN_ROUGHNESS)) + normalVariance), 1.0);
    // Under water a surface reflects little, since its index is near the water's.
    float dry = smoothstep(DRY_HEIGHTS.x, DRY_HEIGHTS.y, height - waterHeight);

    Receiver receiver = solidReceiver(position, height, normal, surface.skyVisibility, islandShadowAt(position));
    // A translucent sheet is lit through, so its shadow is looked up on its sunward face.
    receiver.meshNormal = translucency > 0.0 && dot(meshNormal, sunDirection) < 0.0 ? -meshNormal : meshNormal;
    receiver.groundAlbedo = SEA_ALBEDO;
    receiver.roughness = roughness;
    Light light = evaluateLights(receiver);
    // Light under water comes steeply from above, so a hull's side is dim there.
    float underwaterDimming = mix(mix(SUBMERGED_SIDE_LIGHT, 1.0, saturate(normal.y + 0.15)), 1.0, dry);
    vec3 sun = light.sun * underwaterDimming;
    vec3 incident = (light.ambient + light.local) * sqrt(underwaterDimming)
        + sun * saturate(dot(normal, sunDirection)) / PI;
    // Light that passes through cloth is tinted a second time, so seams and patches show darker against the sun.
    incident += translucency * surface.colour * sun * saturate(-dot(normal, sunDirection)) / PI;

    float spread = square(roughness);
    vec3 mirrored = surroundings(reflect(ray, normal), spread, light) * surface.skyVisibility;
    vec3 environment = mix(mirrored, light.ambient, spread) + LOCAL_BOUNCE * light.local;
    vec3 fresnel = environmentBrdf(surface.reflectance, roughness, saturate(-dot(normal, ray)));
    vec3 diffuse = (1.0 - surface.metallic) * incident;
    vec3 transmittance = vec3(0.0);
#ifdef SEE_THROUGH
    // A pane reflects at both of its faces, and between them: Stokes's sum is 2F / (1 + F).
    fresnel = mix(fresnel, 2.0 * fresnel / (1.0 + fresnel), surface.transmission);
    vec3 transmitted = surface.transmission * transmissionTint * (1.0 - fresnel);
    // Frosted glass scatters what passes through it, so it shows the blurred sky and sea in place of its background.
    float frosted = smoothstep(FROSTED_ROUGHNESSES.x, FROSTED_ROUGHNESSES.y, surface.roughness);
    vec3 scattered = surroundings(ray, spread, light) * surface.skyVisibility + light.local;
    diffuse += transmitted * frosted * scattered - surface.transmission * incident;
    transmittance = surface.colour * transmitted * (1.0 - frosted);
#endif
    vec3 specular = (environment + light.localSpecular) * fresnel
        + sun * specularGgx(normal, ray, surface.reflectance, roughness)
            * saturate(SHADOWED_HIGHLIGHT + light.visibility);
    vec3 lit = surface.colour * diffuse + specular * mix(max(surface.metallic, SUBMERGED_SPECULAR), 1.0, dry);
    return Shading(mix(lit + glow * surface.emission, surface.colour, unlit), transmittance);
}

void main() {
    Surface surface = surfaceAt();
    float range = length(position);
    float height = heightOf(position);
    vec3 outside = smoothNormal / max(length(smoothNormal), 1e-6);
    float side = visibleSide();
#ifdef MIRRORED
    side = -side;
    vec3 ray = normalize(vec3(position.x, eyeHeight + height - 2.0 * waterHeight, position.z));
#else
    vec3 ray = position / range;
#endif
    Shading shading = shaded(surface, side * outside, side * normalAt(position, outside, smoothTangent), ray, height);
    vec3 lit = shading.radiance;
#if defined(SEE_THROUGH)
    // The background has the haze in front of this surface already, so what filters it must give that haze back.
    float visible = surface.coverage * exp(-nearFog * range);
    vec3 haze = applyHaze(vec3(0.0), ray, range, height);
    radiance = visible * vec4(applyHaze(lit, ray, range, height) - shading.transmittance * haze,
        1.0 - luminance(shading.transmittance));
    backgroundFilter = vec4(mix(vec3(1.0), shading.transmittance, visible), 1.0 - radiance.a);
    // The solid parts were drawn with the opaque surfaces.
    if (!isCutOut(surface)) {
        discard;
    }
#else
#if defined(MIRRORED)
    radiance = vec4(applyHaze(lit, position / range, range, height), 1.0);
    if (height < waterHeight) {
        discard;
    }
#elif defined(WIRE)
    radiance = vec4(applyHaze(lit, ray, range, height), 1.0) * wireCoverage * surface.coverage * exp(-nearFog * range);
#elif defined(TRANSLUCENT)
    float rim = square(1.0 - abs(dot(outside, ray)));
    vec3 pale = GHOST_COLOUR * (luminance(lit) + GHOST_GLOW + GHOST_RIM_GLOW * rim);
    radiance = vec4(applyHaze(mix(lit, pale, GHOST_TINTING), ray, range, height), 1.0)
        * saturate(opacity * (GHOST_OPACITY + GHOST_RIM_OPACITY * rim));
#else
    radiance = vec4(lit, 1.0);
#endif
    opaqueRange = range;
#ifdef CUTOUT
    if (isCutOut(surface)) {
        discard;
    }
#endif
#endif
}
