// One streak for each raindrop in a cube around the eye. A drop falls briefly, and then restarts somewhere else.
#include "engine/hash.glsl"
#include "engine/lighting.glsl"

// A fall lasts half a second, and a whole number of them fit the loop.
const float FALLS_PER_LOOP = 512.0;
const float FALL_SECONDS = 0.5;
const float SHUTTER = 1.0 / 55.0;
const float WIND_SHARE = 0.42; // The fraction of the wind that drops follow. The full wind would lay the rain flat.
const float MIN_FALL_SPEED = 7.0, FALL_SPEED_SPREAD = 3.0, DRIFT_SPREAD = 0.9; // In m/s.
// A streak's half width for each metre of its cube's side, and the least that is drawn.
const float WIDTH_PER_SIDE = 1.0e-4;
const float MIN_PX = 0.65;
const float MIN_OPACITY = 0.002;
const vec2 FADE_IN = vec2(0.06, 0.16), FADE_OUT = vec2(0.36, 0.5); // Ranges from the eye, in sides of the cube.
const float SKY_GAIN = 1.5, BACKGROUND_GAIN = 0.9, LOCAL_GAIN = 0.8, SUN_GAIN = 0.03;
const float LAMP_GAIN = 4.0; // A drop glints near a lamp.
const float LIT_MARGIN = 0.7; // Lamps light only the drops this near the middle of the image, in its widths and heights.
const float ANISOTROPY = 0.6;
const float BACKGROUND_RISE = 0.25, BACKGROUND_BLUR = 0.5; // The look-up of the sky behind a drop.
const float WIDENING_EXPONENT = 0.75; // 1 would conserve the light of a streak that is drawn too wide.
const float DOUBLE_LENGTH_SIDE = 60.0; // Streaks are longer in a larger cube, and twice as long in one of this side.

uniform vec3 eyeInCube;
uniform float side;
uniform float drops;
uniform float loopShare;
uniform vec2 wind;

// From -1 to 1 along and across the streak.
layout(location = 0) out vec2 within;
layout(location = 1) flat out vec4 light;

void main() {
    int drop = gl_VertexID / 6;
    uint cellRandom = hashCell(int(side), ivec2(drop, 0));
    float clock = loopShare * FALLS_PER_LOOP + hashUnit(cellRandom);
    float age = fract(clock);
    uint bits = hash32(cellRandom + uint(mod(floor(clock), FALLS_PER_LOOP)));
    vec3 start = vec3(hashUnit(bits), hashUnit(hash32(bits)), hashUnit(hash32(bits + 1u)));
    vec3 random = hashUnit3(hash32(bits + 2u));

    vec2 carried = wind * WIND_SHARE * (0.8 + 0.4 * random.x) + DRIFT_SPREAD * (random.yz - 0.5);
    vec3 velocity = vec3(carried.x, -MIN_FALL_SPEED - FALL_SPEED_SPREAD * random.z, carried.y);
    vec3 position = side * (fract(start - eyeInCube + velocity * age * FALL_SECONDS / side) - 0.5);
    float range = length(position);
    vec3 ray = position / range;

    float halfWidth = WIDTH_PER_SIDE * side * (0.5 + square(random.z));
    float drawn = max(halfWidth, MIN_PX * pixelAngle * range);
    float opacity = (0.12 + 0.4 * random.y * square(random.y)) // Most drops are faint.
        * pow(halfWidth / drawn, WIDENING_EXPONENT) * saturate(drops - float(drop))
        * saturate(8.0 * age * (1.0 - age)) // A drop fades in as it starts, and out as it ends.
        * smoothstep(FADE_IN.x, FADE_IN.y, range / side) * fadeOut(FADE_OUT.x, FADE_OUT.y, range / side);

    // A drop is a wide-angle lens: it shows the sky behind it, and above all any bright light there.
    Receiver receiver = mediumReceiver(position, 0.0, LOCAL_GAIN);
    receiver.punctualLights = opacity > MIN_OPACITY && all(lessThan(abs(screenUvOf(position) - 0.5), vec2(LIT_MARGIN)));
    receiver.punctualGain = LAMP_GAIN;
    Light arriving = evaluateLights(receiver);
    vec3 background = skyRadiance(normalize(vec3(ray.x, BACKGROUND_RISE, ray.z)), BACKGROUND_BLUR);
    vec3 radiance = SKY_GAIN * arriving.sky + BACKGROUND_GAIN * background
        + arriving.sun * (SUN_GAIN + SUN_GAIN * phase(dot(ray, sunDirection), ANISOTROPY)) + arriving.local;
    light = vec4(radiance, 1.0) * opacity * exp(-nearFog * range);

    within = 2.0 * quadCorner(gl_VertexID % 6) - 1.0;
    vec3 across = normalize(cross(velocity, ray) + 1e-5);
    vec3 corner = position + within.x * 0.5 * SHUTTER * velocity * (1.0 + side / DOUBLE_LENGTH_SIDE)
        + within.y * 1.5 * drawn * across;
    gl_Position = opacity > MIN_OPACITY ? toClip(corner) : CULLED;
}
