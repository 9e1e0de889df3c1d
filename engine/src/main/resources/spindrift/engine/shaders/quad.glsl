// Passes values between the pixels of a 2x2 quad, by their derivatives. A fragment shader defines SHARES_QUAD before
// its includes to use these, and calls them only where the whole quad does.
#ifdef SHARES_QUAD

// Returns this pixel's place in its quad, from 0 to 3.
int quadLane() {
    return (int(gl_FragCoord.x) & 1) + 2 * (int(gl_FragCoord.y) & 1);
}

// Return a value as the pixel beside this one in its quad has it, and as the one above or below has it.
vec3 acrossX(vec3 value) {
    return value + dFdxFine(value) * float(1 - 2 * (int(gl_FragCoord.x) & 1));
}

vec3 acrossY(vec3 value) {
    return value + dFdyFine(value) * float(1 - 2 * (int(gl_FragCoord.y) & 1));
}

// Returns a value as the quad's first pixel has it. That is exact for whole numbers.
vec3 ofFirstPixel(vec3 value) {
    vec3 left = value - dFdxFine(value) * float(int(gl_FragCoord.x) & 1);
    return left - dFdyFine(left) * float(int(gl_FragCoord.y) & 1);
}

#endif
