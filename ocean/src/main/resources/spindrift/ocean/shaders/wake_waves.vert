// Kelvin wake waves for any track (Stoker, "Water Waves", 1957). Each point of the track sends waves in every forward
// direction, at the speed that keeps pace with the body, and their energy travels at half that speed. This lays out a
// mesh over age and direction. It folds at the wedge's edge, so that transverse and divergent waves overlap.
#include "ocean/wake_track.glsl"

const int ANGLES = 56;
const float MAX_ANGLE = radians(79.0); // From the heading. Waves at wider angles are too short to draw.

uniform int rows;
// How far ahead of the track the waves start, and their strength.
uniform vec2 source;

// The offset from where the wave was made.
layout(location = 0) out vec2 travelled;
// The velocity of its crests.
layout(location = 1) out vec2 celerity;
// Its age, the body's speed, the mesh's stretch (0 at a fold), and its strength.
layout(location = 2) out vec4 ray;

vec2 celerityOf(TrackPoint trackPoint, float angle) {
    return trackPoint.speed * cos(angle) * complexProduct(trackPoint.heading, vec2(cos(angle), sin(angle)));
}

vec2 reached(TrackPoint trackPoint, float angle) {
    return trackPoint.place + source.x * trackPoint.heading + 0.5 * trackPoint.age * celerityOf(trackPoint, angle);
}

void main() {
    int quad = gl_VertexID / 6;
    ivec2 node = ivec2(quad % ANGLES, quad / ANGLES) + ivec2(quadCorner(gl_VertexID % 6));
    float angle = MAX_ANGLE * (2.0 * float(node.x) / float(ANGLES) - 1.0);
    TrackPoint here = trackAt(node.y);
    TrackPoint newer = trackAt(max(node.y - 1, 0));
    TrackPoint older = trackAt(min(node.y + 1, rows - 1));

    vec2 byAge = (reached(older, angle) - reached(newer, angle)) / max(older.age - newer.age, 1e-3);
    vec2 byAngle = complexProduct(here.heading, vec2(-sin(2.0 * angle), cos(2.0 * angle)));
    // On a straight track this is 1 - 3 sin²(angle).
    float stretch = 2.0 * (byAngle.x * byAge.y - byAngle.y * byAge.x) / max(here.speed, 0.1);
    float strength = source.y * mix(sqrt(here.churn), 1.0, hasHull) * fadeOut(0.85 * MAX_ANGLE, MAX_ANGLE, abs(angle));

    celerity = celerityOf(here, angle);
    travelled = 0.5 * here.age * celerity;
    ray = vec4(here.age, here.speed, stretch, strength);
    gl_Position = toMap(reached(here, angle));
}
