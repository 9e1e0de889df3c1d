// Draws the foam of one segment of a track: heads, wash and aerated water. Blending keeps the maximum.
#include "ocean/wake_trail.glsl"

const float PATTERN_TEXELS = 1024.0;
const float WASH_SECONDS = 13.0; // Each kind of foam decays by a factor e in this time.
const float SHOULDER_SECONDS = 7.0;
const float AERATION_SECONDS = 30.0;
const float BODY_HEAD_SECONDS = 4.0, HULL_HEAD_SECONDS = 2.5, SLOW_HEAD_SECONDS = 9.0; // Heads decay at two rates.
const vec2 SWEEP_SECONDS = vec2(1.0, 8.0); // Wash moves to the trail's sides between these ages.
const vec2 STREAK_SPEEDS = vec2(0.5, 3.0), SHOULDER_SPEEDS = vec2(1.5, 7.0); // Each appears between these speeds, in m/s.
const vec2 SHOULDER_SPEED_RATIOS = vec2(0.15, 0.9); // A short hull has some sooner, by its speed over its length's root.
const float SHOULDER_WIDTH = 0.2, SHOULDER_WIDENING = 0.01; // In beams, and beams a second.
const float EDDY_WARP = 0.4; // In half-widths of the trail.
const vec2 EDDY_SECONDS = vec2(-1.0, 4.0); // That warp grows between these ages.
const float STREAK_SPAN = 0.2; // The fraction of the foam pattern's tile that a half-width spans.
const float MAX_STREAK_SHARE = 0.75; // The rest of the trail's noise is eddies.
const float MIN_EDDY_MIP = 3.0, STREAK_MIP = 3.5; // These keep both noises smooth.
const vec2 LANE_EDGE = vec2(0.55, 1.2), HEAD_EDGE = vec2(0.3, 1.05); // Wash and heads fade out over these half-widths.

uniform sampler2D foamPattern;
uniform mat3x2 eddyTiling;
// The current phase of the streaks' loop, and its change per second.
uniform vec2 streakClock;

layout(location = 0) in vec2 place;
layout(location = 1) flat in vec4 ends;
layout(location = 2) flat in vec3 newer;
layout(location = 3) flat in vec3 older;
layout(location = 4) flat in vec2 heading;
layout(location = 0) out vec4 amounts;

void main() {
    float eddyMip = max(log2(texel * length(eddyTiling[0]) * PATTERN_TEXELS), MIN_EDDY_MIP);
    vec4 eddy = textureLod(foamPattern, tiled(eddyTiling, place), eddyMip);
    vec2 stride = ends.zw - ends.xy;
    float share = saturate(dot(place - ends.xy, stride) / max(dot(stride, stride), 1e-8));
    vec3 moment = mix(newer, older, share);
    float age = moment.x;
    float speed = moment.y;
    float churn = moment.z;
    vec2 offset = place - ends.xy - share * stride;
    float along = dot(offset, heading) * endFlattening(speed);
    float width = trailWidth(age, speed);
    // Eddies distort the edges, more as they grow.
    float warp = EDDY_WARP * width * (eddy.z - 0.5) * smoothstep(EDDY_SECONDS.x, EDDY_SECONDS.y, age);
    float across = dot(offset, abeam(heading)) + warp;

    // Streaks are tied to the time that made them, so they stay in place and spread with the trail.
    vec2 streakUv = vec2(STREAK_SPAN * across / width, streakClock.x - age * streakClock.y);
    vec4 streak = textureLod(foamPattern, streakUv, STREAK_MIP);
    float streaky = mix(eddy.w, streak.w, MAX_STREAK_SHARE * hasHull * smoothstep(STREAK_SPEEDS.x, STREAK_SPEEDS.y, speed));
    float radius = length(vec2(along, across)) / width;
    float lane = fadeOut(LANE_EDGE.x, LANE_EDGE.y, radius + 0.3 * (0.5 - eddy.y));
    // Water wells up in the middle, and sweeps the old foam to the sides.
    float sweptProfile = 0.45 + 0.9 * smoothstep(0.25, 0.85, radius);
    float swept = mix(1.0, sweptProfile, smoothstep(SWEEP_SECONDS.x, SWEEP_SECONDS.y, age));
    float fastDecay = 0.6 * exp(-age / mix(BODY_HEAD_SECONDS, HULL_HEAD_SECONDS, hasHull));
    float slowDecay = 0.55 * exp(-age / SLOW_HEAD_SECONDS);
    float head = sqrt(churn) * fadeOut(HEAD_EDGE.x, HEAD_EDGE.y, radius) * (fastDecay + slowDecay) * (0.6 + 0.8 * streaky);
    float wash = churn * lane * swept * exp(-age / WASH_SECONDS) * (0.25 + 1.3 * streaky);

    // The shoulders are the two lines of foam that the bow wave leaves.
    float shoulderWidth = beam * (SHOULDER_WIDTH + SHOULDER_WIDENING * age);
    float offShoulder = length(vec2(along, abs(across) - shoulderOffset(age, speed))) / shoulderWidth;
    float intensity = max(smoothstep(SHOULDER_SPEEDS.x, SHOULDER_SPEEDS.y, speed),
        0.3 * smoothstep(SHOULDER_SPEED_RATIOS.x, SHOULDER_SPEED_RATIOS.y, speed * inversesqrt(bodyLength)));
    float shoulder = hasHull * intensity * fadeOut(0.0, 1.3, offShoulder) * (0.3 + 1.1 * eddy.w);
    wash = max(wash, 0.8 * shoulder * exp(-age / SHOULDER_SECONDS));
    float aerated = max(sqrt(churn) * lane * (0.75 + 0.25 * streaky), 0.3 * shoulder) * exp(-age / AERATION_SECONDS);
    amounts = vec4(head, wash, aerated, 0.0) * fadeOut(0.5 * span, span + 1e-3, age);
}
