package spindrift.encoder.output;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import spindrift.engine.error.BadInputException;

/** A kind of output file, picked by its extension. */
public enum OutputFormat {
    PNG(".png", false),
    MP4(".mp4", true);

    private final String extension;
    private final boolean video;

    OutputFormat(String extension, boolean video) {
        this.extension = extension;
        this.video = video;
    }

    static OutputFormat of(String name) {
        return Arrays.stream(values())
                .filter(format -> name.toLowerCase(Locale.ROOT).endsWith(format.extension))
                .findFirst()
                .orElseThrow(() -> new BadInputException("The name '" + name + "' does not end in a known format. Use "
                        + Arrays.stream(values())
                                .map(format -> format.extension)
                                .collect(Collectors.joining(" or "))
                        + ", as in film.mp4 or 'frames/f.####.png'."));
    }

    /** Whether one file holds many frames. */
    public boolean video() {
        return video;
    }
}
