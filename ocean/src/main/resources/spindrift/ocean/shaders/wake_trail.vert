// A rectangle round all the foam of one step of the track.
#include "ocean/wake_trail.glsl"

layout(std430, binding = 0) readonly buffer Track {
    Station stations[];
};

layout(location = 0) out vec2 place;
// The stern at the step's newer and older moments.
layout(location = 1) flat out vec4 ends;
// Age, speed and churn at each.
layout(location = 2) flat out vec3 newer;
layout(location = 3) flat out vec3 older;
layout(location = 4) flat out vec2 heading;

vec2 stern(Station station) {
    return station.place - 0.42 * hasHull * bodyLength * station.heading;
}

void main() {
    Station first = stations[gl_VertexID / 6];
    Station second = stations[gl_VertexID / 6 + 1];
    ends = vec4(stern(first), stern(second));
    newer = vec3(first.age, first.speed, first.churn);
    older = vec3(second.age, second.speed, second.churn);
    // In a turn the stern moves crabwise.
    heading = normalize(ends.xy - ends.zw + 1e-3 * first.heading);

    float speed = max(first.speed, second.speed);
    float across = max(1.5 * laneWidth(second.age, speed), hasHull * (shoulderOffset(second.age, speed) + 0.8 * beam));
    vec2 reach = vec2(across / endSquash(min(first.speed, second.speed)), across) + 0.5 * distance(ends.xy, ends.zw);
    vec2 corner = (2.0 * quadCorner(gl_VertexID % 6) - 1.0) * reach;
    place = 0.5 * (ends.xy + ends.zw) + complexProduct(heading, corner);
    gl_Position = toMap(place);
}
