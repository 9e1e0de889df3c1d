package spindrift.encoder.image;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of image file that can be read. */
enum ImageType {
    PNG("png"),
    JPEG("jpg", "jpeg", "jpe", "jfif"),
    WEBP("webp"),
    EXR("exr"),
    TIFF("tif", "tiff"),
    BMP("bmp"),
    TGA("tga");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> extensions;

    ImageType(String... extensions) {
        this.extensions = List.of(extensions);
    }

    /** Returns the type that a file's extension claims, in any case. */
    static Optional<ImageType> ofName(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(type -> type.extensions.stream().anyMatch(extension -> lower.endsWith("." + extension)))
                .findFirst();
    }

    /** Returns the type that a file's first bytes show. TGA has no signature, so its name decides. */
    static Optional<ImageType> of(ImageBytes file) {
        if (file.hasText(0, PngHeader.SIGNATURE_START)) {
            return Optional.of(PNG);
        }
        if (file.hasText(0, "\377\330\377")) {
            return Optional.of(JPEG);
        }
        if (file.hasText(0, "RIFF") && file.hasText(8, "WEBP")) {
            return Optional.of(WEBP);
        }
        if (file.hasText(0, "v/1\001")) {
            return Optional.of(EXR);
        }
        if (Stream.of("II*\0", "MM\0*", "II+\0", "MM\0+").anyMatch(start -> file.hasText(0, start))) {
            return Optional.of(TIFF);
        }
        if (file.hasText(0, "BM")) {
            return Optional.of(BMP);
        }
        return ofName(file.path().toString())
                .filter(type -> type == TGA && (file.hasText(1, "\0") || file.hasText(1, "\001")));
    }
}
