// The land's G-buffer holds three textures:
//   a material's three values, and its code, which is the island's slot and the material;
//   the normal, and the share of the sky that reaches the surface;
//   the range from the eye, or 0 where there is nothing.

// Ground with no rock. Its values are sand, green and meadow.
const int SOIL = 1;
// Ground with any rock in it. Its values are sand, green and edge.
const int ROCK = 2;
// A loose rock of the island's own stone. Its values are moss, a random tone and edge.
const int BOULDER = 3;
// These two hold the square root of their albedo. Leaves are translucent.
const int LEAF = 4;
const int BARK = 5;
// A far LOD, which also holds the square root of its albedo. All far LODs have slot 0.
const int PAINTED_GROUND = 6;
// Bare sand that is too deep and too far away for its small shadows to show. Its values are those of SOIL.
const int FAR_SEABED = 7;
const int MATERIALS = 8;

// Returns 1 for a point of the far seabed, falling to 0 nearer to the surface or to the eye.
float farSeabedShare(float height, float range) {
    return smoothstep(2.0, 4.0, -height) * smoothstep(60.0, 120.0, range);
}

float codeOf(int slot, int material) {
    return float(slot * MATERIALS + material) / 255.0;
}
