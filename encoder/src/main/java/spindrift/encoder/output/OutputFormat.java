package spindrift.encoder.output;

import java.util.Arrays;
import java.util.Locale;
import spindrift.engine.error.BadInputException;

/** A kind of output file, picked by its extension. */
public enum OutputFormat {
    PNG(".png", false),
    MP4(".mp4", true),
    WAV(".wav", true);

    private final String extension;
    private final boolean oneFile;

    OutputFormat(String extension, boolean oneFile) {
        this.extension = extension;
        this.oneFile = oneFile;
    }

    static OutputFormat of(String name) {
        return Arrays.stream(values())
                .filter(format -> name.toLowerCase(Locale.ROOT).endsWith(format.extension))
                .findFirst()
                .orElseThrow(() -> new BadInputException("The name '" + name + "' does not end in a known format. Use "
                        + ".png or .mp4, as in film.mp4 or 'frames/f.####.png', or .wav for the sound alone."));
    }

    /** Whether one file holds many frames. */
    public boolean oneFile() {
        return oneFile;
    }
}
