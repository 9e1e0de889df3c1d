// One or two look-up tables on the display's signal. Each is three curves and then a cube, listed in one texture.
// variants: LUT_CURVES LUT_CUBE SECOND_LUT

const int LUT_COLUMNS = 2048;

struct LutAxes {
    int side;
    vec3 low;
    vec3 high;
};

struct Lut {
    LutAxes curves;
    LutAxes cube;
    float strength;
};

uniform Lut luts[2];
uniform sampler2D lutEntries0;
uniform sampler2D lutEntries1;

vec3 entryOf(sampler2D entries, int index) {
    return texelFetch(entries, ivec2(uint(index) % uint(LUT_COLUMNS), uint(index) / uint(LUT_COLUMNS)), 0).rgb;
}

// The step below a colour on each axis, and how far past it the colour lies.
ivec3 stepBelow(LutAxes axes, vec3 colour, out vec3 past) {
    vec3 place = clamp((colour - axes.low) / (axes.high - axes.low), 0.0, 1.0) * float(axes.side - 1);
    ivec3 below = min(ivec3(place), axes.side - 2);
    past = place - vec3(below);
    return below;
}

vec3 throughCurves(sampler2D entries, Lut lut, vec3 colour) {
    vec3 past;
    ivec3 at = stepBelow(lut.curves, colour, past);
    return mix(
        vec3(entryOf(entries, at.r).r, entryOf(entries, at.g).g, entryOf(entries, at.b).b),
        vec3(entryOf(entries, at.r + 1).r, entryOf(entries, at.g + 1).g, entryOf(entries, at.b + 1).b),
        past);
}

// Tetrahedral interpolation walks a cell's edges from its darkest corner to its brightest, longest part first.
// Greys then depend only on the cube's own greys.
vec3 throughCube(sampler2D entries, Lut lut, vec3 colour) {
    vec3 past;
    ivec3 at = stepBelow(lut.cube, colour, past);
    ivec3 strides = ivec3(1, lut.cube.side, lut.cube.side * lut.cube.side);
    float most = max(past.r, max(past.g, past.b));
    float least = min(past.r, min(past.g, past.b));
    float middle = past.r + past.g + past.b - most - least;
    int firstStride = past.r == most ? strides.r : past.g == most ? strides.g : strides.b;
    int lastStride = past.b == least ? strides.b : past.g == least ? strides.g : strides.r;
    int darkest = lut.curves.side + at.r + at.g * strides.g + at.b * strides.b;
    int brightest = darkest + strides.r + strides.g + strides.b;
    return (1.0 - most) * entryOf(entries, darkest)
        + (most - middle) * entryOf(entries, darkest + firstStride)
        + (middle - least) * entryOf(entries, brightest - lastStride)
        + least * entryOf(entries, brightest);
}

vec3 changeBy(sampler2D entries, Lut lut, vec3 shown) {
    vec3 colour = shown;
#ifdef LUT_CURVES
    colour = throughCurves(entries, lut, colour);
#endif
#ifdef LUT_CUBE
    colour = throughCube(entries, lut, colour);
#endif
    return lut.strength * (clamp(colour, 0.0, 1.0) - shown);
}

vec3 lookedUp(vec3 signal) {
#if defined(LUT_CURVES) || defined(LUT_CUBE)
    vec3 shown = clamp(signal, 0.0, 1.0);
    signal = shown + changeBy(lutEntries0, luts[0], shown);
#ifdef SECOND_LUT
    signal += changeBy(lutEntries1, luts[1], shown);
#endif
#endif
    return signal;
}
