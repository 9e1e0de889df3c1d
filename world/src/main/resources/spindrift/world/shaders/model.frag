// Lights a figure. A solid is left as if there were no sea and no haze. A reflection, a ghost or a wire has its haze.
// variants: MIRRORED TRANSLUCENT WIRE ACTOR_SHADOWS
#include "engine/actor_shadows.glsl"
#include "engine/lighting.glsl"
#include "terrain/island_shadow.glsl"
#include "world/model_material.glsl"

// What the sea sends back up of the light that falls on it.
const vec3 SEA_ALBEDO = vec3(0.085, 0.14, 0.175);
const vec3 GHOST_COLOUR = vec3(0.45, 0.8, 1.0);
// The sun is a disc, so no highlight is sharper than this.
const float LEAST_ROUGHNESS = 0.12;

uniform float glow;
uniform float opacity;
uniform float waterHeight;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 smoothNormal;
layout(location = 2) in vec2 uv;
// The vertex's colour, and the share of the sky that it sees.
layout(location = 3) in vec4 tint;

layout(location = 0) out vec4 radiance;
layout(location = 1) out float solidRange;

// The share of sunlight that reaches the surface. Under cloud it comes from a broad patch of sky, and casts little shadow.
float sunShare(vec3 normal, Light light) {
    float lit = sunlitPastLand(position);
#ifdef ACTOR_SHADOWS
    int tile = castTileAt(position);
    float texel = 2.0 * actorTiles[tile].w / CAST_TILE_TEXELS;
    lit *= sunlitInTile(tile, position + texel * (2.2 * normal + 1.5 * sunDirection), 0.8);
#endif
    return mix(0.7 * tint.a, lit, saturate(0.25 + 3.0 * light.visibility));
}

// As the land takes it, but with the sea below.
vec3 ambientOn(vec3 normal, vec3 below, Light light) {
    vec3 opposite = normalize(vec3(-sunDirection.x, 0.9, -sunDirection.z) + vec3(sunDirection.z, 0.0, -sunDirection.x));
    vec3 level = normalize(vec3(normal.x, max(normal.y, 0.0) + 0.45, normal.z));
    vec3 sky = mix(light.sky, skyRadiance(level, 0.7), 0.35);
    vec3 above = 1.35 * mix(sky, vec3(luminance(sky)), 0.25) + light.sun * (0.018 + 0.035 * square(saturate(dot(normal, opposite))));
    return mix(below, above, 0.62 + 0.38 * normal.y);
}

// GGX, with Hammon's approximation of Smith's shadowing, times the cosine of the light.
vec3 highlight(vec3 normal, vec3 ray, vec3 reflectance, float roughness) {
    vec3 halfway = normalize(sunDirection - ray);
    float lit = saturate(dot(normal, sunDirection));
    float seen = max(-dot(normal, ray), 0.02);
    float width = square(roughness);
    float facets = square(width / (1.0 + square(saturate(dot(normal, halfway))) * (square(width) - 1.0))) / PI;
    vec3 fresnel = mix(reflectance, vec3(1.0), pow(1.0 - saturate(dot(halfway, sunDirection)), 5.0));
    return fresnel * min(facets * lit * 0.5 / mix(2.0 * lit * seen, lit + seen, width), 8.0);
}

// The share of its surroundings that a surface mirrors (Karis, 2014).
vec3 mirroredShare(vec3 reflectance, float roughness, float seen) {
    vec4 fit = roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    vec2 terms = vec2(-1.04, 1.04) * (min(square(fit.x), exp2(-9.28 * seen)) * fit.x + fit.y) + fit.zw;
    return max(reflectance * terms.x + terms.y, 0.0);
}

vec3 shaded(vec3 albedo, vec3 broad, vec3 ray, float height) {
    vec3 normal = normalAt(uv, position, broad);
    vec2 made = finishAt(uv);
    // A normal that turns within the pixel would make a sharp highlight sparkle.
    float turning = min(dot(fwidth(broad), fwidth(broad)), 0.25);
    float roughness = min(sqrt(square(max(made.x, LEAST_ROUGHNESS)) + turning), 1.0);
    // Under water a surface mirrors little, since its index is near the water's.
    float dry = smoothstep(-0.9, -0.15, height - waterHeight);
    vec3 reflectance = mix(vec3(0.04), albedo, made.y);

    Light light = lightOnSolid(position.xz, height);
    // Light under water comes steeply from above, so a hull's side is dim there.
    float sunk = mix(mix(0.16, 1.0, saturate(normal.y + 0.15)), 1.0, dry);
    vec3 sun = light.sun * sunShare(broad, light) * sunk;
    vec3 below = SEA_ALBEDO * (light.sky + light.sun * max(sunDirection.y, 0.0) / PI) + 0.12 * light.sky;
    vec3 flash = 0.6 * flashGlow(position, 2000.0, 8000.0) * (0.75 + 0.25 * normal.y);
    vec3 ambient = ambientOn(normal, below, light);
    vec3 falling = (ambient + flash) * (0.12 + 0.88 * tint.a) * sqrt(sunk) + sun * saturate(dot(normal, sunDirection)) / PI;

    vec3 bounced = reflect(ray, normal);
    float spread = square(roughness);
    vec3 sky = skyRadiance(vec3(bounced.x, abs(bounced.y), bounced.z), spread);
    vec3 sea = mix(0.6 * below, 0.6 * sky, exp(7.0 * min(bounced.y, 0.0)));
    vec3 around = mix(mix(sea, sky, smoothstep(-0.02 - spread, 0.02 + spread, bounced.y)), ambient, spread) + flash;
    vec3 sheen = around * tint.a * mirroredShare(reflectance, roughness, saturate(-dot(normal, ray)))
        + sun * highlight(normal, ray, reflectance, roughness) * saturate(0.15 + light.visibility);
    return albedo * (1.0 - made.y) * falling + sheen * mix(max(made.y, 0.25), 1.0, dry) + glow * emissionAt(uv);
}

void main() {
    vec4 colour = colourAt(uv);
    float range = length(position);
    float height = eyeHeight + position.y + earthDrop(position.xz);
    vec3 broad = smoothNormal / max(length(smoothNormal), 1e-6) * (gl_FrontFacing ? 1.0 : -1.0);
#ifdef MIRRORED
    broad = -broad;
    vec3 ray = normalize(vec3(position.x, eyeHeight + height - 2.0 * waterHeight, position.z));
#else
    vec3 ray = position / range;
#endif
    vec3 lit = shaded(colour.rgb * tint.rgb, broad, ray, height);
#if defined(MIRRORED)
    radiance = vec4(throughHaze(lit, position / range, range, height), 1.0);
    if (height < waterHeight) {
        discard;
    }
#elif defined(WIRE)
    // Its u is the share of the pixel that it covers.
    radiance = vec4(throughHaze(lit, ray, range, height), 1.0) * uv.x * exp(-nearFog * range);
#elif defined(TRANSLUCENT)
    float rim = square(1.0 - abs(dot(broad, ray)));
    vec3 pale = GHOST_COLOUR * (luminance(lit) + 0.18 + 0.5 * rim);
    radiance = vec4(throughHaze(mix(lit, pale, 0.7), ray, range, height), 1.0) * saturate(opacity * (0.85 + 0.7 * rim));
#else
    radiance = vec4(lit, 1.0);
#endif
    solidRange = range;
#ifdef CUTOUT
    if (colour.a < 0.0) {
        discard;
    }
#endif
}
