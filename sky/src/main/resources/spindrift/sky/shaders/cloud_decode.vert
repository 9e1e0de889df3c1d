// Covers a cloud's tile with small quads, and culls those with no cloud nearby.
// variants: SKY_MAP
#include "engine/view.glsl"
#include "sky/cloud_light.glsl"
#include "sky/cloud_transform.glsl"
#include "sky/cloud_tile.glsl"

const int BLOCK = 8; // A quad's side, in texels.
const float SEARCH_RADIUS = 7.0; // How far from its centre a quad looks for cloud, in texels.
const float MIN_COVERAGE = 0.002;
const float DAY_RIM_GAIN = 0.05, LOW_SUN_RIM_GAIN = 0.4;
const float NARROW_ANISOTROPY = 0.85, BROAD_ANISOTROPY = 0.6; // The rim light's two forward lobes.

uniform vec2 imageTexels;

// The position in the tile, and how much of the edge erosion may be vertical.
layout(location = 0) out vec3 place;
layout(location = 1) out vec3 noisePoint;
layout(location = 2) out vec3 rimLight;
// The ray's height above the eye at the range of the cloud's centre.
layout(location = 3) out float rise;

bool nearCloud(vec2 middle) {
    float coverage = 0.0;
    for (int corner = 0; corner < 4; corner++) {
        vec2 offset = SEARCH_RADIUS * (2.0 * vec2(corner & 1, corner >> 1) - 1.0);
        coverage += textureLod(blurredLight, atlasUv(middle + offset, BLURRED_INSET), 0.0).a;
    }
    return coverage > MIN_COVERAGE;
}

void main() {
    int quad = gl_VertexID / 6;
    int columns = int(tile.z) / BLOCK;
    vec2 block = vec2(quad % columns, quad / columns);
    vec2 texel = float(BLOCK) * (block + quadCorner(gl_VertexID % 6));
    vec2 uv = (tile.xy + texel) / imageTexels;
    vec3 ray = rayAt(uv);
    vec3 position = ray * cloudBase.w;
    float cosine = dot(ray, sunDirection);

    // A far base is seen edge on, and must stay flat.
    float verticalErosion = clamp(3.2 * abs(ray.y), 0.2, 0.9);
    place = vec3(texel, verticalErosion);
    rise = position.y;
    noisePoint = (position - cloudBase.xyz) / edgeErosion.x;
    Light light = evaluateLights(daylightReceiver(position, eyeHeight + position.y));
    float rimPhase = 0.4 * phase(cosine, NARROW_ANISOTROPY) + phase(cosine, BROAD_ANISOTROPY);
    rimLight = light.sun * mix(DAY_RIM_GAIN, LOW_SUN_RIM_GAIN, lowSun) * rimPhase;
    gl_Position = nearCloud(float(BLOCK) * (block + 0.5)) ? vec4(2.0 * uv - 1.0, 0.5, 1.0) : CULLED;
}
