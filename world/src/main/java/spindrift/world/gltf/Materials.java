package spindrift.world.gltf;

import de.javagl.jgltf.impl.v2.GlTFProperty;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.Sampler;
import de.javagl.jgltf.impl.v2.TextureInfo;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spindrift.engine.math.Rgb;
import spindrift.engine.math.Vec2;
import spindrift.world.model.Image;
import spindrift.world.model.Lookup;
import spindrift.world.model.Material;

/** A file's materials, each read when a mesh first needs it. */
final class Materials {
    private static final String TRANSFORM = "KHR_texture_transform";
    private static final int NEAREST = 9728;
    private static final int CLAMP_TO_EDGE = 33_071;
    private static final int MIRRORED_REPEAT = 33_648;
    private static final float HALF = 0.5f;

    /** A material with the set of texture coordinates that it reads. One that is cut away everywhere is not shown. */
    record Read(Material material, int uvSet, boolean shown) {}

    private record Use(int image, Lookup lookup) {}

    private final Source source;
    private final Map<Integer, Image> pictures = new HashMap<>();
    private final Map<Use, Image> uses = new HashMap<>();

    Materials(Source source) {
        this.source = source;
    }

    /** With no number, it is glTF's default material. */
    Read read(@Nullable Integer number) {
        var given = number == null
                ? new de.javagl.jgltf.impl.v2.Material()
                : source.gltf.getMaterials().get(number);
        MaterialPbrMetallicRoughness finish =
                Objects.requireNonNullElseGet(given.getPbrMetallicRoughness(), MaterialPbrMetallicRoughness::new);
        List<Integer> sets = Stream.of(
                        finish.getBaseColorTexture(),
                        given.getNormalTexture(),
                        finish.getMetallicRoughnessTexture(),
                        given.getEmissiveTexture())
                .filter(Objects::nonNull)
                .map(Materials::uvSetOf)
                .distinct()
                .toList();
        if (sets.size() > 1) {
            throw new Flaw("has a material, '" + Objects.toString(given.getName(), String.valueOf(number))
                    + "', whose textures use different UV maps. Bake them to one.");
        }
        float[] colour = Objects.requireNonNullElseGet(finish.getBaseColorFactor(), finish::defaultBaseColorFactor);
        float[] emissive = Objects.requireNonNullElseGet(given.getEmissiveFactor(), given::defaultEmissiveFactor);
        double cutoff =
                switch (Objects.requireNonNullElse(given.getAlphaMode(), "OPAQUE")) {
                    case "MASK" -> Objects.requireNonNullElse(given.getAlphaCutoff(), HALF);
                    case "BLEND" -> HALF;
                    default -> 0;
                };
        Material material = new Material(
                new Rgb(colour[0], colour[1], colour[2]),
                Objects.requireNonNullElse(finish.getMetallicFactor(), 1f),
                Objects.requireNonNullElse(finish.getRoughnessFactor(), 1f),
                new Rgb(emissive[0], emissive[1], emissive[2])
                        .times(number(given, "KHR_materials_emissive_strength", "emissiveStrength", 1)),
                new Material.Maps(
                        image(finish.getBaseColorTexture()),
                        image(given.getNormalTexture()),
                        image(finish.getMetallicRoughnessTexture()),
                        image(given.getEmissiveTexture())),
                cutoff == 0 ? 0 : cutoff / colour[3],
                Boolean.TRUE.equals(given.isDoubleSided()));
        return new Read(material, sets.isEmpty() ? 0 : sets.get(0), colour[3] >= cutoff);
    }

    private static int uvSetOf(TextureInfo info) {
        return (int) number(info, TRANSFORM, "texCoord", Objects.requireNonNullElse(info.getTexCoord(), 0));
    }

    private Optional<Image> image(@Nullable TextureInfo info) {
        if (info == null) {
            return Optional.empty();
        }
        var texture = source.gltf.getTextures().get(info.getIndex());
        if (texture.getSource() == null) {
            throw new Flaw("has no PNG or JPEG picture for texture " + info.getIndex()
                    + ". Export its textures as one of those.");
        }
        Sampler sampler = texture.getSampler() == null
                ? new Sampler()
                : source.gltf.getSamplers().get(texture.getSampler());
        double turn = number(info, TRANSFORM, "rotation", 0);
        Vec2 scale = pair(info, "scale", new Vec2(1, 1));
        Lookup lookup = new Lookup(
                new Vec2(StrictMath.cos(turn), -StrictMath.sin(turn)).times(scale.x()),
                new Vec2(StrictMath.sin(turn), StrictMath.cos(turn)).times(scale.z()),
                pair(info, "offset", Vec2.ZERO),
                edge(sampler.getWrapS()),
                edge(sampler.getWrapT()),
                Objects.equals(sampler.getMagFilter(), NEAREST));
        return Optional.of(uses.computeIfAbsent(
                new Use(texture.getSource(), lookup),
                use -> pictures.computeIfAbsent(use.image(), this::picture).through(lookup)));
    }

    private Image picture(int number) {
        var image = source.gltf.getImages().get(number);
        boolean isFile = image.getUri() != null && !image.getUri().startsWith("data:");
        return Pictures.decode(
                "'" + (isFile ? image.getUri() : Objects.toString(image.getName(), "image " + number)) + "'",
                source.imageBytes(number));
    }

    private static Lookup.Edge edge(@Nullable Integer wrap) {
        return switch (Objects.requireNonNullElse(wrap, 0)) {
            case CLAMP_TO_EDGE -> Lookup.Edge.CLAMP;
            case MIRRORED_REPEAT -> Lookup.Edge.MIRROR;
            default -> Lookup.Edge.REPEAT;
        };
    }

    private static Vec2 pair(TextureInfo info, String key, Vec2 usual) {
        return extended(info, TRANSFORM, key) instanceof List<?> pair
                ? new Vec2(((Number) pair.get(0)).doubleValue(), ((Number) pair.get(1)).doubleValue())
                : usual;
    }

    private static double number(GlTFProperty owner, String extension, String key, double usual) {
        return extended(owner, extension, key) instanceof Number number ? number.doubleValue() : usual;
    }

    private static @Nullable Object extended(GlTFProperty owner, String extension, String key) {
        return owner.getExtensions() != null && owner.getExtensions().get(extension) instanceof Map<?, ?> values
                ? values.get(key)
                : null;
    }
}
