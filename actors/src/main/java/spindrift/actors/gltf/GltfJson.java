package spindrift.actors.gltf;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The parts of a glTF 2.0 file's JSON that Spindrift reads, under the specification's names and with no values checked.
 * A list that the file leaves out is empty, and a primitive is 0 or false.
 */
record GltfJson(
        List<String> extensionsUsed,
        List<String> extensionsRequired,
        Optional<Integer> scene,
        List<SceneJson> scenes,
        List<NodeJson> nodes,
        List<CameraJson> cameras,
        List<SkinJson> skins,
        List<AnimationJson> animations,
        List<MeshJson> meshes,
        List<MaterialJson> materials,
        List<TextureJson> textures,
        List<SamplerJson> samplers,
        List<ImageJson> images,
        List<AccessorJson> accessors,
        List<BufferViewJson> bufferViews,
        List<BufferJson> buffers,
        Optional<ExtensionsJson> extensions) {
    record SceneJson(List<Integer> nodes) {}

    record NodeJson(
            Optional<String> name,
            List<Integer> children,
            Optional<Integer> mesh,
            Optional<Integer> skin,
            Optional<Integer> camera,
            List<Float> matrix,
            List<Float> translation,
            List<Float> rotation,
            List<Float> scale,
            List<Float> weights,
            Optional<ExtensionsJson> extensions) {}

    record CameraJson(Optional<String> name, Optional<PerspectiveJson> perspective) {}

    record PerspectiveJson(float yfov, float aspectRatio) {}

    record SkinJson(List<Integer> joints, Optional<Integer> inverseBindMatrices) {}

    record AnimationJson(Optional<String> name, List<ChannelJson> channels, List<KeysJson> samplers) {}

    record ChannelJson(@JsonProperty(required = true) int sampler, Optional<TargetJson> target) {}

    record TargetJson(Optional<Integer> node, Optional<String> path, Optional<ExtensionsJson> extensions) {}

    /** An animation's sampler. */
    record KeysJson(
            @JsonProperty(required = true) int input,
            @JsonProperty(required = true) int output,
            Optional<String> interpolation) {}

    record MeshJson(List<PrimitiveJson> primitives, List<Float> weights) {}

    record PrimitiveJson(
            Map<String, Integer> attributes,
            Optional<Integer> indices,
            Optional<Integer> material,
            Optional<Integer> mode,
            List<Map<String, Integer>> targets,
            Optional<ExtensionsJson> extensions) {}

    record MaterialJson(
            Optional<String> name,
            Optional<MetallicRoughnessJson> pbrMetallicRoughness,
            Optional<TextureInfoJson> normalTexture,
            Optional<TextureInfoJson> occlusionTexture,
            Optional<TextureInfoJson> emissiveTexture,
            List<Float> emissiveFactor,
            Optional<String> alphaMode,
            Optional<Float> alphaCutoff,
            boolean doubleSided,
            Optional<ExtensionsJson> extensions) {}

    record MetallicRoughnessJson(
            List<Float> baseColorFactor,
            Optional<TextureInfoJson> baseColorTexture,
            Optional<Float> metallicFactor,
            Optional<Float> roughnessFactor,
            Optional<TextureInfoJson> metallicRoughnessTexture) {}

    record TextureInfoJson(
            @JsonProperty(required = true) int index,
            int texCoord,
            Optional<Float> scale,
            Optional<Float> strength,
            Optional<ExtensionsJson> extensions) {}

    record TextureJson(Optional<Integer> source, Optional<Integer> sampler, Optional<ExtensionsJson> extensions) {}

    record SamplerJson(int magFilter, int wrapS, int wrapT) {}

    record ImageJson(Optional<String> name, Optional<String> uri, Optional<Integer> bufferView) {}

    record AccessorJson(
            Optional<Integer> bufferView,
            long byteOffset,
            int componentType,
            boolean normalized,
            long count,
            Optional<String> type,
            Optional<SparseJson> sparse) {}

    record SparseJson(long count, Optional<SparsePartJson> indices, Optional<SparsePartJson> values) {}

    /** A sparse accessor's indices, or its values, which have no component type of their own. */
    record SparsePartJson(@JsonProperty(required = true) int bufferView, long byteOffset, int componentType) {}

    record BufferViewJson(
            @JsonProperty(required = true) int buffer,
            long byteOffset,
            long byteLength,
            int byteStride,
            Optional<ExtensionsJson> extensions) {}

    record BufferJson(Optional<String> uri) {}

    /** Returns the item that an index names. {@code kind} says what the list holds, for the error. */
    static <T> T item(List<T> list, int index, String kind) {
        if (index < 0 || index >= list.size()) {
            throw GltfException.damaged("it uses " + kind + " " + index + ", which it does not have");
        }
        return list.get(index);
    }
}
