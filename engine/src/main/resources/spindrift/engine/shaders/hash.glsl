// Integer hashes, which give the same random numbers on every driver.

// Steps of the R2 low-discrepancy sequence (Roberts, 2018), for dithering by pixel position.
const vec2 R2_DITHER = vec2(0.75487767, 0.56984029);

// Wellons's lowbias32, as in Hash.java.
uint hash32(uint bits) {
    bits = (bits ^ (bits >> 16)) * 0x7feb352du;
    bits = (bits ^ (bits >> 15)) * 0x846ca68bu;
    return bits ^ (bits >> 16);
}

uint hashCell(int seed, ivec2 cell) {
    return hash32(hash32(uint(seed) + uint(cell.x)) + uint(cell.y));
}

// Returns a number strictly between 0 and 1, from the top 23 bits, so that it is exact in a float.
float hashUnit(uint bits) {
    return (float(bits >> 9) + 0.5) / 8388608.0;
}

vec3 hashUnit3(uint bits) {
    return vec3(uvec3(bits, bits >> 10, bits >> 20) & 1023u) / 1023.0;
}
