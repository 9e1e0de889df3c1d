// Spray sprites on each side of a bow, which fall astern as the hull moves on.
// variants: SHORE
#include "ocean/hull.glsl"
#include "ocean/body_spray.glsl"

const float MIN_SPEED = 2.0;

uniform Hull hull;

void main() {
    Particle particle = currentParticle();
    float side = (gl_VertexID / 6 & 1) == 0 ? -1.0 : 1.0;
    float aft = 0.17 * particle.random.x * sqrt(particle.random.x) - 0.012;
    float z = (aft - 0.5) * hull.size.y;
    vec2 point = vec2(side * (halfWidth(hull.size, z) + 0.05 * hull.size.x + 0.12 * aft * hull.size.y), z);
    vec3 source = hull.middle + point.x * cross(hull.forward, hull.up) - point.y * hull.forward;
    float water = waterHeight(source.xz);
    float plunge = clamp((water - source.y) / (0.2 * hull.size.x), -0.3, 1.5);
    source.y = water + 0.85 * hullLift(hull, point);

    float speed = min(hull.headway, 5.0 * sqrt(hull.size.x));
    float launchSpeed = speed * pulse(particle, 4.5 * aft + side) * (1.0 + 0.45 * plunge) * (1.0 - 1.6 * aft)
        * (0.5 + 0.6 * square(particle.launchRandom.y));
    vec3 ahead = normalize(vec3(hull.forward.x, 0.0, hull.forward.z) + 1e-6);
    vec3 outwards = side * cross(ahead, vec3(0.0, 1.0, 0.0));
    vec3 launch = launchSpeed * (vec3(0.0, 0.72, 0.0) + (0.3 + 0.4 * particle.launchRandom.x) * outwards)
        - hull.headway * (0.25 + 0.35 * particle.launchRandom.z) * ahead;
    emitBallistic(particle, source, launch, 0.035 * speed * (1.0 + 0.3 * plunge), smoothstep(MIN_SPEED, 6.0, hull.headway));
}
