package spindrift.encoder.image;

import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.ColorConvertOp;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import spindrift.core.frame.Frame;

/** An image file's embedded ICC colour profile. Two are equal if their bytes are. */
record IccProfile(ByteBuffer bytes) {
    /** The many profiles of sRGB itself differ by less than this many 16-bit levels. */
    private static final int ROUNDING = 2 * Picture.STEP;

    /** Test colours inside sRGB's gamut, where the conversion is not clipped. */
    private static final int[] PROBES = IntStream.of(32, 32, 32, 128, 128, 128, 200, 80, 60, 70, 190, 90, 60, 90, 210)
            .map(level -> level * Picture.STEP)
            .toArray();

    /**
     * Returns a function that converts a row of 16-bit RGB samples to sRGB. It is empty for an sRGB, grey or CMYK
     * profile, and for a damaged one, which viewers ignore.
     */
    Optional<UnaryOperator<int[]>> toSrgb() {
        byte[] data = new byte[bytes.capacity()];
        bytes.get(0, data);
        try {
            ICC_Profile source = ICC_Profile.getInstance(data);
            if (source.getColorSpaceType() != ColorSpace.TYPE_RGB) {
                return Optional.empty();
            }
            ColorConvertOp operation =
                    new ColorConvertOp(new ICC_Profile[] {source, ICC_Profile.getInstance(ColorSpace.CS_sRGB)}, null);
            int[] shown = convert(operation, PROBES);
            boolean differs =
                    IntStream.range(0, PROBES.length).anyMatch(i -> Math.abs(shown[i] - PROBES[i]) > ROUNDING);
            return differs ? Optional.of(row -> convert(operation, row)) : Optional.empty();
        } catch (IllegalArgumentException | CMMException damaged) {
            return Optional.empty();
        }
    }

    private static int[] convert(ColorConvertOp operation, int[] row) {
        int width = row.length / Frame.CHANNELS;
        WritableRaster raster = Raster.createInterleavedRaster(DataBuffer.TYPE_USHORT, width, 1, Frame.CHANNELS, null);
        raster.setPixels(0, 0, width, 1, row);
        return operation
                .filter(raster, raster.createCompatibleWritableRaster())
                .getPixels(0, 0, width, 1, new int[row.length]);
    }
}
