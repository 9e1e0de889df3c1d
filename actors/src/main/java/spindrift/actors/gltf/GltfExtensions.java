package spindrift.actors.gltf;

import java.util.List;

/** Decides which of a file's extensions stop it from loading, and which are reported as unused. */
final class GltfExtensions {
    static final String TEXTURE_TRANSFORM = "KHR_texture_transform";
    static final String EMISSIVE_STRENGTH = "KHR_materials_emissive_strength";
    static final String ANIMATION_POINTER = "KHR_animation_pointer";
    static final String DRACO = "KHR_draco_mesh_compression";

    private static final List<String> READ_IN_MODELS =
            List.of(TEXTURE_TRANSFORM, EMISSIVE_STRENGTH, "KHR_mesh_quantization");

    /** Extensions that change how any accessor is stored. They are the only ones that affect a camera. */
    private static final List<String> BUFFER_COMPRESSION =
            List.of("EXT_meshopt_compression", "KHR_meshopt_compression");

    /** Extensions that hold metadata, or an alternative to something that the file also has in plain glTF. */
    private static final List<String> HARMLESS_IF_OPTIONAL = List.of(
            DRACO,
            "KHR_texture_basisu",
            "EXT_texture_webp",
            "KHR_materials_variants",
            "KHR_xmp",
            "KHR_xmp_json_ld",
            "MSFT_lod",
            "MSFT_texture_dds");

    private GltfExtensions() {}

    static void checkForModel(GltfJson gltf, UnusedParts unused) {
        reject(gltf.extensionsRequired().stream()
                .filter(name -> !READ_IN_MODELS.contains(name))
                .toList());
        gltf.extensionsUsed().stream()
                .filter(name -> !READ_IN_MODELS.contains(name)
                        && !HARMLESS_IF_OPTIONAL.contains(name)
                        && !BUFFER_COMPRESSION.contains(name))
                .forEach(name -> unused.add("the extension " + name));
    }

    static void checkForCamera(GltfJson gltf) {
        reject(gltf.extensionsRequired().stream()
                .filter(BUFFER_COMPRESSION::contains)
                .toList());
    }

    /** Rejects the file for requiring these extensions, if there are any. */
    static void reject(List<String> required) {
        if (!required.isEmpty()) {
            throw new GltfException("requires " + String.join(" and ", required)
                    + ", which Spindrift does not support. Export it without that.");
        }
    }
}
