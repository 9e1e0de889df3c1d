// Randomness from integers alone, which every driver computes alike.

// Wellons's lowbias32, as in Hash.java.
uint hash32(uint bits) {
    bits = (bits ^ (bits >> 16)) * 0x7feb352du;
    bits = (bits ^ (bits >> 15)) * 0x846ca68bu;
    return bits ^ (bits >> 16);
}

uint hashCell(int seed, ivec2 cell) {
    return hash32(hash32(uint(seed) + uint(cell.x)) + uint(cell.y));
}

// Strictly between 0 and 1, and exact in a float.
float hashUnit(uint bits) {
    return (float(bits >> 9) + 0.5) / 8388608.0;
}

vec3 hashUnit3(uint bits) {
    return vec3(uvec3(bits, bits >> 10, bits >> 20) & 1023u) / 1023.0;
}
