// Applies one or two LUTs to the display-encoded colour. Each is three 1D curves and then a 3D cube, in one texture.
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

// Returns the lattice index below a colour on each axis, and in `fraction` how far past it the colour lies.
ivec3 cellOf(LutAxes axes, vec3 colour, out vec3 fraction) {
    vec3 place = clamp((colour - axes.low) / (axes.high - axes.low), 0.0, 1.0) * float(axes.side - 1);
    ivec3 below = min(ivec3(place), axes.side - 2);
    fraction = place - vec3(below);
    return below;
}

vec3 applyCurves(sampler2D entries, Lut lut, vec3 colour) {
    vec3 fraction;
    ivec3 at = cellOf(lut.curves, colour, fraction);
    return mix(
        vec3(entryOf(entries, at.r).r, entryOf(entries, at.g).g, entryOf(entries, at.b).b),
        vec3(entryOf(entries, at.r + 1).r, entryOf(entries, at.g + 1).g, entryOf(entries, at.b + 1).b),
        fraction);
}

// Applies the cube by tetrahedral interpolation, which walks a cell's edges from its darkest corner to its brightest,
// largest fraction first. Greys then depend only on the cube's own greys.
vec3 applyCube(sampler2D entries, Lut lut, vec3 colour) {
    vec3 fraction;
    ivec3 at = cellOf(lut.cube, colour, fraction);
    ivec3 strides = ivec3(1, lut.cube.side, lut.cube.side * lut.cube.side);
    float largest = max(fraction.r, max(fraction.g, fraction.b));
    float smallest = min(fraction.r, min(fraction.g, fraction.b));
    float middle = fraction.r + fraction.g + fraction.b - largest - smallest;
    int firstStride = fraction.r == largest ? strides.r : fraction.g == largest ? strides.g : strides.b;
    int lastStride = fraction.b == smallest ? strides.b : fraction.g == smallest ? strides.g : strides.r;
    int darkest = lut.curves.side + at.r + at.g * strides.g + at.b * strides.b;
    int brightest = darkest + strides.r + strides.g + strides.b;
    return (1.0 - largest) * entryOf(entries, darkest)
        + (largest - middle) * entryOf(entries, darkest + firstStride)
        + (middle - smallest) * entryOf(entries, brightest - lastStride)
        + smallest * entryOf(entries, brightest);
}

vec3 lutDelta(sampler2D entries, Lut lut, vec3 clamped) {
    vec3 colour = clamped;
#ifdef LUT_CURVES
    colour = applyCurves(entries, lut, colour);
#endif
#ifdef LUT_CUBE
    colour = applyCube(entries, lut, colour);
#endif
    return lut.strength * (clamp(colour, 0.0, 1.0) - clamped);
}

vec3 applyLuts(vec3 signal) {
#if defined(LUT_CURVES) || defined(LUT_CUBE)
    vec3 clamped = clamp(signal, 0.0, 1.0);
    signal = clamped + lutDelta(lutEntries0, luts[0], clamped);
#ifdef SECOND_LUT
    signal += lutDelta(lutEntries1, luts[1], clamped);
#endif
#endif
    return signal;
}
