// One cloud's tile, in the image and in the atlas. Set by CloudRenderer.java.

const float BLURRED_INSET = 4.0; // In texels: the margin into which a neighbouring tile may be blurred.

// The tile's corner in the image, and its size.
uniform vec4 tile;
uniform vec2 slot;
uniform vec2 atlasTexel;
uniform sampler2D blurredLight;
// The finer noise's period in metres and in texels, the coarser noise's weight, and the cloud's opacity.
uniform vec4 edgeErosion;

// Returns the atlas coordinates of a position in the tile, kept `inset` texels clear of its neighbours.
vec2 atlasUv(vec2 texel, float inset) {
    return (slot + clamp(texel, vec2(inset), tile.zw - inset)) * atlasTexel;
}
