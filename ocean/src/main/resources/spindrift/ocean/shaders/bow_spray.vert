// Spray sprites on each side of a bow, which fall astern as the hull moves on.
// variants: SHORE
#include "ocean/hull.glsl"
#include "ocean/body_spray.glsl"

const float MIN_SPEED = 2.0, FULL_SPEED = 6.0; // Spray fades in between these headways, in m/s.
const float SOURCE_LENGTH = 0.17; // Spray leaves this fraction of the hull's length, from the stem aft.
const float STEM_LEAD = 0.012; // The source starts this fraction of the length ahead of the stem.
const float SIDE_GAP = 0.05, DIVERGENCE = 0.12; // Its offset from the side: in beams, and per metre aft.
const float SOURCE_LIFT = 0.85; // Its height, as a fraction of the bow wave's.
const float FULL_PLUNGE = 0.2; // In beams of water above the waterline.
const float MAX_SPEED_PER_ROOT_BEAM = 5.0; // Limits how high a narrow hull throws its spray.
const float UPWARD_SHARE = 0.72, PLUNGE_GAIN = 0.45; // Factors on the launch speed. A buried bow throws spray faster.
const float RADIUS_PER_SPEED = 0.035; // In seconds.

uniform Hull hull;

void main() {
    Particle particle = currentParticle();
    float side = (gl_VertexID / 6 & 1) == 0 ? -1.0 : 1.0;
    float aft = SOURCE_LENGTH * particle.random.x * sqrt(particle.random.x) - STEM_LEAD;
    float z = (aft - 0.5) * hull.size.y;
    vec2 point = vec2(side * (halfWidth(hull.size, z) + SIDE_GAP * hull.size.x + DIVERGENCE * aft * hull.size.y), z);
    vec3 source = hull.middle + point.x * cross(hull.forward, hull.up) - point.y * hull.forward;
    float water = waterHeight(source.xz);
    float plunge = clamp((water - source.y) / (FULL_PLUNGE * hull.size.x), -0.3, 1.5);
    source.y = water + SOURCE_LIFT * hullLift(hull, point);

    float speed = min(hull.headway, MAX_SPEED_PER_ROOT_BEAM * sqrt(hull.size.x));
    float aftFalloff = 1.0 - 1.6 * aft;
    float randomGain = 0.5 + 0.6 * square(particle.launchRandom.y);
    float launchSpeed = speed * pulse(particle, 4.5 * aft + side) * (1.0 + PLUNGE_GAIN * plunge) * aftFalloff * randomGain;
    vec3 ahead = normalize(vec3(hull.forward.x, 0.0, hull.forward.z) + 1e-6);
    vec3 outwards = side * cross(ahead, vec3(0.0, 1.0, 0.0));
    float outwardShare = 0.3 + 0.4 * particle.launchRandom.x;
    float asternSpeed = hull.headway * (0.25 + 0.35 * particle.launchRandom.z);
    vec3 launch = launchSpeed * (vec3(0.0, UPWARD_SHARE, 0.0) + outwardShare * outwards) - asternSpeed * ahead;
    emitBallistic(particle, source, launch, RADIUS_PER_SPEED * speed * (1.0 + 0.3 * plunge),
        smoothstep(MIN_SPEED, FULL_SPEED, hull.headway));
}
