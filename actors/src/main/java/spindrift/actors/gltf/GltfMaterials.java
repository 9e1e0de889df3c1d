package spindrift.actors.gltf;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.actors.gltf.ExtensionsJson.EmissionJson;
import spindrift.actors.gltf.ExtensionsJson.TransmissionJson;
import spindrift.actors.gltf.GltfJson.MaterialJson;
import spindrift.actors.gltf.GltfJson.TextureInfoJson;
import spindrift.actors.model.Material;
import spindrift.actors.model.SurfaceShading;
import spindrift.actors.model.SurfaceShading.Workflow;
import spindrift.actors.model.Transparency;
import spindrift.core.math.Rgb;

/** A file's materials, each read when a mesh first needs it. */
final class GltfMaterials {
    private static final float DEFAULT_CUTOFF = 0.5f;

    /** Glass that is rougher than this blurs what is behind it. */
    private static final double CLEAR_ROUGHNESS = 0.2;

    private static final MaterialSpec DEFAULT = new MaterialSpec(
            Material.plain(1, 1),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty());

    /** A material whose textures are not yet decoded. {@code factors} is the material without its maps. */
    record MaterialSpec(
            Material factors,
            Optional<TextureInfoJson> colour,
            Optional<TextureInfoJson> normal,
            Optional<TextureInfoJson> metalRoughness,
            Optional<TextureInfoJson> emissive,
            Optional<TextureInfoJson> occlusion,
            Optional<TextureInfoJson> transmission) {
        boolean usesAlpha() {
            return factors.alphaCutoff() > 0 || factors.transparency().blended();
        }

        /** Returns whether it is blended, with an alpha under one half. */
        boolean isFaint() {
            return factors.transparency().alpha() < DEFAULT_CUTOFF;
        }

        /** Returns the set of texture coordinates that each of its textures reads. */
        Stream<Integer> uvSets() {
            return textures().map(ModelTextures::uvSetOf);
        }

        Stream<TextureInfoJson> textures() {
            return Stream.of(colour, normal, metalRoughness, emissive, occlusion, transmission)
                    .flatMap(Optional::stream);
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

    /** Returns a material, or nothing if its alpha cuts all of it away. With no number, it is glTF's default. */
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
                spec.emissive().flatMap(textures::image),
                spec.occlusion().flatMap(textures::image),
                spec.transmission().flatMap(textures::image));
        return spec.factors().withMaps(maps);
    }

    private Optional<MaterialSpec> read(int number) {
        MaterialJson json = GltfJson.item(source.gltf.materials(), number, "material");
        String name = "'" + json.name().orElse(String.valueOf(number)) + "'";
        BaseLayer base = BaseLayer.of(json, unused);
        double cutoff = cutoffOf(json);
        if (base.alpha() < cutoff) {
            unused.add("the material " + name + " (its alpha is under the cutoff, so it is not drawn)");
            return Optional.empty();
        }
        boolean lit = base.workflow() != Workflow.UNLIT;
        Rgb emission = lit ? emissionOf(json) : Rgb.BLACK;
        Optional<TransmissionJson> glass = json.extensions()
                .flatMap(ExtensionsJson::transmission)
                .filter(given -> lit && given.transmissionFactor() > 0);
        Material factors = new Material(
                base.colour(),
                base.metallic(),
                base.roughness(),
                emission,
                Material.Maps.NONE,
                cutoff == 0 ? 0 : cutoff / base.alpha(),
                json.doubleSided(),
                false,
                shadingOf(json, base),
                transparencyOf(json, base, glass));
        return Optional.of(new MaterialSpec(
                factors,
                base.colourMap(),
                json.normalTexture().filter(map -> lit),
                base.roughnessMap(),
                // An emissive map is multiplied by the factor, so it shows nothing if that is black.
                json.emissiveTexture().filter(map -> !emission.equals(Rgb.BLACK)),
                json.occlusionTexture().filter(map -> lit && textures.isUsable(map, "an occlusion map")),
                glass.flatMap(TransmissionJson::transmissionTexture)
                        .filter(map -> textures.isUsable(map, "a transmission map"))));
    }

    private SurfaceShading shadingOf(MaterialJson json, BaseLayer base) {
        float scale = json.normalTexture().flatMap(TextureInfoJson::scale).orElse(1f);
        float strength =
                json.occlusionTexture().flatMap(TextureInfoJson::strength).orElse(1f);
        return new SurfaceShading(
                base.workflow(),
                base.reflectance(),
                unused.vector("normal scale", List.of(scale), 1)[0],
                unused.clamped("occlusion strength", strength, 1));
    }

    private Transparency transparencyOf(MaterialJson json, BaseLayer base, Optional<TransmissionJson> glass) {
        boolean blended = json.alphaMode().filter("BLEND"::equalsIgnoreCase).isPresent();
        if (glass.isPresent()
                && base.roughness() > CLEAR_ROUGHNESS
                && base.roughnessMap().isEmpty()) {
            unused.add("the blur behind rough glass (it is drawn as frosted)");
        }
        return new Transparency(
                blended,
                blended ? base.alpha() : 1,
                unused.clamped(
                        "transmissionFactor",
                        glass.map(TransmissionJson::transmissionFactor).orElse(0f),
                        1),
                glass.isPresent() ? volumeTint(json) : Rgb.WHITE);
    }

    /** Returns the light that a volume's nominal thickness lets through, by the Beer-Lambert law. */
    private Rgb volumeTint(MaterialJson json) {
        return json.extensions()
                .flatMap(ExtensionsJson::volume)
                .filter(volume -> volume.thicknessFactor() > 0)
                .map(volume -> {
                    unused.add("refraction and varying thickness in glass (" + GltfExtensions.VOLUME + ")");
                    double[] colour = unused.colour("attenuationColor", volume.attenuationColor(), 1);
                    double depth = volume.attenuationDistance()
                            .filter(distance -> distance > 0 && Float.isFinite(distance))
                            .map(distance -> Math.min(volume.thicknessFactor() / distance, Float.MAX_VALUE))
                            .orElse(0f);
                    return new Rgb(colour[0], colour[1], colour[2]).power(depth);
                })
                .orElse(Rgb.WHITE);
    }

    private double cutoffOf(MaterialJson json) {
        String mode = json.alphaMode().orElse("OPAQUE");
        return switch (mode.toUpperCase(Locale.ROOT)) {
            case "OPAQUE", "BLEND" -> 0;
            case "MASK" -> {
                double cutoff =
                        unused.clamped("alphaCutoff", json.alphaCutoff().orElse(DEFAULT_CUTOFF), Float.MAX_VALUE);
                // glTF allows a cutoff over 1, which hides everything. One that is only rounded up must not.
                yield cutoff < 1 + UnusedParts.ROUNDING ? Math.min(cutoff, 1) : cutoff;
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
}
