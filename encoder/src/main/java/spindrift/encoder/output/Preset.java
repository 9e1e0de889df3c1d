package spindrift.encoder.output;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import spindrift.encoder.video.Codec;

/** A named set of output options for a destination such as YouTube. */
enum Preset {
    YOUTUBE_4K,
    STEAM,
    VERTICAL,
    MASTER;

    String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the options as a user would write them, or empty if the preset does not suit the format. */
    Optional<String> options(OutputFormat format) {
        if (this == MASTER) {
            return Optional.ofNullable(Map.of(
                            OutputFormat.MOV, "prores",
                            OutputFormat.MKV, "ffv1,bits=16",
                            OutputFormat.PNG, "bits=16",
                            OutputFormat.EXR, "depth,normal")
                    .get(format));
        }
        String options = this == YOUTUBE_4K
                ? "h264,crf=14,size=3840x2160"
                : this == STEAM ? "h264,crf=16,size=1920x1080" : "h264,crf=18,size=1080x1920,crop";
        return format.holds(Codec.H264) ? Optional.of(options) : Optional.empty();
    }
}
