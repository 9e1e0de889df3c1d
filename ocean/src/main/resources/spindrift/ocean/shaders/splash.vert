// The splash round a body with no hull, where it breaks the surface.
// variants: SHORE
#include "ocean/body_spray.glsl"

const int MOMENTS = 12;
const float MOMENT_SECONDS = 0.125;

// From the present backwards: its place from the eye, its speed and its churn.
uniform vec4 moments[MOMENTS];
uniform float beam;

void main() {
    Throw flight = ownThrow();
    float back = flight.seconds / MOMENT_SECONDS;
    vec4 moment = mix(moments[int(back)], moments[int(back) + 1], fract(back));
    float angle = TAU * flight.chance.x;
    vec2 outwards = vec2(cos(angle), sin(angle));
    vec2 place = moment.xy + beam * (0.22 + 0.2 * flight.aim.z) * outwards;
    float speed = min(0.6 * moment.z + 1.2 * sqrt(beam), 8.0);
    float vigour = speed * moment.w * square(gust(flight, angle)) * (0.35 + 0.65 * square(flight.aim.y));
    vec3 launch = vigour * vec3(outwards * (0.15 + 0.35 * flight.aim.x), 1.0).xzy;
    fly(flight, vec3(place.x, waterHeight(place), place.y), launch, 0.06 * speed, smoothstep(0.2, 0.9, moment.w));
}
