package spindrift.actors.gltf;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import spindrift.actors.gltf.GltfJson.BufferViewJson;
import spindrift.actors.gltf.GltfJson.ImageJson;

/** A parsed glTF file, and the data that it points to. Each buffer and image is fetched when it is first needed. */
final class GltfSource {
    /** The limit on animation data. Accessors may overlap, so the file's size does not bound it. */
    private static final int MAX_MILLION_ANIMATION_NUMBERS = 50;

    final GltfJson gltf;
    final DecoderSandbox sandbox;
    final UnusedParts unused = new UnusedParts();

    private final Optional<ByteBuffer> binaryChunk;
    private final Function<String, ByteBuffer> files;
    private final Predicate<String> available;
    private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
    private final Map<Integer, AccessorData> accessors = new HashMap<>();
    private final Map<Integer, float[]> keys = new HashMap<>();
    private final MeshoptDecoder meshopt = new MeshoptDecoder();
    private long animationNumbers;

    /** Wraps a parsed file. {@code files} returns the content of a file that a URI names. */
    GltfSource(GltfParser.Parsed parsed, Function<String, ByteBuffer> files, DecoderSandbox sandbox) {
        this(parsed, files, uri -> true, sandbox);
    }

    /** Wraps a saved model. It holds only the files that were read when it was loaded from disk. */
    GltfSource(GltfBundle bundle) {
        this(GltfParser.parse(bundle.model()), bundle::file, bundle.files()::containsKey, DecoderSandbox.DISABLED);
    }

    private GltfSource(
            GltfParser.Parsed parsed,
            Function<String, ByteBuffer> files,
            Predicate<String> available,
            DecoderSandbox sandbox) {
        this.sandbox = sandbox;
        this.available = available;
        gltf = parsed.json();
        binaryChunk = parsed.binary();
        this.files = files;
    }

    AccessorData accessor(int number) {
        return accessors.computeIfAbsent(number, unread -> new AccessorData(this, number));
    }

    /** Returns all the numbers of an accessor that holds an animation's times or values. */
    float[] keys(int number) {
        return keys.computeIfAbsent(number, unread -> {
            AccessorData data = accessor(number);
            animationNumbers += (long) data.count * data.components;
            if (animationNumbers > MAX_MILLION_ANIMATION_NUMBERS * 1_000_000L) {
                throw new GltfException("has over " + MAX_MILLION_ANIMATION_NUMBERS
                        + " million numbers in its animations. Export fewer animations, or fewer keys.");
            }
            float[] values = new float[data.count * data.components];
            for (int element = 0; element < data.count; element++) {
                data.copy(element, values, element * data.components, data.components);
            }
            return values;
        });
    }

    /** Returns the bytes of a buffer view, checked against its buffer. */
    ByteBuffer view(int number) {
        BufferViewJson view = GltfJson.item(gltf.bufferViews(), number, "buffer view");
        return view.extensions()
                .flatMap(ExtensionsJson::meshopt)
                .filter(packed -> !hasFallback(view))
                .map(packed -> meshopt.decode(
                        number, packed, slice(number, packed.buffer(), packed.byteOffset(), packed.byteLength())))
                .orElseGet(() -> slice(number, view.buffer(), view.byteOffset(), view.byteLength()));
    }

    /** Returns whether the file also holds a compressed buffer view's bytes as they are. */
    private boolean hasFallback(BufferViewJson view) {
        return !gltf.extensionsRequired().contains(GltfExtensions.MESHOPT)
                && !gltf.extensionsRequired().contains(GltfExtensions.KHR_MESHOPT)
                && GltfJson.item(gltf.buffers(), view.buffer(), "buffer").uri().isPresent();
    }

    private ByteBuffer slice(int view, int number, long offset, long length) {
        ByteBuffer buffer = buffers.computeIfAbsent(number, this::buffer);
        if (offset < 0 || length < 0 || length > buffer.limit() - offset) {
            String name = fileName(gltf.buffers().get(number).uri()).orElse("buffer " + number);
            throw new GltfException("is cut short or damaged: buffer view " + view + " claims " + length
                    + " bytes from byte " + offset + ", but " + name + " has " + buffer.limit() + ". Export it again.");
        }
        return buffer.slice((int) offset, (int) length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private ByteBuffer buffer(int number) {
        return content(GltfJson.item(gltf.buffers(), number, "buffer").uri())
                .or(() -> binaryChunk.filter(chunk -> number == 0))
                .orElseThrow(() -> GltfException.damaged("buffer " + number + " has no data"));
    }

    /** Returns false for an image whose file a saved model does not hold. */
    boolean hasImage(int number) {
        ImageJson image = GltfJson.item(gltf.images(), number, "image");
        return image.bufferView().isPresent()
                || fileName(image.uri()).isEmpty()
                || available.test(image.uri().orElseThrow());
    }

    /** Returns an image's bytes, still encoded. */
    ByteBuffer image(int number) {
        ImageJson image = GltfJson.item(gltf.images(), number, "image");
        return image.bufferView()
                .map(this::view)
                .or(() -> content(image.uri()))
                .orElseThrow(() -> GltfException.damaged("image " + number + " has no data"));
    }

    String imageName(int number) {
        ImageJson image = GltfJson.item(gltf.images(), number, "image");
        return fileName(image.uri()).orElse("'" + image.name().orElse("image " + number) + "'");
    }

    private static Optional<String> fileName(Optional<String> uri) {
        return uri.filter(text -> !text.isEmpty() && !Uris.isData(text)).map(text -> "'" + text + "'");
    }

    private Optional<ByteBuffer> content(Optional<String> uri) {
        return uri.filter(text -> !text.isEmpty())
                .map(text -> Uris.isData(text) ? ByteBuffer.wrap(Uris.dataOf(text)) : files.apply(text));
    }
}
