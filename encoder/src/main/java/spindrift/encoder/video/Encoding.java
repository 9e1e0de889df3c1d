package spindrift.encoder.video;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import spindrift.engine.error.BadInputException;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.frame.Pass;

/**
 * How frames become a video's pictures, whatever file holds them.
 *
 * @param crf the constant rate factor, where lower is better; 0 for a codec whose quality is fixed
 * @param fit empty for the frames' own size
 */
public record Encoding(Codec codec, int bits, int crf, Hardware hardware, Optional<Fit> fit) {
    public Encoding {
        if (!codec.bits().contains(bits)) {
            throw new BadInputException(codec.title() + " is not written with " + bits + " bits. Use "
                    + codec.bits().stream().map(depth -> "bits=" + depth).collect(Collectors.joining(" or ")) + ".");
        }
        if (codec.worstCrf() == 0 && crf != 0) {
            throw new BadInputException(codec.title() + " has one quality. Leave out crf.");
        }
        if (codec.worstCrf() > 0 && (crf < 1 || crf > codec.worstCrf())) {
            throw new BadInputException("The crf of " + codec.title() + " is from 1, the best, to " + codec.worstCrf()
                    + ", not " + crf + ".");
        }
        if (!hardware.codecs().contains(codec)) {
            throw new BadInputException(hardware + " has no encoder for " + codec.title() + ". Leave out '"
                    + hardware.word() + "', or use one of "
                    + hardware.codecs().stream().map(Codec::word).collect(Collectors.joining(", ")) + ".");
        }
        if (hardware != Hardware.NONE && codec == Codec.H264 && bits > Byte.SIZE) {
            throw new BadInputException(hardware + " writes H.264 with 8 bits. Use hevc or av1 for 10.");
        }
    }

    /** At its usual depth and quality. */
    public static Encoding of(Codec codec) {
        return new Encoding(codec, codec.bits().get(0), codec.usualCrf(), Hardware.NONE, Optional.empty());
    }

    public boolean deep() {
        return bits > Byte.SIZE;
    }

    /** What it reads beside or in place of the 8-bit picture. */
    public List<Pass> passes() {
        return deep() ? List.of(Pass.DEEP) : List.of();
    }

    /** The passes in which a device can hand it such frames already converted. It does without them, to the same bits. */
    public List<Pass> planes(FrameSize frame) {
        return deep() || codec == Codec.FFV1 || !size(frame).equals(frame)
                ? List.of()
                : List.of(Pass.LUMA, Pass.CHROMA);
    }

    /** Of a video of such frames. */
    public FrameSize size(FrameSize frame) {
        return fit.map(Fit::size).orElse(frame);
    }

    /** Roughly. */
    public double bytesPerFrame(FrameSize frame) {
        // The low byte of a lossless picture is nearly all noise.
        double share = codec == Codec.FFV1 && !deep() ? 0.35 : 1;
        return share * codec.bytesPerPixel() * size(frame).pixels();
    }

    /** Equal encodings have equal text, and no others do. */
    @Override
    public String toString() {
        return codec.word() + ",bits=" + bits + (crf > 0 ? ",crf=" + crf : "")
                + (hardware == Hardware.NONE ? "" : "," + hardware.word())
                + fit.map(given -> "," + given).orElse("");
    }
}
