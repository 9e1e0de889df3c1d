package spindrift.actors.gltf;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Decides which of a file's extensions stop it from loading, and which are reported as unused. */
final class GltfExtensions {
    static final String TEXTURE_TRANSFORM = "KHR_texture_transform";
    static final String EMISSIVE_STRENGTH = "KHR_materials_emissive_strength";
    static final String ANIMATION_POINTER = "KHR_animation_pointer";
    static final String UNLIT = "KHR_materials_unlit";
    static final String SPECULAR_GLOSSINESS = "KHR_materials_pbrSpecularGlossiness";
    static final String TRANSMISSION = "KHR_materials_transmission";
    static final String VOLUME = "KHR_materials_volume";
    static final String IOR = "KHR_materials_ior";
    static final String SPECULAR = "KHR_materials_specular";
    static final String LIGHTS = "KHR_lights_punctual";
    static final String INSTANCING = "EXT_mesh_gpu_instancing";
    static final String DRACO = "KHR_draco_mesh_compression";
    static final String MESHOPT = "EXT_meshopt_compression";
    static final String KHR_MESHOPT = "KHR_meshopt_compression";
    static final String WEBP = "EXT_texture_webp";
    static final String BASIS = "KHR_texture_basisu";

    private static final List<String> READ_IN_MODELS = List.of(
            TEXTURE_TRANSFORM,
            EMISSIVE_STRENGTH,
            UNLIT,
            SPECULAR_GLOSSINESS,
            TRANSMISSION,
            VOLUME,
            IOR,
            SPECULAR,
            LIGHTS,
            INSTANCING,
            DRACO,
            MESHOPT,
            KHR_MESHOPT,
            WEBP,
            BASIS,
            "KHR_mesh_quantization");

    /** Extensions that hold metadata, or an alternative to something that the file also has in plain glTF. */
    private static final List<String> HARMLESS =
            List.of("KHR_materials_variants", "KHR_xmp", "KHR_xmp_json_ld", "MSFT_lod");

    /** Extensions that only refine materials or lighting. Without one, a model still has its shape and colours. */
    private static final Pattern REFINEMENT = Pattern.compile("[A-Z0-9]+_(materials?|lights)_.*");

    private GltfExtensions() {}

    static void checkForModel(GltfJson gltf, UnusedParts unused) {
        List<String> blocking = unread(gltf.extensionsRequired().stream())
                .filter(REFINEMENT.asMatchPredicate().negate())
                .toList();
        if (!blocking.isEmpty()) {
            throw new GltfException("requires " + String.join(" and ", blocking)
                    + ", which Spindrift does not support. Export it without that.");
        }
        unread(Stream.concat(gltf.extensionsUsed().stream(), gltf.extensionsRequired().stream()))
                .forEach(name -> unused.add("the extension " + name));
    }

    /** Returns whether the file cannot be shown by a viewer that lacks instancing and mesh compression. */
    static boolean requiresInstancingOrCompression(GltfJson gltf) {
        return Stream.of(INSTANCING, DRACO, MESHOPT, KHR_MESHOPT).anyMatch(gltf.extensionsRequired()::contains);
    }

    private static Stream<String> unread(Stream<String> names) {
        return names.filter(name -> !READ_IN_MODELS.contains(name) && !HARMLESS.contains(name));
    }
}
