// A wake's track, and the square map that it is drawn into. Set by WakeMaps.java. Positions are from the map's centre.
#include "engine/common.glsl"

struct TrackPoint {
    vec2 place;
    vec2 heading;
    float age;
    float speed;
    float churn;
};

// Two texels for each point.
uniform samplerBuffer track;
uniform float regionSide;
uniform float texel;
uniform float bodyLength;
uniform float beam;
// 1 for a hull, and 0 for a body that is at the surface only where it churns.
uniform float hasHull;
// The age by which everything must have faded.
uniform float span;

TrackPoint trackAt(int index) {
    vec4 pose = texelFetch(track, 2 * index);
    vec4 motion = texelFetch(track, 2 * index + 1);
    return TrackPoint(pose.xy, pose.zw, motion.x, motion.y, motion.z);
}

vec4 toMap(vec2 place) {
    return vec4(2.0 * place / regionSide, 0.5, 1.0);
}

vec2 abeam(vec2 heading) {
    return vec2(-heading.y, heading.x);
}
