package spindrift.encoder.output;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import spindrift.core.error.BadInputException;
import spindrift.encoder.video.Container;

/** The type of an output file, chosen by its extension. */
public enum OutputFormat {
    PNG,
    EXR,
    MP4,
    MOV,
    MKV,
    WEBM,
    GIF,
    WAV;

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

    /** Returns the video container, or empty for GIF, images and sound. */
    public Optional<Container> container() {
        return Arrays.stream(Container.values())
                .filter(container -> container.extension().equals(extension()))
                .findFirst();
    }
}
