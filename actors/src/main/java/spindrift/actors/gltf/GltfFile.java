package spindrift.actors.gltf;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import spindrift.actors.gltf.GltfJson.BufferJson;
import spindrift.actors.gltf.GltfJson.ImageJson;
import spindrift.core.error.BadInputException;
import spindrift.core.image.TextureException;

/** A {@code .glb} or {@code .gltf} file on disk. Its buffers and textures are read only if they are used. */
public final class GltfFile {
    /** The size limit for a model together with the files that it uses. */
    public static final int MAX_MIB = 128;

    private static final String LFS_POINTER = "version https://git-lfs";

    private final Path file;
    private final GltfBundle bundle;
    private final GltfParser.Parsed parsed;
    private long leftBytes = (long) MAX_MIB << 20;

    private GltfFile(Path file, Consumer<Path> reading) {
        this.file = file;
        if (!Files.isRegularFile(file)) {
            throw new GltfException("is not a file. Give its path from the script's folder.");
        }
        bundle = new GltfBundle(bytesOf(file), new TreeMap<>());
        parsed = GltfParser.parse(bundle.model());
        GltfJson gltf = parsed.json();
        Stream.concat(
                        fileUris(gltf.buffers().stream().map(BufferJson::uri)).map(GltfFile::requireRelative),
                        fileUris(gltf.images().stream().map(ImageJson::uri))
                                .flatMap(uri -> Uris.relativePathOf(uri).stream()))
                .map(file::resolveSibling)
                .forEach(reading);
    }

    private static Stream<String> fileUris(Stream<Optional<String>> uris) {
        return uris.flatMap(Optional::stream).filter(uri -> !uri.isEmpty() && !Uris.isData(uri));
    }

    /** Reads and decodes a model, so that every error is thrown here, as a {@link BadInputException}. */
    public static GltfModel read(Path file) {
        return read(file, named -> {});
    }

    /** Reads a model, and reports each buffer and texture file that it names, used or not. */
    public static GltfModel read(Path file, Consumer<Path> reading) {
        return withSubject("The model " + file, () -> {
            GltfFile opened = new GltfFile(file, reading);
            try (DecoderSandbox sandbox = new DecoderSandbox()) {
                return GltfModel.decode(opened.source(sandbox), opened.bundle::toAsset);
            }
        });
    }

    /** Opens a file for its cameras, and reports each buffer and texture file that it names. */
    public static GltfFile open(Path file, Consumer<Path> reading) {
        return withSubject("The file " + file, () -> new GltfFile(file, reading));
    }

    /** Returns the named or only camera, moved by the named animation or by all of them. */
    public GltfCamera camera(Optional<String> name, Optional<String> animation) {
        // A camera has no mesh or texture to decode.
        return withSubject(
                "The file " + file, () -> new GltfCamera(file, source(DecoderSandbox.DISABLED), name, animation));
    }

    private GltfSource source(DecoderSandbox sandbox) {
        return new GltfSource(parsed, uri -> bundle.files().computeIfAbsent(uri, this::namedFile), sandbox);
    }

    private static <T> T withSubject(String subject, Supplier<T> decoding) {
        try {
            return decoding.get();
        } catch (GltfException | TextureException error) {
            throw new BadInputException(subject + " " + error.getMessage(), error);
        } catch (OutOfMemoryError e) {
            throw new BadInputException(
                    subject + " needs more memory than Java has. Scale down its textures or meshes,"
                            + " or raise -Xmx in SPINDRIFT_JAVA_OPTS.",
                    e);
        }
    }

    private static String requireRelative(String uri) {
        return Uris.relativePathOf(uri)
                .orElseThrow(() -> new GltfException("names '" + uri.substring(0, Math.min(uri.length(), 120))
                        + "', and a model may name no URL or absolute path."
                        + " Put that file beside the model and name it from there, or export one .glb that holds it."));
    }

    private ByteBuffer namedFile(String uri) {
        String name = requireRelative(uri);
        Path named = file.resolveSibling(name);
        if (!Files.isRegularFile(named)) {
            throw new GltfException("needs '" + name + "', which is missing. Put it at " + named + ".");
        }
        return bytesOf(named);
    }

    private ByteBuffer bytesOf(Path path) {
        try {
            long size = Files.size(path);
            if (size > leftBytes) {
                throw new GltfException("is over " + MAX_MIB + " MiB with its buffers and textures. Scale them down.");
            }
            leftBytes -= size;
            byte[] bytes = Files.readAllBytes(path);
            int start = Math.min(bytes.length, LFS_POINTER.length());
            if (new String(bytes, 0, start, StandardCharsets.US_ASCII).equals(LFS_POINTER)) {
                throw new GltfException(
                        "has not been downloaded: " + path + " is a Git LFS pointer. Run 'git lfs pull'.");
            }
            return ByteBuffer.wrap(bytes);
        } catch (IOException e) {
            throw new GltfException("cannot be read. Check the permissions of " + path + ".", e);
        }
    }
}
