package spindrift.actors.gltf;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.actors.gltf.ExtensionsJson.ImageSourceJson;
import spindrift.actors.gltf.ExtensionsJson.TransformJson;
import spindrift.actors.gltf.GltfJson.SamplerJson;
import spindrift.actors.gltf.GltfJson.TextureInfoJson;
import spindrift.actors.gltf.GltfJson.TextureJson;
import spindrift.actors.model.TextureImage;
import spindrift.actors.model.TextureSampling;
import spindrift.core.image.RgbaImage;
import spindrift.core.image.TextureDecoder;
import spindrift.core.image.TextureException;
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
        long texels = used.flatMap(info -> imageOf(info).stream())
                .distinct()
                .mapToLong(this::texelCount)
                .sum();
        if (texels > MAX_TEXELS) {
            throw new GltfException(
                    "has textures of over " + (MAX_TEXELS >> 20) + " megapixels in all. Scale them down.");
        }
    }

    /** Returns whether a map that a model can do without has a readable header. If not, it is reported as unused. */
    boolean isUsable(TextureInfoJson info, String kind) {
        try {
            imageOf(info).ifPresent(this::texelCount);
            return true;
        } catch (GltfException | TextureException e) {
            source.unused.add(
                    kind + " (the model " + String.valueOf(e.getMessage()).replaceFirst("\\. [A-Z].*", "") + ")");
            return false;
        }
    }

    private long texelCount(int image) {
        ByteBuffer bytes = source.image(image);
        return KtxDecoder.isKtx(bytes)
                ? new KtxDecoder(source.imageName(image), bytes).texelCount()
                : TextureDecoder.texelCount(source.imageName(image), bytes);
    }

    /** Returns the number of a texture's image. A PNG or JPEG is preferred, as the others are made from it. */
    private Optional<Integer> imageOf(TextureInfoJson info) {
        TextureJson texture = textureOf(info);
        return texture.source()
                .or(() -> texture.extensions().flatMap(ExtensionsJson::webp).flatMap(ImageSourceJson::source))
                .or(() -> texture.extensions().flatMap(ExtensionsJson::basis).flatMap(ImageSourceJson::source))
                .filter(source::hasImage);
    }

    private TextureJson textureOf(TextureInfoJson info) {
        return GltfJson.item(source.gltf.textures(), info.index(), "texture");
    }

    /** Returns a texture's image, or nothing if it has none, which glTF allows. */
    Optional<TextureImage> image(TextureInfoJson info) {
        Optional<Integer> number = imageOf(info);
        if (number.isEmpty()) {
            source.unused.add("textures that have no PNG, JPEG, WebP or KTX2 image");
        }
        return number.map(
                image -> images.computeIfAbsent(image, this::decode).withSampling(samplingOf(textureOf(info), info)));
    }

    private TextureImage decode(int image) {
        ByteBuffer bytes = source.image(image);
        RgbaImage decoded = KtxDecoder.isKtx(bytes)
                ? new KtxDecoder(source.imageName(image), bytes).decode(source.sandbox)
                : TextureDecoder.decode(source.imageName(image), bytes, source.unused::add);
        return new TextureImage(decoded.width(), decoded.height(), decoded.rgba());
    }

    private TextureSampling samplingOf(TextureJson texture, TextureInfoJson info) {
        TransformJson transform = transformOf(info);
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
                sampler.magFilter() == NEAREST,
                uvSetOf(info));
    }

    private static TextureSampling.EdgeMode edge(int wrap) {
        return switch (wrap) {
            case CLAMP_TO_EDGE -> TextureSampling.EdgeMode.CLAMP;
            case MIRRORED_REPEAT -> TextureSampling.EdgeMode.MIRROR;
            default -> TextureSampling.EdgeMode.REPEAT;
        };
    }
}
