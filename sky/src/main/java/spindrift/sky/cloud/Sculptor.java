package spindrift.sky.cloud;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import spindrift.engine.math.Box;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec3;
import spindrift.engine.mesh.Volume;
import spindrift.engine.noise.Hash;
import spindrift.engine.noise.Noise;
import spindrift.engine.noise.RandomStream;

/**
 * Generates a cloud shape's field: the logarithm of a sum of metaballs, with smaller ones added on its surface in
 * rounds, and a flat base.
 */
final class Sculptor {
    private static final double CORE_SHARPNESS = 7;
    /** With less sharpness the billows merge. */
    private static final double BILLOW_SHARPNESS = 9;

    /** The number of billows on an area of one billow's radius squared. */
    private static final double CROWDING = 0.24;
    /** The field is clamped to plus or minus this. */
    private static final float LIMIT = 3;

    private static final float STEPS_PER_UNIT = 42;

    private final CloudKind kind;
    private final int noiseSeed;
    private final RandomStream random;
    private final Volume volume;
    private final float[] values;

    private Sculptor(ShapeId id, List<Lump> armature) {
        kind = id.kind();
        noiseSeed = (int) id.seed();
        random = new RandomStream(Hash.of(id.seed(), "billows"));
        volume = Volume.covering(room(armature), kind.cellM());
        values = volume.values();
    }

    /** Generates a shape's field, with one byte for each sample, for {@link #field}. */
    static byte[] sculpt(ShapeId id) {
        List<Lump> armature = Armature.of(id);
        Sculptor sculptor = new Sculptor(id, armature);
        armature.forEach(lump -> lump.addTo(sculptor.volume, CORE_SHARPNESS));
        for (double sizeM = sculptor.firstBillowM(); sizeM > 0.8 * id.kind().cellM(); sizeM /= 2) {
            sculptor.billows(sizeM).forEach(lump -> lump.addTo(sculptor.volume, BILLOW_SHARPNESS));
        }
        sculptor.cut();
        sculptor.keepOneSkin();
        byte[] samples = new byte[sculptor.values.length];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (byte) (Math.ceil(sculptor.values[i] * STEPS_PER_UNIT) - 1);
        }
        return samples;
    }

    /** Decodes the samples into a field that is positive inside the cloud. */
    static Volume field(ShapeId id, byte[] samples) {
        Volume field = new Sculptor(id, Armature.of(id)).volume;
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

    private Box room(List<Lump> armature) {
        double marginM = (kind == CloudKind.SHELF ? 4.5 : 2.2) * firstBillowM() + 2 * kind.cellM();
        DoubleSummaryStatistics x = extent(armature, Vec3::x, Lump::widthM);
        DoubleSummaryStatistics y = extent(armature, Vec3::y, Lump::heightM);
        DoubleSummaryStatistics z = extent(armature, Vec3::z, Lump::widthM);
        double floorM = kind == CloudKind.SCRAP ? y.getMin() - marginM : -45 * kind.grain() - 3 * kind.cellM();
        return new Box(
                new Vec3(x.getMin() - marginM, floorM, z.getMin() - marginM),
                new Vec3(x.getMax() + marginM, y.getMax() + marginM, z.getMax() + marginM));
    }

    private static DoubleSummaryStatistics extent(
            List<Lump> lumps, ToDoubleFunction<Vec3> axis, ToDoubleFunction<Lump> radius) {
        return lumps.stream()
                .flatMapToDouble(lump -> DoubleStream.of(-1.1, 1.1)
                        .map(side -> axis.applyAsDouble(lump.centreM()) + side * radius.applyAsDouble(lump)))
                .summaryStatistics();
    }

    /** Returns metaballs of about one size on the current surface: in patches, fewer underneath, and partly sunk. */
    private List<Lump> billows(double sizeM) {
        List<Lump> billows = new ArrayList<>();
        // A shelf forms in smooth air, so its billows are flattened.
        double flatness = kind == CloudKind.SHELF ? 3 : 1;
        double chance = CROWDING / (flatness * flatness) * kind.cellM() * kind.cellM() / (sizeM * sizeM);
        for (int index = volume.stride(2); index < values.length - volume.stride(2); index++) {
            if (values[index] < 1 || !touchesAir(index)) {
                continue;
            }
            Vec3 place = volume.positionOf(index);
            Vec3 outward = new Vec3(fall(index, 0), fall(index, 1) + 1e-6, fall(index, 2)).normalized();
            double patch = Scalars.smoothstep(-0.45, 0.35, noise(1, place, 6 * sizeM));
            double share = (0.2 + 1.4 * patch) * Scalars.mix(0.35, 1, Scalars.smoothstep(-0.7, 0.2, outward.y()));
            if (random.unit() < chance * share) {
                double radiusM = sizeM * StrictMath.exp(random.between(-0.45, 0.35));
                double sunkM = radiusM * random.between(0.12, 0.6) - 0.3 * kind.cellM();
                Vec3 jitter = new Vec3(random.bell(), random.bell(), random.bell()).times(0.2 * kind.cellM());
                billows.add(new Lump(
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

    private double fall(int index, int axis) {
        return values[index - volume.stride(axis)] - values[index + volume.stride(axis)];
    }

    /** Takes the logarithm, and rounds the cloud off against its rippled condensation level. */
    private void cut() {
        double rounding = 1.5;
        double softnessM = 14 * kind.grain() + kind.cellM() / 2;
        for (int index = 0; index < values.length; index++) {
            if (values[index] < 0.05 || volume.onBorder(index)) {
                values[index] = -LIMIT;
                continue;
            }
            double level = values[index] > 20 ? LIMIT : StrictMath.log(values[index]);
            Vec3 place = volume.positionOf(index);
            if (kind != CloudKind.SCRAP && place.y() < 8 * softnessM) {
                double aboveBase = (place.y() - baseM(place.flat().atHeight(0.5))) / softnessM;
                double overlap = Math.max(rounding - Math.abs(level - aboveBase), 0);
                level = Math.min(level, aboveBase) - overlap * overlap / (4 * rounding);
            }
            values[index] = (float) Math.max(level, -LIMIT);
        }
    }

    private double baseM(Vec3 place) {
        double grain = kind.grain();
        return grain
                * (20 * noise(2, place, 260 * grain)
                        + 12 * noise(3, place, 96 * grain)
                        + 5 * noise(4, place, 37 * grain));
    }

    /** Fills enclosed cavities, whose walls would cost invisible triangles. */
    private void keepOneSkin() {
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
