// The seabed, refracted through the surface from above.
#include "ocean/medium.glsl"
#include "ocean/slopes.glsl"

// What suspended sand over a shelf adds to the water's colour.
const vec3 SHELF_COLOUR = vec3(0.0, 0.045, 0.035);
// A high sea stirs up silt, which turns the shallows milky and hides the bed. The extinction is in 1/m.
const vec3 SILT_COLOUR = vec3(0.05, 0.1, 0.08);
const float SILT_EXTINCTION = 0.3;
// The distance to an opaque surface where there is none.
const float NO_OPAQUE = 1e5;
const vec2 SILT_WAVE_HEIGHTS = vec2(1.2, 4.0); // Silt rises between these significant heights.
const float NIGHT_SHELF_GAIN = 0.7; // At night, bright shallows would seem to glow.
const float SHELF_COLOUR_DEPTH = 9.0; // The depth over which the shelf's colour falls by a factor e.

// Returns the length of a pixel's unrefracted ray through the water.
float pathToOpaque(SeaPixel pixel, vec4 opaque) {
    return opaque.a > 0.0 ? max(opaque.a - pixel.range, 0.0) : NO_OPAQUE;
}

// Returns the length of the refracted ray. A low ray bends down to the bed just ahead, whose depth is in the seabed
// map, and not to the far bed behind the pixel. But only the opaque pass has rocks and the exact waterline.
float refractedPath(SeaPixel pixel, Bed bed, vec3 refracted, float run) {
    const vec2 OPAQUE_FADE = vec2(4.0, 16.0); // Between these runs, the map's depth replaces the opaque pass's.
    float seenDepth = run * max(-pixel.ray.y, 0.0) * fadeOut(OPAQUE_FADE.x, OPAQUE_FADE.y, run);
    float toBed = max(bed.depth + pixel.height, seenDepth) / -refracted.y;
    return min(toBed, run * mix(1.0, WATER_INDEX, length(pixel.ray.xz)));
}

// Returns the light that comes up to the surface. `open` is what would come up in the open sea.
vec3 throughShallows(SeaPixel pixel, Slopes slopes, Bed bed, Light light, vec4 behind, vec3 open) {
    const float RIPPLE_WEIGHT = 0.4, MAX_DISTORTED_PATH = 5.0; // These limit how far slopes displace the bed's image.
    const vec2 REFRACTION_GAPS = vec2(4.0, 24.0); // Full refraction fades in between these distances from an opaque surface.
    const vec2 CAUSTIC_SHARES = vec2(0.8, 0.3), CAUSTIC_RANGES = vec2(5.0, 60.0); // Near and far.
    const float SHELTER_SILT_LOSS = 0.6; // The fraction of the silt-raising wave height that full shelter removes.
    const vec2 TRUSTED_DEPTHS = vec2(0.5, 0.8); // A look-up is trusted between these fractions of the expected depth,
    const float SCREEN_MARGIN = 0.15; // and up to this fraction of the screen past its edge.
    vec3 point = pixel.ray * pixel.range;
    vec3 refracted = refract(vec3(pixel.ray.x, -abs(pixel.ray.y), pixel.ray.z), vec3(0.0, 1.0, 0.0), 1.0 / WATER_INDEX);
    float run = pathToOpaque(pixel, behind);
    float path = refractedPath(pixel, bed, refracted, run);
    float depth = -refracted.y * path;
    vec3 landing = point + refracted * path;
    float shiftPerSlope = 0.25 - 0.3 * (1.0 + pixel.ray.y) * refracted.y; // 1 - 1 / index from above, more at a low angle.
    vec2 distortion = mix(slopes.waves, slopes.mean, RIPPLE_WEIGHT) * min(path, MAX_DISTORTED_PATH) * shiftPerSlope;

    // Near an opaque surface the image is only distorted, since the full refraction would show a rock twice.
    vec2 here = gl_FragCoord.xy / viewSize;
    vec2 there = screenUvOf(landing);
    float moved = smoothstep(REFRACTION_GAPS.x, REFRACTION_GAPS.y, run - path);
    vec2 uv = mix(here, there, moved) + screenUvOf(landing + vec3(distortion.x, 0.0, distortion.y)) - there;
    vec4 found = opaqueAt(uv);
    float foundDepth = pixel.height - heightOf(rayAt(uv) * found.a);
    float expectedDepth = min(depth, run * max(-pixel.ray.y, 0.0) + moved * depth);
    // The look-up is rejected where it finds nothing, something far shallower than expected, or a point off screen.
    float confidence = step(1e-3, found.a)
        * smoothstep(TRUSTED_DEPTHS.x, TRUSTED_DEPTHS.y, foundDepth / (expectedDepth + 1e-3)) * onScreen(uv, SCREEN_MARGIN);
    vec3 daylight = daylightOf(light);
    vec3 ground = mix(behind.a > 0.0 ? behind.rgb : UNSEEN_ALBEDO * daylight, found.rgb, confidence);

    // With distance, the caustics are lost in the ripples that they are seen through.
    float causticShare = directShare(light)
        * mix(CAUSTIC_SHARES.x, CAUSTIC_SHARES.y, smoothstep(CAUSTIC_RANGES.x, CAUSTIC_RANGES.y, pixel.range));
    ground *= causticGain(beamEntry(landing.xz + distortion, depth), depth, pixel.level - 0.5, causticShare);
    float presence = bedOpacity(depth);
    float silt = smoothstep(SILT_WAVE_HEIGHTS.x, SILT_WAVE_HEIGHTS.y,
        significantHeight * (1.0 - SHELTER_SILT_LOSS * bed.shelter)) * bedOpacity(bed.depth);
    vec3 transmittance = exp(-(EXTINCTION + SILT_EXTINCTION * silt) * (path - depth / refractedSun().y)) * presence;
    vec3 suspended = mix(SHELF_COLOUR, SILT_COLOUR, silt) * mix(1.0, NIGHT_SHELF_GAIN, darkness);
    vec3 scattered = open + suspended * daylight * exp(-depth / SHELF_COLOUR_DEPTH) * presence;
#ifdef ACTOR_SHADOWS
    // A hull or a fish in deep water has no sand around it.
    scattered = mix(open, scattered, bedOpacity(bed.depth));
#endif
    return mix(scattered, ground, transmittance);
}
