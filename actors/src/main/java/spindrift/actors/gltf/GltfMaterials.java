package spindrift.actors.gltf;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.actors.gltf.GltfJson.EmissionJson;
import spindrift.actors.gltf.GltfJson.ExtensionsJson;
import spindrift.actors.gltf.GltfJson.MaterialJson;
import spindrift.actors.gltf.GltfJson.MetallicRoughnessJson;
import spindrift.actors.gltf.GltfJson.TextureInfoJson;
import spindrift.actors.model.Material;
import spindrift.core.math.Rgb;

/** A file's materials, each read when a mesh first needs it. */
final class GltfMaterials {
    private static final float HALF = 0.5f;

    private static final MetallicRoughnessJson DEFAULT_FINISH = new MetallicRoughnessJson(
            List.of(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

    private static final MaterialSpec DEFAULT = new MaterialSpec(
            Material.plain(1, 1), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

    /** A material whose textures are not yet decoded. {@code factors} is the material without its maps. */
    record MaterialSpec(
            Material factors,

            Optional<TextureInfoJson> colour,
            Optional<TextureInfoJson> normal,
            Optional<TextureInfoJson> metalRoughness,
            Optional<TextureInfoJson> emissive) {
        boolean usesAlpha() {
            return factors.alphaCutoff() > 0;
        }

        /** Returns the set of texture coordinates that all of its textures read. */
        int uvSet() {
            return textures().findFirst().map(ModelTextures::uvSetOf).orElse(0);
        }

        Stream<TextureInfoJson> textures() {
            return Stream.of(colour, normal, metalRoughness, emissive).flatMap(Optional::stream);
        }
    }

    private final GltfSource source;
    private final UnusedParts unused;
    private final ModelTextures textures;
    private final Map<Integer, Optional<MaterialSpec>> read = new HashMap<>();

    GltfMaterials(GltfSource source) {
        this.source = source;
        unused = source.unused;
        textures = new ModelTextures(source);
    }

    /** Returns a material, or nothing if its alpha cuts all of it away. With no number, it is glTF's default material. */
    Optional<MaterialSpec> visible(Optional<Integer> number) {
        return number.isEmpty() ? Optional.of(DEFAULT) : read.computeIfAbsent(number.get(), this::read);
    }

    void checkTextureSizes(List<MaterialSpec> drawn) {
        textures.checkSizes(drawn.stream().flatMap(MaterialSpec::textures));
    }

    Material withTextures(MaterialSpec spec) {

        Material.Maps maps = new Material.Maps(
                spec.colour().flatMap(textures::image),
                spec.normal().flatMap(textures::image),
                spec.metalRoughness().flatMap(textures::image),
                spec.emissive().flatMap(textures::image));
        return spec.factors().withMaps(maps);
    }

    private Optional<MaterialSpec> read(int number) {
        MaterialJson json = GltfJson.item(source.gltf.materials(), number, "material");
        String name = "'" + json.name().orElse(String.valueOf(number)) + "'";
        MetallicRoughnessJson finish = json.pbrMetallicRoughness().orElse(DEFAULT_FINISH);
        double[] colour = unused.colour("baseColorFactor", finish.baseColorFactor(), 1);
        double cutoff = cutoffOf(json);
        if (colour[3] < cutoff) {
            unused.add("the material " + name + " (its alpha is under the cutoff, so it is not drawn)");
            return Optional.empty();
        }
        Rgb emission = emissionOf(json);
        Material factors = new Material(
                new Rgb(colour[0], colour[1], colour[2]),
                unused.clamped("metallicFactor", finish.metallicFactor().orElse(1f), 1),
                unused.clamped("roughnessFactor", finish.roughnessFactor().orElse(1f), 1),
                emission,
                Material.Maps.NONE,
                cutoff == 0 ? 0 : cutoff / colour[3],
                json.doubleSided());
        // An emissive map is multiplied by the factor, so it shows nothing if that is black.
        Optional<TextureInfoJson> emissive = json.emissiveTexture().filter(map -> !emission.equals(Rgb.BLACK));
        MaterialSpec spec = new MaterialSpec(
                factors, finish.baseColorTexture(), json.normalTexture(), finish.metallicRoughnessTexture(), emissive);
        if (spec.textures().anyMatch(texture -> ModelTextures.uvSetOf(texture) != spec.uvSet())) {
            throw new GltfException(
                    "has a material, " + name + ", whose textures use different UV maps. Bake them to one.");
        }
        reportUnusedMaps(json);
        return Optional.of(spec);
    }

    private double cutoffOf(MaterialJson json) {
        String mode = json.alphaMode().orElse("OPAQUE");
        return switch (mode.toUpperCase(Locale.ROOT)) {
            case "OPAQUE" -> 0;
            case "MASK" -> {
                double cutoff = unused.clamped("alphaCutoff", json.alphaCutoff().orElse(HALF), Float.MAX_VALUE);
                // glTF allows a cutoff over 1, which hides everything. One that is only rounded up must not.
                yield cutoff < 1 + UnusedParts.ROUNDING ? Math.min(cutoff, 1) : cutoff;
            }
            case "BLEND" -> {
                unused.add("blended alpha (it is cut at one half)");
                yield HALF;
            }
            default -> {
                unused.add("the unknown alpha mode '" + mode + "'");
                yield 0;
            }
        };
    }

    private Rgb emissionOf(MaterialJson json) {
        double[] factor = unused.colour("emissiveFactor", json.emissiveFactor(), 0);
        double strength = json.extensions()
                .flatMap(ExtensionsJson::emission)
                .flatMap(EmissionJson::emissiveStrength)
                .orElse(1.0);
        return new Rgb(factor[0], factor[1], factor[2])
                .times(unused.clamped("emissiveStrength", strength, Float.MAX_VALUE));
    }

    private void reportUnusedMaps(MaterialJson json) {
        if (json.occlusionTexture().isPresent()) {
            unused.add("occlusion maps");
        }
        if (json.normalTexture().flatMap(TextureInfoJson::scale).orElse(1f) != 1) {
            unused.add("the scale of a normal map");
        }
    }
}
