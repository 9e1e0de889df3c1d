package spindrift.script.value;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import spindrift.core.error.BadInputException;
import spindrift.encoder.image.ExifOrientation;
import spindrift.encoder.image.ImageSamples;

/** Reads a heightmap that has no header. It must be square, since only its length gives its size. */
record RawHeightmap(ByteBuffer bytes, RawFormat format, int side) {
    /** The factor by which the swapped byte order must be smoother for it to be chosen. */
    private static final double CLEARLY_SMOOTHER = 2;

    /** The largest mean step between rows, as a fraction of the range. More means that the row length is wrong. */
    private static final double MAX_ROW_STEP = 0.05;

    private static final int MIN_SIDE_TO_JUDGE = 32;
    private static final Pattern NAME = Pattern.compile("(?is).*\\.(raw|r8|r16|r32|hgt)");

    enum RawFormat {
        BYTE(Byte.BYTES, ImageSamples.Type.UNSIGNED, 0xFF),
        UNSIGNED_SHORT(Short.BYTES, ImageSamples.Type.UNSIGNED, 0xFFFF),
        SIGNED_SHORT(Short.BYTES, ImageSamples.Type.SIGNED, Short.MAX_VALUE),
        FLOAT(Float.BYTES, ImageSamples.Type.FLOAT, 1);

        private final int bytes;
        private final ImageSamples.Type type;
        private final double white;

        RawFormat(int bytes, ImageSamples.Type type, double white) {
            this.bytes = bytes;
            this.type = type;
            this.white = white;
        }
    }

    static boolean isNamedRaw(Path file) {
        return NAME.matcher(file.toString()).matches();
    }

    static ImageSamples read(Path file, ImageSamples.SizeCheck sizeCheck) throws IOException {
        long length = Files.size(file);
        RawFormat format = formatOf(file, length);
        int side = squareSide(length, format.bytes)
                .orElseThrow(() -> notSquare(file, "has " + length + " bytes, which make no square"));
        sizeCheck.check(side, side);
        byte[] bytes = Files.readAllBytes(file);
        RawHeightmap map = new RawHeightmap(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN), format, side);
        RawHeightmap swapped = new RawHeightmap(ByteBuffer.wrap(bytes), format, side);
        if (format == RawFormat.SIGNED_SHORT
                || (format == RawFormat.UNSIGNED_SHORT && CLEARLY_SMOOTHER * swapped.meanStep(1) < map.meanStep(1))) {
            map = swapped;
        }
        if (side >= MIN_SIDE_TO_JUDGE
                && format == RawFormat.UNSIGNED_SHORT
                && map.meanStep(side) > Math.max(MAX_ROW_STEP, 2 * CLEARLY_SMOOTHER * map.meanStep(1))) {
            throw notSquare(file, "has rows that do not line up as a square of " + side);
        }
        OptionalDouble noData = OptionalDouble.empty();
        return new ImageSamples(
                side, side, format.type, format.white, false, ExifOrientation.UPRIGHT, noData, map::readRow);
    }

    private static RawFormat formatOf(Path file, long length) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return switch (name.substring(name.lastIndexOf('.'))) {
            case ".r8" -> RawFormat.BYTE;
            case ".r32" -> RawFormat.FLOAT;
            case ".hgt" -> RawFormat.SIGNED_SHORT;
            case ".raw" -> {
                if (squareSide(length, Float.BYTES).isPresent()) {
                    throw HeightmapFile.error(
                            file,
                            "could hold 8-bit samples or 32-bit floats. End its name with .r8 or .r32."
                                    + " If it is an oblong of 16 bits, save it as PNG or TIFF.");
                }
                yield squareSide(length, Byte.BYTES).isPresent() ? RawFormat.BYTE : RawFormat.UNSIGNED_SHORT;
            }
            default -> RawFormat.UNSIGNED_SHORT;
        };
    }

    private static Optional<Integer> squareSide(long length, int sampleBytes) {
        long side = Math.round(Math.sqrt((double) length / sampleBytes));
        return length > 0 && side * side * sampleBytes == length ? Optional.of((int) side) : Optional.empty();
    }

    private static BadInputException notSquare(Path file, String problem) {
        return HeightmapFile.error(
                file,
                problem + ". A raw map has no header to give its width, so save an oblong one as PNG or TIFF."
                        + " If it is square, it is cut short: copy it again.");
    }

    /** Returns the mean difference between samples {@code apart} indices apart, as a fraction of the map's range. */
    private double meanStep(int apart) {
        double sum = 0;
        double least = sample(0);
        double most = least;
        for (int index = 1; index < side * side; index++) {
            double sample = sample(index);
            sum += index < apart ? 0 : Math.abs(sample - sample(index - apart));
            least = Math.min(least, sample);
            most = Math.max(most, sample);
        }
        return sum / side / side / Math.max(1, most - least);
    }

    private void readRow(int y, int channel, double[] row) {
        Arrays.setAll(row, x -> channel == ImageSamples.ALPHA ? format.white : sample(y * side + x));
    }

    private double sample(int index) {
        int at = index * format.bytes;
        return switch (format) {
            case BYTE -> Byte.toUnsignedInt(bytes.get(at));
            case UNSIGNED_SHORT -> bytes.getChar(at);
            case SIGNED_SHORT -> bytes.getShort(at);
            case FLOAT -> bytes.getFloat(at);
        };
    }
}
