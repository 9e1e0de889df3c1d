// A hull's waterline, and the bow wave that it makes. Set by Waterline.java.
#include "engine/common.glsl"

const int MAX_HULLS = 16;
// The outline's half-width is beam / 2 × (1 - |2z / length|^FULLNESS)^TAPER.
const float FULLNESS = 2.6;
const float TAPER = 0.7;
const float BOW_WAVE_PER_SPEED_SQUARED = 0.025; // In s²/m.
const float MAX_BOW_WAVE = 0.17; // In beams.
const float DRAUGHT = 0.14; // In beams.

struct Hull {
    // Relative to the eye.
    vec3 middle;
    vec3 forward;
    vec3 up;
    // Beam and length.
    vec2 size;
    float headway;
};

// Transforms an eye-relative position to the hull's axes: starboard, up and astern.
vec3 toHullSpace(Hull hull, vec3 position) {
    vec3 offset = position - hull.middle;
    return vec3(dot(offset, cross(hull.forward, hull.up)), dot(offset, hull.up), -dot(offset, hull.forward));
}

// Transforms a position on the sea to the hull's plan, with y towards whichever end trails.
vec2 toHullPlan(Hull hull, vec2 position) {
    vec2 lead = normalize(hull.forward.xz + 1e-6) * (hull.headway < 0.0 ? -1.0 : 1.0);
    vec2 offset = position - hull.middle.xz;
    return vec2(dot(offset, vec2(-lead.y, lead.x)), -dot(offset, lead));
}

float halfWidth(vec2 size, float z) {
    return 0.5 * size.x * pow(max(1.0 - pow(abs(2.0 * z / size.y) + 1e-6, FULLNESS), 1e-9), TAPER);
}

// Returns the approximate distance of a point outside the outline.
float distanceToHull(vec2 size, vec2 point) {
    const vec2 POWERS = vec2(1.0 / TAPER, FULLNESS);
    vec2 off = abs(point) + 1e-3;
    vec2 terms = pow(2.0 * off / size, POWERS);
    float sum = terms.x + terms.y;
    return 2.0 * (sum - sqrt(sum)) / length(POWERS * terms / off);
}

// Returns whether a point is inside the hull. The shape narrows towards the keel, so that no hole shows under a hull
// that lifts.
bool isInside(Hull hull, vec3 position) {
    const float INSET = 0.975; // The hole in the sea is this fraction of the outline, so the hull hides its edge.
    const float KEEL_SHORTENING = 0.15; // The fraction of the length that is lost at the keel.
    vec3 local = toHullSpace(hull, position);
    float depth = max(-local.y, 0.0) / (DRAUGHT * hull.size.x);
    vec2 size = INSET * hull.size * vec2(sqrt(max(1.0 - square(depth), 1e-6)), 1.0 - KEEL_SHORTENING * min(depth, 1.0));
    return depth < 1.0 && local.y < hull.size.x && abs(local.z) < 0.5 * size.y && abs(local.x) < halfWidth(size, local.z);
}

// Returns the bow wave's height: about half the stagnation head, v^2 / 2g, softly limited by the hull's beam.
float bowWaveHeight(Hull hull) {
    float climb = BOW_WAVE_PER_SPEED_SQUARED * square(hull.headway);
    return climb * inversesqrt(1.0 + square(climb / (MAX_BOW_WAVE * hull.size.x)));
}

// Returns the fraction of the length that a point lies behind the stem (x), and its distance outside the bow wave's
// crest, in crest widths (y).
vec2 fromCrest(Hull hull, vec2 point) {
    const float DIVERGENCE = 0.12, WIDENING = 0.04; // The crest's offset and its growth in width, per metre aft.
    const float STEM_WIDTH = 0.11, MAX_SPREAD = 5.0; // In beams: its first width, and how far aft it spreads.
    float aft = max(point.y + 0.5 * hull.size.y, 0.0);
    float spread = min(aft, MAX_SPREAD * hull.size.x);
    const float STEM_SCALE = 0.975; // A stem stands a little ahead of the outline.
    float gap = distanceToHull(hull.size, vec2(point.x, min(STEM_SCALE * point.y, 0.0)));
    return vec2(aft / hull.size.y, (gap - DIVERGENCE * spread) / (STEM_WIDTH * hull.size.x + WIDENING * spread));
}

// Returns the height of the bow wave, the hollow amidships and the stern wave. All end within Waterline.radiusM.
float hullLift(Hull hull, vec2 point) {
    const float RIDGE_LENGTH = 0.36; // The bow wave falls by a factor e over this fraction of the length.
    // Gaussians: the centre and width in hull lengths from the stem, and the height as a fraction of the bow wave's.
    const vec3 HOLLOW = vec3(0.55, 0.2, 0.3), HUMP = vec3(1.06, 0.09, 0.45);
    vec2 crest = fromCrest(hull, point);
    float sideFalloff = crest.y < 0.0 ? 0.4 : 1.0; // The ridge is broader on the hull's side.
    float stemDip = mix(0.85, 1.0, smoothstep(0.0, 0.06, crest.x));
    float ridge = exp(-square(crest.y) * sideFalloff) * exp(-square(crest.x / RIDGE_LENGTH)) * stemDip;
    float hollow = exp(-square((crest.x - HOLLOW.x) / HOLLOW.y) - square(point.x / hull.size.x));
    float hump = exp(-square((crest.x - HUMP.x) / HUMP.y) - square(2.2 * point.x / hull.size.x));
    float reach = 0.65 * hull.size.y + hull.size.x;
    return bowWaveHeight(hull) * (ridge - HOLLOW.z * hollow + HUMP.z * hump) * fadeOut(0.8 * reach, reach, length(point));
}
