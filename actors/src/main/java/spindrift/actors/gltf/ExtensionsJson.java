package spindrift.actors.gltf;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import spindrift.actors.gltf.GltfJson.TextureInfoJson;

/** The extensions that Spindrift reads, of whichever object in a {@link GltfJson} has them. */
record ExtensionsJson(
        @JsonProperty(GltfExtensions.TEXTURE_TRANSFORM) Optional<TransformJson> transform,
        @JsonProperty(GltfExtensions.EMISSIVE_STRENGTH) Optional<EmissionJson> emission,
        @JsonProperty(GltfExtensions.ANIMATION_POINTER) Optional<PointerJson> pointer,
        @JsonProperty(GltfExtensions.UNLIT) Optional<UnlitJson> unlit,
        @JsonProperty(GltfExtensions.SPECULAR_GLOSSINESS) Optional<SpecularGlossinessJson> specularGlossiness,
        @JsonProperty(GltfExtensions.TRANSMISSION) Optional<TransmissionJson> transmission,
        @JsonProperty(GltfExtensions.VOLUME) Optional<VolumeJson> volume,
        @JsonProperty(GltfExtensions.IOR) Optional<IorJson> ior,
        @JsonProperty(GltfExtensions.SPECULAR) Optional<SpecularJson> specular,
        @JsonProperty(GltfExtensions.LIGHTS) Optional<LightsJson> lights,
        @JsonProperty(GltfExtensions.INSTANCING) Optional<InstancingJson> instancing,
        @JsonProperty(GltfExtensions.DRACO) Optional<DracoJson> draco,

        @JsonProperty(GltfExtensions.MESHOPT) @JsonAlias(GltfExtensions.KHR_MESHOPT)
        Optional<MeshoptJson> meshopt,

        @JsonProperty(GltfExtensions.WEBP) Optional<ImageSourceJson> webp,
        @JsonProperty(GltfExtensions.BASIS) Optional<ImageSourceJson> basis) {
    record TransformJson(List<Double> offset, double rotation, List<Double> scale, Optional<Integer> texCoord) {}

    record EmissionJson(Optional<Double> emissiveStrength) {}

    record PointerJson(Optional<String> pointer) {}

    record UnlitJson() {}

    record SpecularGlossinessJson(
            List<Float> diffuseFactor,
            Optional<TextureInfoJson> diffuseTexture,
            List<Float> specularFactor,
            Optional<Float> glossinessFactor,
            Optional<TextureInfoJson> specularGlossinessTexture) {}

    record TransmissionJson(float transmissionFactor, Optional<TextureInfoJson> transmissionTexture) {}

    record VolumeJson(float thicknessFactor, Optional<Float> attenuationDistance, List<Float> attenuationColor) {}

    record IorJson(Optional<Float> ior) {}

    record SpecularJson(
            Optional<Float> specularFactor,
            List<Float> specularColorFactor,
            Optional<TextureInfoJson> specularTexture,
            Optional<TextureInfoJson> specularColorTexture) {}

    /** The file's list of lights, or the number of a node's light. */
    record LightsJson(List<LightJson> lights, Optional<Integer> light) {}

    record LightJson(
            Optional<String> type,
            List<Float> color,
            Optional<Float> intensity,
            Optional<Float> range,
            Optional<SpotJson> spot) {}

    record SpotJson(float innerConeAngle, Optional<Float> outerConeAngle) {}

    record InstancingJson(Map<String, Integer> attributes) {}

    record DracoJson(@JsonProperty(required = true) int bufferView, Map<String, Integer> attributes) {}

    record MeshoptJson(
            int buffer,
            long byteOffset,
            long byteLength,
            int byteStride,
            long count,
            Optional<String> mode,
            Optional<String> filter) {}

    record ImageSourceJson(Optional<Integer> source) {}
}
