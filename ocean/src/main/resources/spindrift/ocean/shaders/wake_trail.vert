// The bounding rectangle of the foam of one segment of a track.
#include "ocean/wake_trail.glsl"

const float STERN_OFFSET = 0.42; // The trail starts this many lengths behind the centre.

layout(location = 0) out vec2 place;
// The stern's positions at the segment's newer and older ends.
layout(location = 1) flat out vec4 ends;
// Age, speed and churn at each end.
layout(location = 2) flat out vec3 newer;
layout(location = 3) flat out vec3 older;
layout(location = 4) flat out vec2 heading;

vec2 stern(TrackPoint trackPoint) {
    return trackPoint.place - STERN_OFFSET * hasHull * bodyLength * trackPoint.heading;
}

void main() {
    TrackPoint first = trackAt(gl_VertexID / 6);
    TrackPoint second = trackAt(gl_VertexID / 6 + 1);
    ends = vec4(stern(first), stern(second));
    newer = vec3(first.age, first.speed, first.churn);
    older = vec3(second.age, second.speed, second.churn);
    // In a turn, the stern moves partly sideways.
    heading = normalize(ends.xy - ends.zw + 1e-3 * first.heading);

    float speed = max(first.speed, second.speed);
    // The margins hold the soft edges and the warp that wake_trail.frag adds.
    float across = max(1.5 * trailWidth(second.age, speed), hasHull * (shoulderOffset(second.age, speed) + 0.8 * beam));
    vec2 reach = vec2(across / endFlattening(min(first.speed, second.speed)), across) + 0.5 * distance(ends.xy, ends.zw);
    vec2 corner = (2.0 * quadCorner(gl_VertexID % 6) - 1.0) * reach;
    place = 0.5 * (ends.xy + ends.zw) + complexProduct(heading, corner);
    gl_Position = toMap(place);
}
