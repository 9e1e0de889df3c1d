// Builds one corner of a plant's impostor quad.
#include "terrain/impostor.glsl"
#include "terrain/prop.glsl"

// Coarser mip levels would mix neighbouring tiles.
const float COARSEST_LEVEL = 4.0;

struct Corner {
    // The offset from the plant's root, before it leans.
    vec3 fromRoot;
    // The atlas position in tiles, within the plant's first view.
    vec2 place;
    // The ideal view's column and row, which lie between those that were baked.
    vec2 view;
    float level;
};

// Returns this vertex's corner, for a viewer in a direction whose pixels are `pixel` metres wide.
Corner cornerOf(Prop prop, ImpostorBounds bounds, vec3 viewer, float pixel) {
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    vec2 inModel = complexProduct(viewer.xz + 1e-6, prop.heading * vec2(1.0, -1.0));
    vec2 view = vec2(
        float(AZIMUTHS) * (1.0 + atan(inModel.y, inModel.x) / TAU),
        min(asin(saturate(viewer.y)) / ELEVATION_STEP, float(ELEVATIONS - 1)));
    vec2 halfSize = halfSizeFrom(bounds, view.y);
    vec3 offset = axesTowards(viewer) * vec3((2.0 * corner - 1.0) * halfSize, 0.0);
    float texels = 0.5 * tileTexels * pixel / (prop.scale * bounds.halfWidth);
    return Corner(
        prop.scale * (offset + vec3(0.0, bounds.middle, 0.0)),
        firstTileOf(prop.slot) + corner,
        view,
        clamp(log2(texels), 0.0, COARSEST_LEVEL));
}
