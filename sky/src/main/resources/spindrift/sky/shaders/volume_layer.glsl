// Reads a volume layer: fog or rain curtains, marched at low resolution. Set by VolumeLayer.java.
#include "sky/volume_bands.glsl"

// Returns the optical depth in front of a point, from a layer's two textures.
float layerOpticalDepth(sampler2D light, sampler2D bandRanges, vec2 uv, vec3 ray, float range) {
    float whole = textureLod(light, uv, 0.0).a;
    vec4 ranges = textureLod(bandRanges, uv, 0.0) * RANGE_UNIT;
    vec4 filled = bandsOf(whole);
    // Optical depth rises linearly from the middle of each band to the middle of the next.
    vec4 starts = vec4(max(ranges.x - 0.25 * (ranges.y - ranges.x), 0.0), ranges.xyz);
    vec4 reached = clamp((range - starts) / max(ranges - starts, 1e-2), 0.0, 1.0);
    float end = min(2.0 * ranges.w - ranges.z, seaRange(ray));
    return 0.5 * (dot(reached, filled + vec4(0.0, filled.xyz))
        + filled.w * saturate((range - ranges.w) / max(end - ranges.w, 1e-2)));
}
