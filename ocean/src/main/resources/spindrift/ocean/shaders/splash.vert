// Splash sprites around a body with no hull, where it breaks the surface.
// variants: SHORE
#include "ocean/body_spray.glsl"

const int MOMENTS = 12;
const float MOMENT_SECONDS = 0.125;
const float SPEED_SHARE = 0.6, SPEED_PER_ROOT_BEAM = 1.2, MAX_SPEED = 8.0; // The launch speed in m/s, from the body's.
const float RADIUS_PER_SPEED = 0.06; // In seconds.
const vec2 CHURN_FADE = vec2(0.2, 0.9); // The splash fades in between these amounts of churn.

// The body's recent history, newest first: eye-relative position (xy), speed and churn.
uniform vec4 moments[MOMENTS];
uniform float beam;

void main() {
    Particle particle = currentParticle();
    float back = particle.seconds / MOMENT_SECONDS;
    vec4 moment = mix(moments[int(back)], moments[int(back) + 1], fract(back));
    float angle = TAU * particle.random.x;
    vec2 outwards = vec2(cos(angle), sin(angle));
    float ringRadius = beam * (0.22 + 0.2 * particle.launchRandom.z);
    vec2 place = moment.xy + ringRadius * outwards;
    float speed = min(SPEED_SHARE * moment.z + SPEED_PER_ROOT_BEAM * sqrt(beam), MAX_SPEED);
    float launchSpeed = speed * moment.w * square(pulse(particle, angle)) * (0.35 + 0.65 * square(particle.launchRandom.y));
    float outwardShare = 0.15 + 0.35 * particle.launchRandom.x;
    vec3 launch = launchSpeed * vec3(outwards * outwardShare, 1.0).xzy;
    emitBallistic(particle, vec3(place.x, waterHeight(place), place.y), launch, RADIUS_PER_SPEED * speed,
        smoothstep(CHURN_FADE.x, CHURN_FADE.y, moment.w));
}
