// Paints a shot hole on the opaque surface in its box: a torn pale rim, the wall of the hole, and the dark inside.
// Places are in the hole's radii, with x along the planks.
// variants: ACTOR_SHADOWS
#include "engine/hash.glsl"
#include "engine/lighting.glsl"
#include "terrain/island_shadow.glsl"

const vec2 EXTENT = vec2(4.5, 2.6); // As in ShotHoleFeature.java.
const vec3 TORN_WOOD = vec3(0.56, 0.37, 0.19), BARE_IRON = vec3(0.27, 0.25, 0.225), PRIMER = vec3(0.075, 0.035, 0.02);
const vec3 INSIDE = vec3(0.006, 0.005, 0.004), SEA_ALBEDO = vec3(0.085, 0.14, 0.175);
const vec2 THICKNESSES = vec2(0.35, 0.8); // Of bent plates and of planks.
const float STRIPS = 2.0, FIBRES = 5.5, PETALS = 7.0; // In a radius, in a radius, and round the hole.
const float MIN_FACING = 0.25; // A surface that is more oblique to the hole would stretch it.
const vec2 FADING_PIXELS = vec2(0.15, 0.6);

uniform sampler2D opaqueRanges;
uniform vec3 holeCentre;
// Along the planks, across them, and out of the surface.
uniform vec3 holeAxes[3];
uniform vec3 holeBox;
// Its radius, 1 for planks, a random number, and the height of the sea.
uniform vec4 hole;

layout(location = 0) out vec4 decal;

// The damage at one place.
struct Tear {
    float opening; // About the distance outside the hole,
    float rim; // and outside the torn surface round it.
    vec3 colour;
    vec2 slope;
};

vec3 randomAt(float index, int purpose) {
    return hashUnit3(hashCell(int(65536.0 * hole.z), ivec2(int(floor(index)), purpose)));
}

// Wood splits along its grain, so each strip breaks at its own length, and ends in spikes.
Tear plankTear(vec2 place) {
    int side = place.x < 0.0 ? 0 : 8;
    // Bending the place makes strips and fibres of uneven widths.
    float across = place.y + 0.11 * sin(4.3 * place.y + 50.0 * hole.z) + 0.04 * sin(13.7 * place.y + 0.6 * place.x + 90.0 * hole.z);
    vec3 strip = randomAt(across * STRIPS, side);
    vec3 fibre = randomAt(across * FIBRES, side + 1);
    float spike = abs(2.0 * fract(across * FIBRES) - 1.0);
    float open = sqrt(max(1.0 - square(square(across)), 0.0)) * (0.35 + 1.5 * strip.x + 0.9 * fibre.x * (spike - 0.4));
    float wedge = 1.0 - abs(fract(across * STRIPS) - strip.z);
    float torn = max(open + 0.15, 0.0) + fadeOut(0.9, 1.45, abs(across))
        * (2.2 * square(strip.y) * wedge * wedge + 0.9 * square(fibre.y) * (1.0 - spike) + 0.3) - smoothstep(1.1, 1.4, abs(across));
    float grain = mix(0.4, 1.0, fibre.z) * (0.7 + 0.3 * randomAt(across * 3.3 * FIBRES + 0.8 * place.x, 2).x) * (0.7 + 0.4 * strip.z);
    return Tear(max(0.5 * (abs(place.x) - open), abs(across) - 1.0), max(0.5 * (abs(place.x) - torn), abs(across) - 1.4),
        TORN_WOOD * grain, vec2(-0.5 * sign(place.x) * strip.z, 0.5 * (fibre.x - 0.5) + 0.8 * (strip.y - 0.5)));
}

// Iron splits into petals that bend inwards, and its paint flakes off round them.
Tear plateTear(vec2 place) {
    float radius = length(place);
    float turn = fract(atan(place.y, place.x + 1e-6) / TAU + hole.z);
    float around = PETALS * (turn + 0.035 * sin(3.0 * TAU * turn + 40.0 * hole.z));
    float crack = abs(2.0 * fract(around) - 1.0);
    vec3 split = randomAt(mod(around + 0.5, PETALS), 0);
    vec3 flake = mix(randomAt(turn * 31.0, 1), randomAt(mod(turn * 31.0 + 1.0, 31.0), 1), fract(turn * 31.0));
    float open = 0.72 + 0.22 * flake.x + (0.08 + 0.8 * square(split.x)) * square(square(crack));
    float torn = 0.95 + 0.45 * flake.y + 0.5 * square(split.x) * crack + 0.55 * square(randomAt(around, 3).x);
    vec3 colour = mix(BARE_IRON * (0.6 + 0.5 * randomAt(around, 2).x), PRIMER, smoothstep(-0.35, -0.15, radius - torn + 0.3 * (flake.z - 0.5)));
    return Tear(radius - open, radius - torn, colour, -place / max(radius, 0.1) * fadeOut(0.6, 1.6, radius));
}

Tear tearAt(vec2 place) {
    return hole.y > 0.0 ? plankTear(place) : plateTear(place);
}

void main() {
    float range = texelFetch(opaqueRanges, ivec2(gl_FragCoord.xy), 0).r;
    vec3 ray = rayAt(gl_FragCoord.xy / viewSize);
    vec3 position = ray * range;
    mat3 axes = mat3(holeAxes[0], holeAxes[1], holeAxes[2]);
    vec3 local = (position - holeCentre) * axes;
    vec3 surface = normalize(cross(dFdx(position), dFdy(position)) + 1e-12);
    vec2 place = local.xy / hole.x;
    float pixel = range * pixelAngle / hole.x;
    // Where the hole is a few pixels wide, neighbouring pixels say little about the surface's normal.
    float facing = max(abs(dot(surface, holeAxes[2])), 4.0 * pixel);
    if (range == 0.0 || abs(local.z) > holeBox.z || any(greaterThan(abs(place), EXTENT)) || facing < MIN_FACING) {
        discard;
    }
    vec3 seen = ray * axes;
    Tear tear = tearAt(place);
    float open = fadeOut(-0.4 * pixel, 0.4 * pixel, tear.opening);
    float torn = fadeOut(-0.4 * pixel, 0.4 * pixel, tear.rim);
    // The eye sees the wall of the hole wherever its ray leaves the opening before it is through the hull.
    vec2 parallax = mix(THICKNESSES.x, THICKNESSES.y, hole.y) * seen.xy / max(abs(seen.z), 0.3);
    Tear deep = tearAt(1.12 * place + parallax);
    float wall = smoothstep(-0.4 * pixel - 0.05, 0.4 * pixel + 0.05, deep.opening);
    vec3 albedo = mix(tear.colour * mix(0.6, 1.0, smoothstep(0.0, 0.25, tear.opening)), mix(INSIDE, 0.22 * deep.colour, wall), open);

    vec3 outwards = holeAxes[2] * (seen.z > 0.0 ? -1.0 : 1.0);
    vec3 normal = normalize(outwards + axes * vec3(tear.slope, 0.0) * fadeOut(0.1, 0.4, pixel));
    float height = heightOf(position);
    Receiver receiver = solidReceiver(position, height, normal, 0.8, islandShadowAt(position));
    receiver.meshNormal = outwards;
    receiver.groundAlbedo = SEA_ALBEDO;
    Light light = evaluateLights(receiver);
    vec3 incident = light.ambient + light.local + light.sun * saturate(dot(normal, sunDirection)) / PI;
    float dry = smoothstep(-0.9, -0.15, height - hole.w);
    float soot = 0.4 * fadeOut(0.35, 1.0, length(place / vec2(mix(EXTENT.y, EXTENT.x, hole.y), EXTENT.y)));
    decal = vec4(albedo * incident * mix(0.3, 1.0, dry) * torn, max(torn, soot)) * smoothstep(FADING_PIXELS.x, FADING_PIXELS.y, 1.0 / pixel);
}
