package spindrift.script.value;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import spindrift.core.error.BadInputException;
import spindrift.core.math.Measure;
import spindrift.encoder.image.ImageSamples;
import spindrift.encoder.image.PictureReader;
import spindrift.terrain.island.Heightmap;

/** A greyscale image or raw file, read as terrain. Gamma and colour profiles are ignored. */
public final class HeightmapFile {
    /** The largest side in pixels. Terrain tools write a power of two, plus one. */
    private static final int MAX_SIDE = 8193;

    private static final int MIN_SIDE = 2;
    private static final long MAX_FILE_BYTES = 1L << 28;

    /** A map that uses less than this fraction of its range needs explicit levels. */
    private static final double LEAST_RANGE_USED = 0.1;

    /** How far float samples may exceed white, as a factor. */
    private static final double MOST_OVERSHOOT = 1.1;

    private static final MathContext SHOWN_DIGITS = new MathContext(6);

    /** The sample values that mean sea level and an island's {@code height:}. */
    public record Levels(double sea, double top) {
        /** Reads the value of {@code levels:}. */
        public static Levels of(String subject, Object value) {
            String expected = "two samples, the sea's and then a greater one, such as [0, 3775]";
            if (!(value instanceof List<?> list) || list.size() != 2) {
                throw ScriptValues.mismatch(subject, expected, value);
            }
            Levels levels = new Levels(
                    ScriptValues.number(subject, list.get(0), Measure.LENGTH),
                    ScriptValues.number(subject, list.get(1), Measure.LENGTH));
            if (levels.top <= levels.sea) {
                throw ScriptValues.mismatch(subject, expected, value);
            }
            return levels;
        }
    }

    private final Path file;
    private final HeightSamples samples;

    /** The terrain for a {@code height:} of 1 m, so that islands of any height share its samples. */
    private final Map<Levels, Heightmap> shapes = new ConcurrentHashMap<>();

    private HeightmapFile(Path file, HeightSamples samples) {
        this.file = file;
        this.samples = samples;
    }

    public static HeightmapFile read(Path file) {
        if (!Files.isRegularFile(file)) {
            throw error(file, "is not a file. Give its path from the script's folder.");
        }
        ImageSamples.SizeCheck sizeCheck = (width, height) -> {
            if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
                String problem =
                        "is " + width + "x" + height + ", and each side must be from " + MIN_SIDE + " to " + MAX_SIDE;
                throw error(file, problem + " pixels. Scale it: " + Heightmap.MAX_SIDE + " are enough.");
            }
        };
        try {
            if (Files.size(file) > MAX_FILE_BYTES) {
                throw error(
                        file, "is over 256 MiB. Scale it down: " + Heightmap.MAX_SIDE + " pixels a side are enough.");
            }
            if (RawHeightmap.isNamedRaw(file)) {
                return new HeightmapFile(file, new HeightSamples(file, RawHeightmap.read(file, sizeCheck), true));
            }
        } catch (IOException e) {
            throw new BadInputException("Cannot read the heightmap " + file + ". Check its permissions.", e);
        }
        // Existing islands were made from PNG files without their alpha, and must keep their shapes.
        boolean asStored = PictureReader.isPng(file);
        return new HeightmapFile(
                file, ImageSamples.read(file, sizeCheck, image -> new HeightSamples(file, image, asStored)));
    }

    /** Returns the terrain, which is higher than {@code heightM} if it has samples above the top level. */
    public Heightmap terrain(Optional<Levels> levels, double heightM) {
        if (samples.most == Double.NEGATIVE_INFINITY) {
            throw error(file, "has no data: every sample is marked as missing. Export it again.");
        }
        Heightmap shape = shapes.computeIfAbsent(levels.orElseGet(this::blackAndWhite), this::shape);
        return shape.withHeight(shape.heightM() * heightM);
    }

    private Levels blackAndWhite() {
        double least = samples.least;
        double most = samples.most;
        if (least == 0 && most == 0) {
            throw error(file, "is all black, which is the sea. Paint the land lighter.");
        }
        double range = samples.white * (samples.type == ImageSamples.Type.SIGNED ? 2 : 1);
        // A flat map is a plateau, so the range that it uses is its whole height.
        double used = most - (least == most ? 0 : Math.max(0, least));
        if (used >= LEAST_RANGE_USED * range && most <= MOST_OVERSHOOT * samples.white) {
            return new Levels(0, samples.white);
        }
        double sea = most > 0 && (least < 0 || least == most) ? 0 : least;
        String fault = most > samples.white ? "pass white, " : "use under a tenth of the range from black to white, ";
        String problem = "has samples from " + shown(least) + " to " + shown(most) + ", which " + fault;
        String advice = ". Give the samples that stand for sea level and for 'height:', such as levels: ";
        throw error(file, problem + shown(samples.white) + advice + "[" + shown(sea) + ", " + shown(most) + "]");
    }

    private Heightmap shape(Levels levels) {
        double sea = levels.sea / samples.white;
        double span = levels.top / samples.white - sea;
        double[] shares = Arrays.stream(samples.heights)
                .map(share -> share > sea ? (share - sea) / span : 0)
                .toArray();
        double peak = Arrays.stream(shares).max().orElseThrow();
        if (peak == 0) {
            String problem = "has no land: its highest sample is " + shown(samples.most) + ", and the sea is at ";
            throw error(file, problem + shown(levels.sea) + ". Lower the first of its 'levels:'.");
        }
        double scale = samples.most > levels.top ? Math.max(1, peak) : 1;
        float[] scaled = new float[shares.length];
        for (int cell = 0; cell < scaled.length; cell++) {
            scaled[cell] = (float) (shares[cell] / scale);
        }
        return Heightmap.of(samples.columns, samples.rows, scale, scaled);
    }

    private static String shown(double sample) {
        return new BigDecimal(sample, SHOWN_DIGITS).stripTrailingZeros().toPlainString();
    }

    static BadInputException error(Path file, String problem) {
        return new BadInputException("The heightmap " + file + " " + problem);
    }
}
