package spindrift.actors.gltf;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.actors.gltf.GltfJson.ExtensionsJson;
import spindrift.actors.gltf.GltfJson.SamplerJson;
import spindrift.actors.gltf.GltfJson.TextureInfoJson;
import spindrift.actors.gltf.GltfJson.TextureJson;
import spindrift.actors.gltf.GltfJson.TransformJson;
import spindrift.actors.model.TextureImage;
import spindrift.actors.model.TextureSampling;
import spindrift.core.image.RgbaImage;
import spindrift.core.image.TextureDecoder;
import spindrift.core.math.Vec2;

/** A file's textures. Each image is decoded once. */
final class ModelTextures {
    private static final int NEAREST = 9728;
    private static final int CLAMP_TO_EDGE = 33_071;
    private static final int MIRRORED_REPEAT = 33_648;

    /** The limit on a model's texels, which is sixteen textures of the largest size. */
    private static final long MAX_TEXELS = 1L << 30;

    private static final SamplerJson DEFAULT_SAMPLER = new SamplerJson(0, 0, 0);
    private static final TransformJson NO_TRANSFORM = new TransformJson(List.of(), 0, List.of(), Optional.empty());

    private final GltfSource source;
    private final Map<Integer, TextureImage> images = new HashMap<>();

    ModelTextures(GltfSource source) {
        this.source = source;
    }

    static int uvSetOf(TextureInfoJson info) {
        return Math.max(transformOf(info).texCoord().orElse(info.texCoord()), 0);
    }

    private static TransformJson transformOf(TextureInfoJson info) {
        return info.extensions().flatMap(ExtensionsJson::transform).orElse(NO_TRANSFORM);
    }

    /** Checks the size of each image, and of all together, from their headers alone. */
    void checkSizes(Stream<TextureInfoJson> used) {
        long texels = used.flatMap(info -> textureOf(info).source().stream())
                .distinct()
                .mapToLong(image -> TextureDecoder.texelCount(source.imageName(image), source.image(image)))
                .sum();
        if (texels > MAX_TEXELS) {
            throw new GltfException(
                    "has textures of over " + (MAX_TEXELS >> 20) + " megapixels in all. Scale them down.");
        }
    }

    private TextureJson textureOf(TextureInfoJson info) {
        return GltfJson.item(source.gltf.textures(), info.index(), "texture");
    }

    /** Returns a texture's image, or nothing if it has none, which glTF allows. */
    Optional<TextureImage> image(TextureInfoJson info) {
        TextureJson texture = textureOf(info);
        if (texture.source().isEmpty()) {
            source.unused.add("textures that have no PNG or JPEG image");
        }
        return texture.source()
                .map(image -> images.computeIfAbsent(image, this::decode)
                        .withSampling(samplingOf(texture, transformOf(info))));
    }

    private TextureImage decode(int image) {
        RgbaImage decoded = TextureDecoder.decode(source.imageName(image), source.image(image), source.unused::add);
        return new TextureImage(decoded.width(), decoded.height(), decoded.rgba());
    }

    private TextureSampling samplingOf(TextureJson texture, TransformJson transform) {
        SamplerJson sampler = texture.sampler()
                .map(number -> GltfJson.item(source.gltf.samplers(), number, "sampler"))
                .orElse(DEFAULT_SAMPLER);
        double turn = source.unused.vector("texture rotation", List.of(transform.rotation()), 0)[0];
        double[] scale = source.unused.vector("texture scale", transform.scale(), 1, 1);
        double[] offset = source.unused.vector("texture offset", transform.offset(), 0, 0);
        return new TextureSampling(
                new Vec2(StrictMath.cos(turn), -StrictMath.sin(turn)).times(scale[0]),
                new Vec2(StrictMath.sin(turn), StrictMath.cos(turn)).times(scale[1]),
                new Vec2(offset[0], offset[1]),
                edge(sampler.wrapS()),
                edge(sampler.wrapT()),
                sampler.magFilter() == NEAREST);
    }

    private static TextureSampling.EdgeMode edge(int wrap) {
        return switch (wrap) {
            case CLAMP_TO_EDGE -> TextureSampling.EdgeMode.CLAMP;
            case MIRRORED_REPEAT -> TextureSampling.EdgeMode.MIRROR;
            default -> TextureSampling.EdgeMode.REPEAT;
        };
    }
}
