// The seabed, seen from above through the surface.
#include "ocean/medium.glsl"
#include "ocean/slopes.glsl"

// What fine sand in the water over a shelf adds to its colour.
const vec3 SHELF_COLOUR = vec3(0.0, 0.045, 0.035);
// A high sea stirs up the bed, which turns the shallows milky and hides it. The extinction is in 1/m.
const vec3 SILT_COLOUR = vec3(0.05, 0.1, 0.08);
const float SILT_EXTINCTION = 0.3;
// Stands for the distance to a solid where there is none.
const float NO_SOLID = 1e5;

// How far a pixel's unbent ray runs on through the water.
float runToSolid(SeaPixel pixel, vec4 solid) {
    return solid.a > 0.0 ? max(solid.a - pixel.range, 0.0) : NO_SOLID;
}

// The length of the refracted ray. A low ray bends down to the bed just ahead, whose depth the map knows, and not to
// the far one that lies behind the pixel. But only the picture knows of a rock in the way, or of the exact waterline.
float refractedPath(SeaPixel pixel, Bed bed, vec3 bent, float run) {
    float seenDepth = run * max(-pixel.ray.y, 0.0) * fadeOut(4.0, 16.0, run);
    float toBed = max(bed.depth + pixel.height, seenDepth) / -bent.y;
    return min(toBed, run * mix(1.0, WATER_INDEX, length(pixel.ray.xz)));
}

// The light that comes up to the surface, given what would in the open sea.
vec3 throughShallows(SeaPixel pixel, Slopes slopes, Bed bed, Light light, vec4 behind, vec3 open) {
    vec3 point = pixel.ray * pixel.range;
    vec3 bent = refract(vec3(pixel.ray.x, -abs(pixel.ray.y), pixel.ray.z), vec3(0.0, 1.0, 0.0), 1.0 / WATER_INDEX);
    float run = runToSolid(pixel, behind);
    float path = refractedPath(pixel, bed, bent, run);
    float depth = -bent.y * path;
    vec3 landing = point + bent * path;
    vec2 sway = mix(slopes.waves, slopes.mean, 0.4) * min(path, 5.0) * (0.25 - 0.3 * (1.0 + pixel.ray.y) * bent.y);

    // Near a solid the picture is only swayed, since moving it as far as the ray bends would show a rock twice.
    vec2 here = gl_FragCoord.xy / viewSize;
    vec2 there = screenPlace(landing);
    float moved = smoothstep(4.0, 24.0, run - path);
    vec2 uv = mix(here, there, moved) + screenPlace(landing + vec3(sway.x, 0.0, sway.y)) - there;
    vec4 found = solidAt(uv);
    float foundDepth = pixel.height - heightOf(rayAt(uv) * found.a);
    float expectedDepth = min(depth, run * max(-pixel.ray.y, 0.0) + moved * depth);
    float trust = step(1e-3, found.a) * smoothstep(0.5, 0.8, foundDepth / (expectedDepth + 1e-3)) * inPicture(uv, 0.15);
    vec3 daylight = daylightOf(light);
    vec3 ground = mix(behind.a > 0.0 ? behind.rgb : UNSEEN_ALBEDO * daylight, found.rgb, trust);

    // From further off, the net is lost in the ripples that it is seen through.
    float netShare = directShare(light) * mix(0.8, 0.3, smoothstep(5.0, 60.0, pixel.range));
    ground *= causticGain(beamEntry(landing.xz + sway, depth), depth, pixel.level - 0.5, netShare);
    float presence = bedPresence(depth);
    float stirred = smoothstep(1.2, 4.0, significantHeight * (1.0 - 0.6 * bed.shelter)) * bedPresence(bed.depth);
    vec3 passed = exp(-(EXTINCTION + SILT_EXTINCTION * stirred) * (path - depth / sunbeam().y)) * presence;
    vec3 scattered = open + mix(SHELF_COLOUR, SILT_COLOUR, stirred) * daylight * exp(-depth / 9.0) * presence;
#ifdef ACTOR_SHADOWS
    // A hull or a fish in deep water has no sand about it.
    scattered = mix(open, scattered, bedPresence(bed.depth));
#endif
    return mix(scattered, ground, passed);
}
