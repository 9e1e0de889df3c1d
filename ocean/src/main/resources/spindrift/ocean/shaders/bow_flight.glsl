// The flight of the water that a bow throws aside. Each bit leaves the waterline, and flies on a parabola while the hull
// moves on. Those that left one after another, from all along the bow, make a sheet.
#include "ocean/displace.glsl"
#include "ocean/hull.glsl"
#include "ocean/loop_clock.glsl"

const float SOURCE_LENGTH = 0.24; // Water leaves this fraction of the hull's length, from the stem aft.

uniform Hull hull;

struct Launch {
    // Relative to the eye, and to the moving hull.
    vec3 place;
    vec3 velocity;
    // The time until it is back in the sea.
    float seconds;
    // From 0 to 1: how much water there is.
    float strength;
};

// Returns the eye-relative height of the water at a position, without any hull's own wave.
float seaHeightAt(vec2 place) {
    const float LEVEL = -1.0; // log2 of the filter's width in metres.
    vec2 offset = 2.0 * place - surfacePoint(place, warped(place), LEVEL).xz;
    return surfacePoint(offset, warped(offset), LEVEL).y;
}

// Returns the speed that scales the throw. A narrow hull throws less.
float throwSpeed() {
    const float MAX_SPEED_PER_ROOT_BEAM = 3.6;
    return min(hull.headway, MAX_SPEED_PER_ROOT_BEAM * sqrt(hull.size.x));
}

// Returns the steady launch on one side (-1 or 1), at `along` from 0 at the stem to 1 at the source's end.
Launch steadyLaunch(float side, float along) {
    const vec2 SPEEDS = vec2(1.5, 5.0); // The sheet fades in between these headways, in m/s.
    const float FULL_PLUNGE = 0.2, PLUNGE_GAIN = 0.5; // A bow that is buried by this many beams throws this much faster.
    const float UPWARD = 0.62, OUTWARD = 0.45, STEM_ASTERN = 0.25, ASTERN = 0.6; // As fractions of the speed.
    const float STEM_LEAD = 0.012; // The source starts this fraction of the length ahead of the outline,
    const float SIDE_GAP = 0.015; // and this many beams outside it.
    float z = (SOURCE_LENGTH * along * sqrt(along) - 0.5) * hull.size.y;
    vec2 point = vec2(side * (halfWidth(hull.size, z) + SIDE_GAP * hull.size.x), z - STEM_LEAD * hull.size.y);
    Launch launch;
    launch.place = hull.middle + point.x * cross(hull.forward, hull.up) - point.y * hull.forward;
    float water = seaHeightAt(launch.place.xz);
    float plunge = clamp((water - launch.place.y) / (FULL_PLUNGE * hull.size.x), -0.6, 1.5);
    float lift = hullLift(hull, point);
    launch.place.y = water + 0.65 * lift;
    float speed = throwSpeed() * (1.0 + PLUNGE_GAIN * plunge) * (1.0 - 0.72 * square(along));
    vec3 ahead = normalize(vec3(hull.forward.x, 0.0, hull.forward.z) + 1e-6);
    vec3 outwards = side * cross(ahead, vec3(0.0, 1.0, 0.0));
    // Near the stem, the sheet must also clear the hull, which widens behind it.
    launch.velocity = speed * (vec3(0.0, UPWARD, 0.0) + (OUTWARD + 0.2 * (1.0 - along)) * outwards)
        - mix(STEM_ASTERN, ASTERN, sqrt(along)) * hull.headway * ahead;
    float rise = launch.velocity.y;
    launch.seconds = (rise + sqrt(square(rise) + 2.0 * GRAVITY * max(lift, 0.0))) / GRAVITY;
    launch.strength = smoothstep(SPEEDS.x, SPEEDS.y, hull.headway * (1.0 + 0.3 * plunge));
    return launch;
}

// Returns the coordinates of a bit of water in the sheet, which it keeps as it flies. y counts the time of its launch,
// and repeats with the clock's loop. Both are in tiles of the foam pattern.
vec2 sheetCoordinates(float along, float seconds, float layer) {
    const float TILES_ALONG = 0.5, TILES_PER_LOOP = 192.0;
    return vec2(TILES_ALONG * along + 0.37 * layer,
        fract(TILES_PER_LOOP * loopShare) - TILES_PER_LOOP * seconds / LOOP_SECONDS + 0.61 * layer);
}

// Returns where a bit of water is after some seconds. Each has a launch of its own, so the sheet folds and grows fingers.
vec3 flownTo(Launch launch, vec2 coordinates, float seconds, float gain) {
    const vec3 SURGE = vec3(0.4, 0.55, 0.4), FOLDS = vec3(0.25, 0.36, 0.25);
    vec4 broad = textureLod(foamPattern, coordinates * vec2(0.5, 1.0), 4.0) - 0.5;
    vec4 fine = textureLod(foamPattern, coordinates * vec2(2.0, 1.0), 3.0) - 0.5;
    vec3 velocity = launch.velocity * gain * (1.0 + SURGE * broad.wzw + FOLDS * fine.zyz);
    return launch.place + (velocity - vec3(0.0, 0.5 * GRAVITY * seconds, 0.0)) * seconds;
}
