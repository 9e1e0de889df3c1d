package spindrift.encoder.output;

import com.google.common.base.Enums;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import spindrift.core.build.CodeHash;
import spindrift.core.build.HashedCode;
import spindrift.core.error.BadInputException;
import spindrift.encoder.image.ImageFormat;
import spindrift.encoder.video.Codec;
import spindrift.encoder.video.Container;
import spindrift.encoder.wav.WavWriter;

/** The type of an output file, chosen by its extension. */
@HashedCode(with = {ImageFormat.class, VideoFormat.class, WavWriter.class})
public enum OutputFormat {
    PNG,
    EXR,
    MP4,
    MOV,
    MKV,
    WEBM,
    GIF,
    WAV;

    /** Returns the hash of the code that encodes every format, and of FFmpeg's version. */
    public static String codeHash() {
        return CodeHash.of(OutputFormat.class);
    }

    static Optional<OutputFormat> find(String name) {
        return Arrays.stream(values())
                .filter(format -> name.toLowerCase(Locale.ROOT).endsWith(format.extension()))
                .findFirst();
    }

    static OutputFormat of(String name) {
        return find(name)
                .orElseThrow(() -> new BadInputException("The name '" + name + "' does not end in a known format. Use "
                        + ".png or .mp4, as in film.mp4 or 'frames/f.####.png'; .exr, .mov, .mkv, .webm or .gif; or .wav"
                        + " for the sound alone."));
    }

    public String extension() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    /** Whether one file holds many frames. */
    public boolean oneFile() {
        return this != PNG && this != EXR;
    }

    /** Whether it is a video format, which includes GIF. */
    public boolean isVideo() {
        return oneFile() && this != WAV;
    }

    boolean holds(Codec codec) {
        return container().filter(box -> box.codecs().contains(codec)).isPresent();
    }

    /** Returns the video container, or empty for GIF, images and sound. */
    public Optional<Container> container() {
        return Optional.ofNullable(Enums.getIfPresent(Container.class, name()).orNull());
    }
}
