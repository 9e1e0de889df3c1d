// The land's G-buffer holds three pictures:
//   a material's three values, and its code, which is the island's slot and the material;
//   the normal, and the share of the sky that reaches the surface;
//   the range from the eye, or 0 where there is nothing.

// Sand and green, with no rock: sand, green, meadow.
const int SOIL = 1;
// Any ground with rock in it: sand, green, edge.
const int ROCK = 2;
// A loose rock, in the island's own stone: moss, a random tone, edge.
const int BOULDER = 3;
// These two hold the square root of their albedo. Light comes through a leaf.
const int LEAF = 4;
const int BARK = 5;
// A far stamp, which holds the square root of its albedo too. All stamps have slot 0.
const int PAINTED_GROUND = 6;
const int MATERIALS = 8;

float codeOf(int slot, int material) {
    return float(slot * MATERIALS + material) / 255.0;
}
