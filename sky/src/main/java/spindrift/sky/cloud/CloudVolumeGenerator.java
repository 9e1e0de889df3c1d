package spindrift.sky.cloud;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import spindrift.core.math.Box;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.Volume;
import spindrift.core.noise.Hash;
import spindrift.core.noise.Noise;
import spindrift.core.noise.RandomStream;

/**
 * Generates a cloud shape's field: the logarithm of a sum of metaballs, with smaller ones added on its surface in
 * rounds, and a flat base.
 */
final class CloudVolumeGenerator {
    private static final double CORE_SHARPNESS = 7;
    /** With less sharpness the billows merge. */
    private static final double BILLOW_SHARPNESS = 9;

    /** The number of billows on an area of one billow's radius squared. */
    private static final double BILLOW_DENSITY = 0.24;
    /** The field is clamped to plus or minus this. */
    private static final float LIMIT = 3;

    private static final float STEPS_PER_UNIT = 42;

    private final CloudKind kind;
    private final int noiseSeed;
    private final RandomStream random;
    private final Volume volume;
    private final float[] values;

    private CloudVolumeGenerator(CloudShapeId id, List<Metaball> outline) {
        kind = id.kind();
        noiseSeed = (int) id.seed();
        random = new RandomStream(Hash.of(id.seed(), "billows"));
        volume = Volume.covering(bounds(outline), kind.cellM());
        values = volume.values();
    }

    /** Generates a shape's field, with one byte for each sample, for {@link #field}. */
    static byte[] generate(CloudShapeId id) {
        List<Metaball> outline = CloudOutline.of(id);
        CloudVolumeGenerator generator = new CloudVolumeGenerator(id, outline);
        outline.forEach(blob -> blob.addTo(generator.volume, CORE_SHARPNESS));
        for (double sizeM = generator.firstBillowM(); sizeM > 0.8 * id.kind().cellM(); sizeM /= 2) {
            generator.billows(sizeM).forEach(blob -> blob.addTo(generator.volume, BILLOW_SHARPNESS));
        }
        generator.cutBase();
        generator.fillCavities();
        byte[] samples = new byte[generator.values.length];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (byte) (Math.ceil(generator.values[i] * STEPS_PER_UNIT) - 1);
        }
        return samples;
    }

    /** Decodes the samples into a field that is positive inside the cloud. */
    static Volume field(CloudShapeId id, byte[] samples) {
        Volume field = new CloudVolumeGenerator(id, CloudOutline.of(id)).volume;
        for (int i = 0; i < samples.length; i++) {
            field.values()[i] = (samples[i] + 0.5f) / STEPS_PER_UNIT;
        }
        return field;
    }

    private double firstBillowM() {
        return switch (kind) {
            case SHELF -> 0.014 * kind.radiusM();
            case BANK -> 0.05 * kind.radiusM();
            case THUNDERHEAD -> 0.1 * kind.radiusM();
            case TOWER, HEAP, PUFF, SCRAP -> 0.095 * kind.radiusM();
        };
    }

    private Box bounds(List<Metaball> outline) {
        double marginM = (kind == CloudKind.SHELF ? 4.5 : 2.2) * firstBillowM() + 2 * kind.cellM();
        DoubleSummaryStatistics x = extent(outline, Vec3::x, Metaball::widthM);
        DoubleSummaryStatistics y = extent(outline, Vec3::y, Metaball::heightM);
        DoubleSummaryStatistics z = extent(outline, Vec3::z, Metaball::widthM);
        double floorM = kind == CloudKind.SCRAP ? y.getMin() - marginM : -45 * kind.featureScale() - 3 * kind.cellM();
        return new Box(
                new Vec3(x.getMin() - marginM, floorM, z.getMin() - marginM),
                new Vec3(x.getMax() + marginM, y.getMax() + marginM, z.getMax() + marginM));
    }

    private static DoubleSummaryStatistics extent(
            List<Metaball> blobs, ToDoubleFunction<Vec3> axis, ToDoubleFunction<Metaball> radius) {
        return blobs.stream()
                .flatMapToDouble(blob -> DoubleStream.of(-1.1, 1.1)
                        .map(side -> axis.applyAsDouble(blob.centreM()) + side * radius.applyAsDouble(blob)))
                .summaryStatistics();
    }

    /** Returns metaballs of about one size on the current surface: in patches, fewer underneath, and partly sunk. */
    private List<Metaball> billows(double sizeM) {
        List<Metaball> billows = new ArrayList<>();
        // A shelf forms in smooth air, so its billows are flattened.
        double flatness = kind == CloudKind.SHELF ? 3 : 1;
        double chance = BILLOW_DENSITY / (flatness * flatness) * kind.cellM() * kind.cellM() / (sizeM * sizeM);
        for (int index = volume.stride(2); index < values.length - volume.stride(2); index++) {
            if (values[index] < 1 || !touchesAir(index)) {
                continue;
            }
            Vec3 place = volume.positionOf(index);
            Vec3 outward = new Vec3(gradientDown(index, 0), gradientDown(index, 1) + 1e-6, gradientDown(index, 2))
                    .normalized();
            double patch = Scalars.smoothstep(-0.45, 0.35, noise(1, place, 6 * sizeM));
            double fraction = (0.2 + 1.4 * patch) * Scalars.mix(0.35, 1, Scalars.smoothstep(-0.7, 0.2, outward.y()));
            if (random.unit() < chance * fraction) {
                double radiusM = sizeM * StrictMath.exp(random.between(-0.45, 0.35));
                double sunkM = radiusM * random.between(0.12, 0.6) - 0.3 * kind.cellM();
                Vec3 jitter =
                        new Vec3(random.gaussian(), random.gaussian(), random.gaussian()).times(0.2 * kind.cellM());
                billows.add(new Metaball(
                        place.minus(outward.times(sunkM)).plus(jitter),
                        flatness * radiusM * random.between(0.9, 1.2),
                        radiusM * random.between(0.8, 1.05)));
            }
        }
        return billows;
    }

    private boolean touchesAir(int index) {
        for (int axis = 0; axis < 3; axis++) {
            if (Math.min(values[index - volume.stride(axis)], values[index + volume.stride(axis)]) < 1) {
                return true;
            }
        }
        return false;
    }

    private double gradientDown(int index, int axis) {
        return values[index - volume.stride(axis)] - values[index + volume.stride(axis)];
    }

    /** Takes the logarithm, and rounds the cloud off against its rippled condensation level. */
    private void cutBase() {
        double rounding = 1.5;
        double softnessM = 14 * kind.featureScale() + kind.cellM() / 2;
        // The base is the same all the way up each column.
        Map<Vec2, Double> basesM = new HashMap<>();
        for (int index = 0; index < values.length; index++) {
            if (values[index] < 0.05 || volume.onBorder(index)) {
                values[index] = -LIMIT;
                continue;
            }
            double level = values[index] > 20 ? LIMIT : StrictMath.log(values[index]);
            Vec3 place = volume.positionOf(index);
            if (kind != CloudKind.SCRAP && place.y() < 8 * softnessM) {
                double baseM = basesM.computeIfAbsent(place.flat(), column -> baseM(column.atHeight(0.5)));
                double aboveBase = (place.y() - baseM) / softnessM;
                double overlap = Math.max(rounding - Math.abs(level - aboveBase), 0);
                level = Math.min(level, aboveBase) - overlap * overlap / (4 * rounding);
            }
            values[index] = (float) Math.max(level, -LIMIT);
        }
    }

    private double baseM(Vec3 place) {
        double featureScale = kind.featureScale();
        return featureScale
                * (20 * noise(2, place, 260 * featureScale)
                        + 12 * noise(3, place, 96 * featureScale)
                        + 5 * noise(4, place, 37 * featureScale));
    }

    /** Fills enclosed cavities, whose walls would cost invisible triangles. */
    private void fillCavities() {
        boolean[] open = new boolean[values.length];
        int[] queue = new int[values.length];
        int queued = 1;
        open[0] = true;
        int[] steps = {1, -1, volume.stride(1), -volume.stride(1), volume.stride(2), -volume.stride(2)};
        for (int taken = 0; taken < queued; taken++) {
            for (int step : steps) {
                int next = queue[taken] + step;
                if (next >= 0 && next < values.length && !open[next] && values[next] <= 0) {
                    open[next] = true;
                    queue[queued++] = next;
                }
            }
        }
        for (int index = 0; index < values.length; index++) {
            values[index] = !open[index] && values[index] <= 0 ? 1 : values[index];
        }
    }

    private double noise(int purpose, Vec3 placeM, double scaleM) {
        return Noise.gradient(noiseSeed + purpose, placeM.x() / scaleM, placeM.y() / scaleM, placeM.z() / scaleM);
    }
}
