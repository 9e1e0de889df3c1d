package spindrift.world.gltf;

import de.javagl.jgltf.model.io.GltfReference;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.BufferUnderflowException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import spindrift.engine.error.BadInputException;

/** Reads a {@code .glb} or {@code .gltf} file, with its buffers and textures, into an asset that needs no other file. */
public final class GltfFile {
    /** Of a model and all that it names. */
    public static final int MAX_MIB = 128;

    private static final Pattern ELSEWHERE = Pattern.compile("(?s)([a-zA-Z][a-zA-Z0-9+.-]*:|/).*");

    private long leftBytes = (long) MAX_MIB << 20;

    private final Consumer<Path> reading;

    private GltfFile(Consumer<Path> reading) {
        this.reading = reading;
    }

    /** Decodes it too, so that every fault is found while the script loads, as a {@link BadInputException}. */
    public static GltfModel read(Path file) {
        return read(file, named -> {});
    }

    /** The same, telling of each buffer and texture that the model names. */
    public static GltfModel read(Path file, Consumer<Path> reading) {
        return blamed(
                "The model " + file,
                () -> GltfModel.of(
                        new GltfFile(reading).gather(file, Source.Use.MODEL).toAsset()));
    }

    /** Its only camera or the one of this name, moved by all of its animations or by the one of this name. */
    public static GltfCamera readCamera(
            Path file, Optional<String> name, Optional<String> animation, Consumer<Path> reading) {
        return blamed("The file " + file, () -> {
            Bundle bundle = new GltfFile(reading).gather(file, Source.Use.CAMERA);
            return new GltfCamera(file, new Source(bundle, Source.Use.CAMERA), name, animation);
        });
    }

    private static <T> T blamed(String subject, Supplier<T> decoding) {
        try {
            return decoding.get();
        } catch (Flaw flaw) {
            throw new BadInputException(subject + " " + flaw.getMessage(), flaw);
        } catch (IndexOutOfBoundsException
                | IllegalArgumentException
                | NullPointerException
                | ClassCastException
                | BufferUnderflowException e) {
            // JglTF checks little, so a number that points at nothing fails wherever it is first used.
            throw new BadInputException(subject + " is damaged: its parts do not fit together. Export it again.", e);
        }
    }

    private Bundle gather(Path file, Source.Use use) {
        if (!Files.isRegularFile(file)) {
            throw new Flaw("is not a file. Give its path from the script's folder.");
        }
        byte[] model = bytesOf(file);
        SortedMap<String, byte[]> files = new TreeMap<>();
        for (GltfReference reference : Source.parse(model, use).getReferences()) {
            files.computeIfAbsent(reference.getUri(), uri -> bytesOf(beside(file, uri)));
        }
        return new Bundle(model, files);
    }

    private Path beside(Path file, String uri) {
        String name = unescaped(uri).replace('\\', '/');
        if (ELSEWHERE.matcher(name).matches()) {
            throw new Flaw("names '" + uri.substring(0, Math.min(uri.length(), 120))
                    + "', and a model may name no URL or absolute path."
                    + " Put that file beside the model and name it from there, or export one .glb that holds it.");
        }
        Path named = file.resolveSibling(name);
        reading.accept(named);
        if (!Files.isRegularFile(named)) {
            throw new Flaw("needs '" + name + "', which is missing. Put it at " + named + ".");
        }
        return named;
    }

    /** Some exporters escape nothing, so a lone percent sign stands for itself. */
    private static String unescaped(String uri) {
        return URLDecoder.decode(
                uri.replaceAll("%(?![0-9a-fA-F]{2})", "%25").replace("+", "%2B"), StandardCharsets.UTF_8);
    }

    private byte[] bytesOf(Path file) {
        try {
            leftBytes -= Files.size(file);
            if (leftBytes < 0) {
                throw new Flaw("is over " + MAX_MIB + " MiB with its textures. Scale them down.");
            }
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new Flaw("cannot be read. Check the permissions of " + file + ".", e);
        }
    }
}
