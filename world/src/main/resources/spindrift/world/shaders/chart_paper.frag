// Draws a chart: its paper, its washes and its ink, on a table under a low, warm lamp.
#include "world/chart_paper.glsl"

uniform sampler2D ink;
// The texels of ink along each side of a pixel.
uniform int inkScale;
// Two texels for each island: its land's colour, and its owner's colour with how far that has appeared.
uniform samplerBuffer washes;

const vec3 SEA_WASH = vec3(0.6, 0.8, 0.92);
const vec3 SAND_WASH = vec3(1.0, 0.9, 0.64);
const vec3 HILL_WASH = vec3(0.88, 0.78, 0.6);
const vec3 SHADE_WASH = vec3(0.66, 0.64, 0.64);

const vec3 LAMP = vec3(1.0, 0.9, 0.82);
const vec3 AMBIENT = vec3(0.13, 0.135, 0.15);

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 radiance;

// Returns the watercolour at a place. A brush strays from the engraved line, and its colour dries unevenly.
vec3 washAt(vec2 place, Octaves octaves, vec4 fibre, float pixel) {
    vec2 uv = fieldUv(place + 0.35 * octaves.at[3].yz + 0.15 * octaves.at[4].yz);
    vec4 field = textureLod(coastField, uv, 0.0);
    ivec2 size = textureSize(coastField, 0);
    int island = int(texelFetch(coastField, clamp(ivec2(uv * vec2(size)), ivec2(0), size - 1), 0).a);
    vec4 owner = texelFetch(washes, 2 * island + 1);
    float offshore = field.r;
    float uneven = 1.0 + 0.17 * fractal(octaves, 2) + 0.12 * octaves.at[1].x + 0.35 * (fibre.z - 0.5);
    float land = fadeOut(-0.3 - pixel, 0.3 + pixel, offshore);

    float shoal = smoothstep(-31.0, -2.0, field.g);
    float band = offshore + 2.5 * fractal(octaves, 2);
    float sea = 0.15 + 0.05 * octaves.at[0].x + 0.34 * shoal + 0.42 * exp(-max(offshore, 0.0) / 9.0);
    sea += 0.1 * fadeOut(15.0, 16.0 + pixel, band) * smoothstep(4.0, 16.0, band);
    vec3 density = -log(SEA_WASH) * sea * (1.0 - land);

    vec3 ground = mix(SAND_WASH, texelFetch(washes, 2 * island).rgb, smoothstep(1.5, 6.0, field.g));
    ground = mix(ground, HILL_WASH, smoothstep(18.0, 80.0, field.g));
    vec3 onLand = -log(ground) * 0.8;

    // A claim's colour runs inland from the coast.
    float inland = max(-offshore, 0.0);
    float claimed = owner.a * fadeOut(0.0, 12.0, inland - 150.0 * owner.a * owner.a);
    vec3 claim = -log(mix(owner.rgb / max(max(owner.r, owner.g), max(owner.b, 0.8)), vec3(0.92), 0.34));
    // It has enough body to cover some of the paper's yellow, which would turn a blue to grey.
    float blue = max(owner.b - owner.r, 0.0);
    claim = claim * (1.0 - vec3(0.0, 0.5, 0.0) * blue) + log(PAPER / PAPER.r) * (0.5 + 2.6 * blue);
    // A blue keeps to a band along the coast, so that the land is not taken for water.
    float spread = mix(1.0, fadeOut(4.0, 9.0, inland + 0.8 * octaves.at[3].x), smoothstep(0.0, 0.2, blue));
    onLand = mix(onLand, 0.3 * onLand + claim * (0.27 + 0.7 * blue + 0.62 * exp(-inland / 4.0)), claimed * spread);
    density += land * (onLand * (1.0 + 0.55 * min(field.b, 0.0)) - log(SHADE_WASH) * (0.1 + 0.62 * max(field.b, 0.0)));

    float within = fadeOut(-0.5 - pixel, 0.5 + pixel, outsideBy(place, borderHalf) + 0.4 * octaves.at[3].x);
    return exp(-density * uneven * within);
}

vec4 pixelInk() {
    vec4 sum = vec4(0.0);
    for (int texel = 0; texel < inkScale * inkScale; texel++) {
        sum += texelFetch(ink, ivec2(gl_FragCoord.xy) * inkScale + ivec2(texel % inkScale, texel / inkScale), 0);
    }
    return sum / float(inkScale * inkScale);
}

vec3 lightAt(vec2 place, vec2 slope) {
    // The lamp stands off the north-west corner.
    vec2 toLamp = vec2(-1.15, -1.0) * paperHalf - place;
    vec3 direction = normalize(vec3(normalize(toLamp + vec2(-300.0, -300.0)), 0.5));
    float facing = max(dot(normalize(vec3(-slope, 1.0)), direction), 0.0) / direction.z;
    vec2 fromPool = place / paperHalf - vec2(-0.16, -0.14);
    float pool = 1.0 / square(1.0 + 0.66 * dot(fromPool, fromPool * vec2(1.0, 0.8)));
    return AMBIENT + 2.7 * LAMP * facing * pool * mix(vec3(1.0, 0.84, 0.7), vec3(1.0), pool);
}

void main() {
    vec2 place = placeAt(screenUv);
    float pixel = sqrt(length(dFdx(place)) * length(dFdy(place)));
    Octaves octaves = octavesAt(place, pixel);
    vec4 fibre = texture(fibres, place / FIBRE_TILE);
    vec4 paper = paperColour(place, octaves, fibre, pixel);

    // Ink takes unevenly, and is worn from the folds.
    float taken = saturate(0.95 + 0.05 * fractal(octaves, 1) - 0.3 * (fibre.z - 0.5)) * (1.0 - 0.7 * paper.a);
    vec4 inked = pixelInk();
    // Colour is brushed on, and so is less even than the printed black.
    float thinned = 0.06 + 0.11 * fractal(octaves, 2) + 0.08 * octaves.at[5].x;
    inked.rgb = max(inked.rgb + abs(inked.r - inked.b) * thinned * vec3(0.5, 1.0, 1.0), 0.0);
    vec3 pigment = mix(vec3(1.0), inked.rgb, taken) * mix(washAt(place, octaves, fibre, pixel), vec3(1.0), inked.a);
    vec3 sheet = pow(paper.rgb * pigment, vec3(2.7));
    // Age has dulled every colour.
    sheet = mix(sheet, luminance(sheet) * vec3(1.12, 0.99, 0.78), 0.2);
    sheet *= lightAt(place, paperSlope(place, octaves, fibre, pixel));

    float outside = outsidePaper(place, octaves);
    float shadow = smoothstep(-6.0, 12.0, outsideBy(place - vec2(5.0, 4.0), paperHalf));
    vec3 table = pow(tableColour(place, pixel), vec3(2.2)) * lightAt(place, vec2(0.0)) * (0.25 + 0.75 * shadow);

    radiance = vec4(mix(sheet, table, smoothstep(-pixel, pixel, outside)), 1.0);
    vec4 clip = toClip(fromEye(place));
    gl_FragDepth = clip.z / clip.w;
}
