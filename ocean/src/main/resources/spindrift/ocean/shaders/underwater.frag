// Draws again, over all else, each pixel that looks out into water.
// variants: SHORE WATERLINE RAIN
#include "ocean/dome_port.glsl"
#include "ocean/rain.glsl"
#include "ocean/submerged.glsl"
#include "ocean/surf.glsl"

const float ENDLESS = 1000.0;
const float SHAFT_GAIN = 0.7;
const int MIRROR_TAPS = 6;

uniform sampler2D shafts;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 radiance;

// Fresnel's reflectance for unpolarised light that meets the surface from beneath. It is 1 outside Snell's window.
float innerReflectance(float inside, float outside) {
    float across = (WATER_INDEX * inside - outside) / (WATER_INDEX * inside + outside);
    float along = (inside - WATER_INDEX * outside) / (inside + WATER_INDEX * outside);
    return 0.5 * (square(across) + square(along));
}

// A solid's colour as if dry, under the light that does reach it.
vec3 sunken(vec3 colour, vec3 position, float level, Light light) {
    float depth = max(-heightOf(position), 0.0);
    vec2 entry = beamEntry(position.xz, depth);
    float sunShare = directShare(light) * bedAt(entry).sunlit;
    return colour * exp(DAYLIGHT_FADE * depth / sunbeam().y) * causticGain(entry, depth, level, sunShare);
}

// What comes in from the air along a ray that has left the water at a point.
vec3 fromTheAir(vec3 point, vec3 leaving, float roughness, Light light) {
    vec3 colour = skyRadiance(normalize(vec3(leaving.x, abs(leaving.y) + 0.01, leaving.z)), 0.5 * roughness);
    float variance = 0.0005 + 0.3 * square(roughness);
    float miss = 1.0 - dot(leaving, sunDirection);
    vec3 sun = sunlight * light.visibility * (0.3 * exp(-miss / variance) / (TAU * variance) + 0.12 / (0.3 + miss / 0.03));
    colour += sun / (1.0 + sun.g / BRIGHTEST_GLINT);
#ifdef SHORE
    vec2 uv = screenPlace(point + 60.0 * leaving);
    vec4 land = solidAt(uv);
    colour = mix(colour, land.rgb, step(length(point), land.a) * inPicture(uv, 0.05));
#endif
    // The whole sky is squeezed into the window, and is that much brighter.
    return colour * square(WATER_INDEX);
}

// What the underside of the surface mirrors.
vec3 fromTheDeep(vec3 point, vec3 mirrored, float bedDepth, vec3 tint, Light light) {
    vec3 down = vec3(mirrored.x, -max(abs(mirrored.y), 0.01), mirrored.z);
#ifdef SHORE
    float path = max(bedDepth, 0.0) / -down.y;
    vec2 uv = screenPlace(point + down * path);
    vec3 unseen = UNSEEN_ALBEDO * daylightOf(light);
    vec3 ground = vec3(0.0);
    // Ripples shrink the bed's image many times over, so one look at it would sparkle with every weed.
    vec2 turn = vec2(0.011, 0.0);
    for (int tap = 0; tap < MIRROR_TAPS; tap++) {
        turn = complexProduct(turn, vec2(-0.85, 0.78));
        vec4 found = solidAt(uv + turn);
        ground += mix(unseen, found.rgb, 0.8 * step(1e-3, found.a) * inPicture(uv, 2.0)) / float(MIRROR_TAPS);
    }
    vec3 passed = exp(DAYLIGHT_FADE * max(bedDepth, 0.0) / sunbeam().y - EXTINCTION * path);
    return mix(waterGlow(down, 0.0, ENDLESS, tint, light), ground * passed + waterGlow(down, 0.0, path, tint, light), bedPresence(bedDepth));
#else
    return waterGlow(down, 0.0, ENDLESS, tint, light);
#endif
}

vec3 underside(SeaPixel pixel, vec3 tint, Light light) {
    vec3 point = pixel.ray * pixel.range;
    Laces laces = lacesAt(pixel);
    vec3 ages = foamAges(pixel, laces);
#ifdef SHORE
    Bed bed = bedAt(point.xz);
    vec3 shares = waveShares(bed);
    laces.streak.x *= shares.x;
    ages = max(ages * square(shares.x), surfAges(pixel, laces, bed));
#else
    const Bed bed = Bed(OPEN_DEPTH, 1.0, 0.0, 0.0);
    const vec3 shares = vec3(1.0);
#endif
    Slopes slopes = seaSlopes(pixel, 0.5, saturate(1.5 * ages.y), shares);
    Foam foam = foamAt(pixel, laces, ages, slopes);
#ifdef RAIN
    addRain(pixel, slopes);
#endif
    // At their full slope, ripples shatter the window past recognising.
    vec3 normal = normalOf(mix(slopes.waves, slopes.mean, 0.7));
    float roughness = 0.6 * sqrt(slopes.variance + finestVariance);
    float inside = max(dot(pixel.ray, normal), 0.01);
    // The cosine outside, squared. Facets too small to see blur the angle at which it reaches 0.
    float opening = 1.0 - square(WATER_INDEX) * (1.0 - square(inside));
    float blur = 2.0 * roughness + pixelAngle;
    float outside = sqrt(max(opening, blur * square(saturate(0.5 + 0.5 * opening / blur))));
    float reflectance = innerReflectance(inside, outside);

    vec3 leaving = normalize(WATER_INDEX * pixel.ray + (outside - WATER_INDEX * inside) * normal);
    vec3 air = fromTheAir(point, leaving, roughness, inLandsShadow(light, bed));
    vec3 deep = fromTheDeep(point, pixel.ray - 2.0 * inside * normal, bed.depth, tint, light);
    return mix(mix(air, deep, reflectance), 0.45 * daylightOf(light), foam.opacity);
}

// Whether a pixel looks into water. The surface's face says so exactly, but a sliver of a far crest can face away too.
float wet(ivec2 texel, float portDepth) {
    const float SURE = 0.6 * PORT_RADIUS;
    bool beneath = texelFetch(surface, clamp(texel, ivec2(0), ivec2(viewSize) - 1), 0).w < 0.0;
    return float(portDepth > SURE || (beneath && portDepth > -SURE));
}

// How much of a stroke through a point is under water, by bisection. `upwards` is half the stroke, in pixels.
float wetShare(vec2 point, vec2 upwards, float portDepth) {
    float edge = 0.0;
    for (int halving = 1; halving <= 5; halving++) {
        edge += (2.0 * wet(ivec2(point + edge * upwards), portDepth) - 1.0) / float(1 << halving);
    }
    return saturate(0.5 + 0.54 * edge);
}

// Premultiplied, with the dark thread that water draws where it climbs the port.
vec4 cutAtWaterline(vec3 colour, vec3 ray) {
    const float MENISCUS = 0.006;
    float portDepth = eyeDepth - PORT_RADIUS * ray.y;
    vec2 upwards = vec2(viewRight.y, viewUp.y);
    float share = 0.0;
    // Strokes side by side find the line to a part of a pixel.
    for (int stroke = 0; stroke < 4; stroke++) {
        vec2 aside = complexProduct(upwards, vec2(0.0, 2.0 * float(stroke) - 3.0));
        share += 0.25 * wetShare(gl_FragCoord.xy + aside, upwards * max(MENISCUS / pixelAngle, 2.5), portDepth);
    }
    // The thread is the water's own colour, darkened, and hides the steps of the true edge.
    float cover = smoothstep(0.0, 0.5, share);
    return vec4(colour * (1.0 - 2.4 * share * (1.0 - share)), 1.0) * cover;
}

void main() {
    SeaPixel pixel = seaPixel(screenUv);
    Light light = lightAt(vec2(0.0));
    light.sky += 0.6 * flashGlow(vec3(0.0), 2000.0, 8000.0);
    // The abyss is marked with a pixel's length of exactly -1.
    float range = texelFetch(surface, ivec2(gl_FragCoord.xy), 0).w == -1.0 ? ENDLESS : min(pixel.range, ENDLESS);
    vec3 tint = OPEN_GLOW;
    float sunShare = directShare(light);
#ifdef SHORE
    Bed ahead = bedAt(8.0 * pixel.ray.xz);
    tint = mix(SHELF_GLOW, OPEN_GLOW, smoothstep(3.0, 0.8 * OPEN_DEPTH, ahead.depth));
    sunShare *= bedAt(vec2(0.0)).sunlit;
#endif
    vec3 seen = underside(pixel, tint, light);
    float depth = max(mix(eyeDepth, -eyeHeight, saturate(eyeDepth / 6.0)), 0.0);
#ifdef WATERLINE
    // The thread also lies over pixels of air, which hold no underside.
    range = pixel.submerged ? range : ENDLESS;
#endif
    vec3 colour = seen * exp(-EXTINCTION * range) + waterGlow(pixel.ray, depth, range, tint, light);
#ifdef SHORE
    vec4 solid = solidAt(screenUv);
    vec3 position = pixel.ray * solid.a;
    float level = log2(solid.a * pixelAngle * inversesqrt(abs(pixel.ray.y) + 0.02) + 1e-6);
    vec3 lit = sunken(solid.rgb, position, level, light) * exp(-EXTINCTION * solid.a) + waterGlow(pixel.ray, depth, min(solid.a, range), tint, light);
    float cover = solid.a > 0.0 && solid.a < range ? bedPresence(-heightOf(position)) : 0.0;
    colour = mix(colour, lit, cover);
    range = mix(range, solid.a, cover);
#endif
    float shaft = SHAFT_GAIN * causticStrength * sunShare * textureLod(shafts, screenUv, 0.0).x;
    // Shafts only add, by a soft maximum: taking their colour away would leave the gaps violet.
    colour += waterGlow(pixel.ray, depth, min(range, 12.0), SHAFT_GLOW, light) * 0.5 * (shaft + sqrt(square(shaft) + 0.1 * sunShare));
#ifdef WATERLINE
    radiance = cutAtWaterline(max(colour, 0.0), pixel.ray);
#else
    radiance = vec4(max(colour, 0.0), 1.0);
#endif
}
