// One cloud's tile, in the picture and in the atlas. CloudPainter.java fills it.

// The tile's corner in the picture, and its size.
uniform vec4 tile;
uniform vec2 slot;
uniform vec2 atlasTexel;
uniform sampler2D blurredLight;
// The finer noise's period in metres and in texels, the coarser noise's share, and the cloud's opacity.
uniform vec4 edgeErosion;

// A position in the tile, kept `inset` texels clear of its neighbours.
vec2 atlasUv(vec2 texel, float inset) {
    return (slot + clamp(texel, vec2(inset), tile.zw - inset)) * atlasTexel;
}
