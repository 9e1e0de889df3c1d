// The vertex attributes of one part of a plant or rock, as PlantPart.java lays them out.

const float LARGEST_CARD = 4.0; // The side, in metres, that a stored card size of 1 stands for.
const float LEAF_TILE_TEXELS = 256.0;
// Past this mip level, leaves would blur into the gaps between them, and crowns would thin.
const float MAX_LEAF_LEVEL = 4.0;
const float LEAF_MIP_BIAS = 0.4; // Sharpens leaves by this many mip levels.
const float FINEST_GRAIN = 64.0; // The bark's furrows per metre that a stored 1 stands for.

layout(location = 0) in vec3 modelPoint;
layout(location = 1) in vec4 modelNormal;
layout(location = 2) in vec4 modelColour;
layout(location = 3) in vec4 modelPattern;

// Returns the texture coordinates for prop_surface.glsl, where a pixel is `pixel` model units wide.
vec4 patternFor(float pixel) {
#ifdef WOOD
    return vec4(modelPoint * modelPattern.xyx * FINEST_GRAIN, 0.0);
#else
    float texels = LEAF_TILE_TEXELS * pixel / max(modelPattern.w * LARGEST_CARD, 0.01);
    return vec4(modelPattern.xyz, clamp(log2(texels) - LEAF_MIP_BIAS, 0.0, MAX_LEAF_LEVEL));
#endif
}
