// The colour and the relief of a chart's aged paper, and of the table under it.
#include "engine/hash.glsl"
#include "world/chart_sheet.glsl"

uniform int paperSeed;
// The slope, the height and the flecks of PaperTexture.java.
uniform sampler2D fibres;

const float FIBRE_TILE = 290.0;
// The size of the panels that the sheet was folded into.
const vec2 PANEL = vec2(340.0, 300.0);

// Colours are gamma-encoded, and multiply.
const vec3 PAPER = vec3(0.93, 0.855, 0.71);
const vec3 STAIN = vec3(0.79, 0.68, 0.54);

// Returns value noise from -1 to 1, and its gradient.
vec3 paperNoise(vec2 point, int salt) {
    ivec2 cell = ivec2(floor(point));
    vec2 within = fract(point);
    vec2 ease = within * within * within * (within * (6.0 * within - 15.0) + 10.0);
    vec2 rate = 30.0 * within * within * (within * (within - 2.0) + 1.0);
    int seed = paperSeed + 7919 * salt;
    float a = hashUnit(hashCell(seed, cell));
    float b = hashUnit(hashCell(seed, cell + ivec2(1, 0))) - a;
    float c = hashUnit(hashCell(seed, cell + ivec2(0, 1))) - a;
    float d = hashUnit(hashCell(seed, cell + ivec2(1, 1))) - a - b - c;
    return 2.0 * vec3(a + b * ease.x + c * ease.y + d * ease.x * ease.y - 0.5, rate * (vec2(b, c) + d * ease.yx));
}

// Noise at six scales, from 230 points down to 2. Each has its value, and its gradient in its own cells.
struct Octaves {
    vec3 at[6];
};

Octaves octavesAt(vec2 place, float pixel) {
    const mat2 TURN = mat2(0.8, 0.6, -0.6, 0.8);
    Octaves octaves;
    mat2 frame = TURN;
    float size = 230.0;
    for (int octave = 0; octave < 6; octave++) {
        vec3 noise = paperNoise(frame * place / size + 17.3, octave);
        octaves.at[octave] = vec3(noise.x, noise.yz * frame) * fadeOut(0.25 * size, 0.6 * size, pixel);
        frame = TURN * frame;
        size *= 0.39;
    }
    return octaves;
}

// Returns the sum of four octaves, each a half of the one before.
float fractal(Octaves octaves, int first) {
    return octaves.at[first].x + 0.5 * octaves.at[first + 1].x + 0.25 * octaves.at[first + 2].x
        + 0.125 * octaves.at[first + 3].x;
}

// Returns the distance outside the paper's worn edge.
float outsidePaper(vec2 place, Octaves octaves) {
    return outsideBy(place, paperHalf - 4.0) - 3.0 + 0.9 * fractal(octaves, 2);
}

// Returns the signed distance from the nearest fold along each axis, and the fold's number.
vec2 foldOffsets(vec2 place, Octaves octaves, out vec2 number) {
    vec2 panel = 2.0 * paperHalf / max(round(2.0 * paperHalf / PANEL), 2.0);
    vec2 wandered = place + paperHalf + 0.8 * octaves.at[1].x + 0.3 * octaves.at[3].x + 0.2 * octaves.at[4].x;
    number = round(wandered / panel);
    return wandered - number * panel;
}

// Returns the paper's slope: its folds, its cockling, its wrinkles and its fibres.
vec2 paperSlope(vec2 place, Octaves octaves, vec4 fibre, float pixel) {
    vec2 number;
    vec2 offsets = foldOffsets(place, octaves, number);
    vec2 ridge = 2.0 * mod(number, 2.0) - 1.0;
    vec2 side = clamp(offsets / (0.5 + pixel), -1.0, 1.0);
    vec2 steepness = 0.085 * (1.0 - smoothstep(0.0, 135.0, abs(offsets))) + 0.15 * exp(-abs(offsets) / 7.0);
    vec2 slope = -ridge * side * steepness * (1.0 + 0.45 * octaves.at[1].x);
    slope += 0.035 * octaves.at[0].yz + 0.022 * octaves.at[1].yz + 0.011 * octaves.at[2].yz;
    slope += 0.008 * octaves.at[3].yz + 0.009 * octaves.at[4].yz + 0.017 * octaves.at[5].yz;

    // Wrinkles are short creases, each in a cell of one of three turned grids.
    for (int layer = 0; layer < 3; layer++) {
        float size = 150.0 - 45.0 * float(layer);
        vec2 point = (place + 2.0 * octaves.at[2].yz + 0.5 * octaves.at[3].yz) / size + 0.37 * float(layer);
        vec3 luck = hashUnit3(hashCell(paperSeed + layer, ivec2(floor(point))));
        vec2 across = vec2(cos(TAU * luck.x), sin(TAU * luck.x));
        vec2 within = fract(point) - 0.5;
        float offset = (dot(within, across) - 0.3 * (luck.y - 0.5)) * size;
        float strength = 0.11 * luck.z * luck.z * fadeOut(0.1, 0.5, length(within));
        slope += across * strength * clamp(offset / (0.4 + pixel), -1.0, 1.0) * exp(-abs(offset) / 6.0);
    }
    return slope + 0.42 * (fibre.xy - 0.5);
}

// Returns the paper's colour, and in alpha how far its ink is worn away.
vec4 paperColour(vec2 place, Octaves octaves, vec4 fibre, float pixel) {
    float broad = fractal(octaves, 0);
    float fine = fractal(octaves, 2);
    float stain = 0.13 + 0.13 * broad + 0.045 * fine;

    float inside = -outsideBy(place, paperHalf);
    stain += (0.75 + 0.35 * broad + 0.15 * fine) * exp(-inside / 42.0) + 0.6 * exp(-inside / 4.0);

    // Dried water leaves a pale patch with a dark rim.
    float wet = 55.0 * (paperNoise(place / 170.0, 11).x + 0.3 * fractal(octaves, 1) + 0.03 * fine - 0.66);
    stain += smoothstep(-0.3 - pixel, 0.3 + pixel, wet) * (0.07 + 0.24 * exp(-max(wet, 0.0) / 2.2));

    // Foxing: rusty spots, in drifts.
    vec2 point = place / 21.0;
    vec3 luck = hashUnit3(hashCell(paperSeed + 5, ivec2(floor(point))));
    float radius = 0.5 + 3.6 * pow(luck.z, 5.0);
    float apart = 21.0 * length(fract(point) - 0.3 - 0.4 * luck.xy) * (1.0 + 0.3 * octaves.at[5].x);
    float present = smoothstep(0.45, 1.0, fract(31.0 * luck.z) + 0.5 * octaves.at[1].x - 0.25);
    stain += 0.6 * present * fadeOut(0.2 * radius, radius + pixel, apart) * radius / (radius + pixel);

    vec2 number;
    vec2 offsets = abs(foldOffsets(place, octaves, number));
    stain += (0.2 + 0.12 * fine) * (exp(-offsets.x / 5.0) + exp(-offsets.y / 5.0));
    float wear = lineCover(min(offsets.x, offsets.y), 0.5, pixel, 0.8) * saturate(0.55 + 0.5 * fine + octaves.at[5].x);

    vec3 colour = PAPER * pow(STAIN, vec3(max(stain - 0.4 * wear, 0.0) + 0.8 * fibre.w));
    return vec4(colour * (1.0 + 0.11 * (fibre.z - 0.5)), wear);
}

// Returns the colour of the table's planks.
vec3 tableColour(vec2 place, float pixel) {
    float plank = floor(place.y / 130.0);
    vec2 along = vec2(place.x / 260.0 + 9.0 * plank, place.y / 7.0);
    float grain = paperNoise(along + vec2(0.0, 1.5 * paperNoise(along * vec2(1.5, 0.2), 21).x), 22).x
        + 0.6 * paperNoise(along * vec2(6.0, 4.0), 23).x * fadeOut(0.5, 1.5, pixel);
    float joint = lineCover(abs(fract(place.y / 130.0 + 0.5) - 0.5) * 130.0, 0.8, pixel, 1.0);
    return vec3(0.2, 0.15, 0.12) * (1.0 + 0.16 * grain) * (1.0 - 0.7 * joint);
}
