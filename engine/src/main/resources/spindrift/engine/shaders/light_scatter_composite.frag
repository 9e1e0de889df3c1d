// Adds the lamps' scattered light to the scene. Each pixel's depth chooses between the two results of light_scatter.frag.

uniform sampler2D toNearest;
uniform sampler2D toFurthest;
uniform sampler2D depthBounds;
uniform sampler2D depths;
uniform vec2 pixelToTexels;

layout(location = 0) out vec4 radiance;

void main() {
    vec2 uv = gl_FragCoord.xy * pixelToTexels;
    vec2 bounds = textureLod(depthBounds, uv, 0.0).xy;
    float depth = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r;
    float nearness = clamp((depth - bounds.y) / max(bounds.x - bounds.y, 1e-12), 0.0, 1.0);
    radiance = vec4(mix(textureLod(toFurthest, uv, 0.0).rgb, textureLod(toNearest, uv, 0.0).rgb, nearness), 0.0);
}
