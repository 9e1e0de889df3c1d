// Redraws each pixel that looks out into water, over everything else.
// variants: SHORE WATERLINE RAIN
#include "ocean/dome_port.glsl"
#include "ocean/rain.glsl"
#include "ocean/submerged.glsl"
#include "ocean/surf.glsl"

const float FAR_RANGE = 1000.0;
const float SHAFT_GAIN = 0.7;
const int REFLECTION_TAPS = 6;
const float SHAFT_RANGE = 12.0;
const float RIPPLE_SHARE = 0.7, ROUGHNESS_SHARE = 0.6; // At their full slope, ripples would break up Snell's window.
const float FOAM_TRANSMITTANCE = 0.45;
const float TINT_LOOK_AHEAD = 8.0; // The water takes its tint from the seabed's depth this far along the ray.
const vec2 SHELF_DEPTHS = vec2(3.0, 0.8 * OPEN_DEPTH); // That tint changes to the open sea's over these.
const float WAVE_FREE_DEPTH = 6.0; // From this depth down, light is dimmed by the depth below the mean sea, not the waves.

uniform sampler2D shafts;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 radiance;

// Returns the Fresnel reflectance of unpolarised light that meets the surface from beneath. It is 1 outside Snell's
// window.
float innerReflectance(float inside, float outside) {
    float across = (WATER_INDEX * inside - outside) / (WATER_INDEX * inside + outside);
    float along = (inside - WATER_INDEX * outside) / (inside + WATER_INDEX * outside);
    return 0.5 * (square(across) + square(along));
}

// Relights an opaque surface, which was lit as if dry, by the light that reaches its depth.
vec3 relitUnderwater(vec3 colour, vec3 position, float level, Light light) {
    float depth = max(-heightOf(position), 0.0);
    vec2 entry = beamEntry(position.xz, depth);
    float sunShare = directShare(light) * bedAt(entry).sunlit;
    return colour * exp(DAYLIGHT_FADE * depth / refractedSun().y) * causticGain(entry, depth, level, sunShare);
}

// Returns the radiance from above the surface, along a ray that leaves the water at a point.
vec3 radianceFromAbove(vec3 point, vec3 leaving, float roughness, Light light, float sunVisibility) {
    const float MIN_VARIANCE = 0.0005, VARIANCE_GAIN = 0.3; // The sun's image is a Gaussian that ripples widen.
    const float LAND_RANGE = 60.0; // Land is assumed to be this far along the ray.
    const float SCREEN_MARGIN = 0.05; // Land fades out over this fraction of the screen, past its edge.
    vec3 colour = skyRadiance(normalize(vec3(leaving.x, abs(leaving.y) + 0.01, leaving.z)), 0.5 * roughness);
    float variance = MIN_VARIANCE + VARIANCE_GAIN * square(roughness);
    float offSun = 1.0 - dot(leaving, sunDirection);
    float disc = 0.3 * exp(-offSun / variance) / (TAU * variance);
    float halo = 0.12 / (0.3 + offSun / 0.03);
    vec3 sun = light.unshadowedSun * sunVisibility * (disc + halo);
    colour += sun / (1.0 + sun.g / MAX_GLINT);
#ifdef SHORE
    vec2 uv = screenUvOf(point + LAND_RANGE * leaving);
    vec4 land = opaqueAt(uv);
    colour = mix(colour, land.rgb, step(length(point), land.a) * onScreen(uv, SCREEN_MARGIN));
#endif
    // The whole sky is compressed into Snell's window, so radiance rises by the index squared.
    return colour * square(WATER_INDEX);
}

// Returns the radiance that the underside of the surface reflects.
vec3 radianceFromBelow(vec3 point, vec3 mirrored, float bedDepth, vec3 tint, Light light) {
    vec3 down = vec3(mirrored.x, -max(abs(mirrored.y), 0.01), mirrored.z);
#ifdef SHORE
    float path = max(bedDepth, 0.0) / -down.y;
    vec2 uv = screenUvOf(point + down * path);
    vec3 unseen = UNSEEN_ALBEDO * daylightOf(light);
    vec3 ground = vec3(0.0);
    // Ripples shrink the bed's image many times over, so a single tap would sparkle.
    const vec2 SPIRAL_START = vec2(0.011, 0.0), SPIRAL_STEP = vec2(-0.85, 0.78); // The golden angle, and 15% outwards.
    const float MAX_IMAGE_SHARE = 0.8; // The rest is the unseen bed's colour.
    vec2 turn = SPIRAL_START;
    for (int tap = 0; tap < REFLECTION_TAPS; tap++) {
        turn = complexProduct(turn, SPIRAL_STEP);
        vec4 found = opaqueAt(uv + turn);
        ground += mix(unseen, found.rgb, MAX_IMAGE_SHARE * step(1e-3, found.a) * onScreen(uv, 2.0)) / float(REFLECTION_TAPS);
    }
    vec3 transmittance = exp(DAYLIGHT_FADE * max(bedDepth, 0.0) / refractedSun().y - EXTINCTION * path);
    return mix(inScattering(down, 0.0, FAR_RANGE, tint, light),
        ground * transmittance + inScattering(down, 0.0, path, tint, light), bedOpacity(bedDepth));
#else
    return inScattering(down, 0.0, FAR_RANGE, tint, light);
#endif
}

vec3 underside(SeaPixel pixel, vec3 tint, Light light) {
    vec3 point = pixel.ray * pixel.range;
    FoamPatterns patterns = foamPatternsAt(pixel);
    vec3 ages = foamAges(pixel, patterns);
#ifdef SHORE
    Bed bed = bedAt(point.xz);
    vec3 shares = waveShares(bed);
    patterns.streak.x *= shares.x;
    ages = max(ages * square(shares.x), surfAges(pixel, patterns, bed));
#else
    const Bed bed = Bed(OPEN_DEPTH, 1.0, 0.0, 0.0);
    const vec3 shares = vec3(1.0);
#endif
    Slopes slopes = seaSlopes(pixel, 0.5, saturate(WASH_CALMING * ages.y), shares);
    Foam foam = foamAt(pixel, patterns, ages, slopes);
#ifdef RAIN
    addRain(pixel, slopes);
#endif
    vec3 normal = normalOf(mix(slopes.waves, slopes.mean, RIPPLE_SHARE));
    float roughness = ROUGHNESS_SHARE * sqrt(slopes.variance + finestVariance);
    float inside = max(dot(pixel.ray, normal), 0.01);
    // The squared cosine of the refracted ray. Unresolved facets blur the critical angle, at which it reaches 0.
    float cosineSquared = 1.0 - square(WATER_INDEX) * (1.0 - square(inside));
    float blur = 2.0 * roughness + pixelAngle;
    float outside = sqrt(max(cosineSquared, blur * square(saturate(0.5 + 0.5 * cosineSquared / blur))));
    float reflectance = innerReflectance(inside, outside);

    vec3 leaving = normalize(WATER_INDEX * pixel.ray + (outside - WATER_INDEX * inside) * normal);
    vec3 air = radianceFromAbove(point, leaving, roughness, light, light.visibility * bed.sunlit);
    vec3 deep = radianceFromBelow(point, pixel.ray - 2.0 * inside * normal, bed.depth, tint, light);
    return mix(mix(air, deep, reflectance), FOAM_TRANSMITTANCE * daylightOf(light), foam.opacity);
}

// Returns 1 if a pixel looks into water. The surface's facing tells, except where a sliver of a far crest is
// back-facing.
float submergedAt(ivec2 texel, float portDepth) {
    const float MARGIN = 0.6 * PORT_RADIUS;
    bool beneath = texelFetch(surface, clamp(texel, ivec2(0), ivec2(viewSize) - 1), 0).w < 0.0;
    return float(portDepth > MARGIN || (beneath && portDepth > -MARGIN));
}

// Returns the submerged fraction of a short vertical line, by bisection. `upwards` is half the line, in pixels.
float submergedShare(vec2 point, vec2 upwards, float portDepth) {
    float edge = 0.0;
    for (int halving = 1; halving <= 5; halving++) {
        edge += (2.0 * submergedAt(ivec2(point + edge * upwards), portDepth) - 1.0) / float(1 << halving);
    }
    return saturate(0.5 + 0.54 * edge); // Over a half, since five halvings stop short of the ends.
}

// Masks a colour at the waterline, with the dark meniscus where water climbs the dome port. The result is
// premultiplied.
vec4 cutAtWaterline(vec3 colour, vec3 ray) {
    const float MENISCUS = 0.006, MIN_MENISCUS_PX = 2.5; // Its half width, in radians and at least in pixels.
    const float MENISCUS_DARKENING = 2.4; // 4 would make its middle black.
    float portDepth = eyeDepth() - PORT_RADIUS * ray.y;
    vec2 upwards = vec2(viewRight.y, viewUp.y);
    float share = 0.0;
    // Four lines side by side locate the waterline to a fraction of a pixel.
    for (int line = 0; line < 4; line++) {
        vec2 aside = complexProduct(upwards, vec2(0.0, 2.0 * float(line) - 3.0));
        share += 0.25 * submergedShare(gl_FragCoord.xy + aside, upwards * max(MENISCUS / pixelAngle, MIN_MENISCUS_PX),
            portDepth);
    }
    // The meniscus is the water's own colour, darkened, and hides the aliasing of the true edge.
    float cover = smoothstep(0.0, 0.5, share);
    return vec4(colour * (1.0 - MENISCUS_DARKENING * share * (1.0 - share)), 1.0) * cover;
}

void main() {
    SeaPixel pixel = seaPixel(screenUv);
    Light light = evaluateLights(seaReceiver(vec3(0.0)));
    // deep_water.frag marks a pixel with no surface by a footprint of exactly -1.
    float range = texelFetch(surface, ivec2(gl_FragCoord.xy), 0).w == -1.0 ? FAR_RANGE : min(pixel.range, FAR_RANGE);
    vec3 tint = OPEN_SCATTER;
    float sunShare = directShare(light);
#ifdef SHORE
    Bed ahead = bedAt(TINT_LOOK_AHEAD * pixel.ray.xz);
    tint = mix(SHELF_SCATTER, OPEN_SCATTER, smoothstep(SHELF_DEPTHS.x, SHELF_DEPTHS.y, ahead.depth));
    sunShare *= bedAt(vec2(0.0)).sunlit;
#endif
    vec3 seen = underside(pixel, tint, light);
    float depth = max(mix(eyeDepth(), -eyeHeight, saturate(eyeDepth() / WAVE_FREE_DEPTH)), 0.0);
#ifdef WATERLINE
    // The meniscus also covers pixels of air, which show no underside.
    range = pixel.submerged ? range : FAR_RANGE;
#endif
    vec3 colour = seen * exp(-EXTINCTION * range) + inScattering(pixel.ray, depth, range, tint, light);
#ifdef SHORE
    vec4 opaque = opaqueAt(screenUv);
    vec3 position = pixel.ray * opaque.a;
    float level = log2(opaque.a * pixelAngle * inversesqrt(abs(pixel.ray.y) + 0.02) + 1e-6);
    vec3 lit = relitUnderwater(opaque.rgb, position, level, light) * exp(-EXTINCTION * opaque.a)
        + inScattering(pixel.ray, depth, min(opaque.a, range), tint, light);
    float cover = opaque.a > 0.0 && opaque.a < range ? bedOpacity(-heightOf(position)) : 0.0;
    colour = mix(colour, lit, cover);
    range = mix(range, opaque.a, cover);
#endif
    float shaft = SHAFT_GAIN * causticStrength * sunShare * textureLod(shafts, screenUv, 0.0).x;
    // Shafts only add light, through a soft maximum: subtracting their colour would leave the gaps violet.
    colour += inScattering(pixel.ray, depth, min(range, SHAFT_RANGE), SHAFT_SCATTER, light) * 0.5
        * (shaft + sqrt(square(shaft) + 0.1 * sunShare));
#ifdef WATERLINE
    radiance = cutAtWaterline(max(colour, 0.0), pixel.ray);
#else
    radiance = vec4(max(colour, 0.0), 1.0);
#endif
}
