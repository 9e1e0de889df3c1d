package spindrift.encoder.video;

import java.util.List;
import java.util.Locale;
import spindrift.core.error.MachineException;
import spindrift.encoder.ffmpeg.Ffmpeg;

/** The hardware that encodes a video. */
public enum Hardware {
    /** Software encoding on the CPU. */
    NONE(""),
    NVENC("an NVIDIA GPU with an encoder for it, and NVIDIA's driver 570 or later"),
    VAAPI("a GPU with an encoder for it, libva and the GPU's VA-API driver, and access to /dev/dri");

    private final String needs;

    Hardware(String needs) {
        this.needs = needs;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    List<Codec> codecs() {
        return switch (this) {
            case NONE -> List.of(Codec.values());
            case NVENC -> List.of(Codec.H264, Codec.HEVC, Codec.AV1);
            case VAAPI -> List.of(Codec.H264, Codec.HEVC, Codec.AV1, Codec.VP9);
        };
    }

    /** Returns a result, or throws if it is an error code. There is never a silent fallback to the CPU. */
    int check(int result, Codec codec) {
        if (result < 0 && this != NONE) {
            throw new MachineException(name() + " cannot encode this " + codec.title() + " video here (FFmpeg says: "
                    + Ffmpeg.describe(result) + "). It needs " + needs + ". Leave out '" + word()
                    + "' to encode on the processor.");
        }
        return Ffmpeg.check(result, "open its " + codec.title() + " encoder");
    }
}
