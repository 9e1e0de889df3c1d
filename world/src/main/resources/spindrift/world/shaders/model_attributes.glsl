// Passes a model's colour and texture coordinates from its vertices to model_material.glsl. Each map has its own
// coordinates, which GpuPrimitive.java has chosen and transformed. The linker removes unused ones.

layout(location = 3) in vec4 restColour;
layout(location = 6) in float restTransparency;
layout(location = 8) in vec2 restColourUv;
layout(location = 9) in vec2 restNormalUv;
layout(location = 10) in vec2 restRoughnessUv;
layout(location = 11) in vec2 restEmissiveUv;
layout(location = 12) in vec2 restOcclusionUv;
layout(location = 13) in vec2 restTransmissionUv;

layout(location = 4) out vec4 tint;
layout(location = 5) out float vertexAlpha;
layout(location = 6) out vec2 colourUv;
layout(location = 7) out vec2 normalUv;
layout(location = 8) out vec2 roughnessUv;
layout(location = 9) out vec2 emissiveUv;
layout(location = 10) out vec2 occlusionUv;
layout(location = 11) out vec2 transmissionUv;

void passMaterialAttributes() {
    tint = restColour;
    vertexAlpha = 1.0 - restTransparency;
    colourUv = restColourUv;
    normalUv = restNormalUv;
    roughnessUv = restRoughnessUv;
    emissiveUv = restEmissiveUv;
    occlusionUv = restOcclusionUv;
    transmissionUv = restTransmissionUv;
}
