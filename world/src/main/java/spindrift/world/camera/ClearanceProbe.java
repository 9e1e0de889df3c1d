package spindrift.world.camera;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import spindrift.core.cache.Caches;
import spindrift.core.camera.ClearanceLift;
import spindrift.core.camera.Shake;
import spindrift.core.ground.TerrainQuery.Detail;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.world.state.SceneEnvironment;

/** Measures how far a moving camera is below the height that a {@link CameraClamp} requires. */
final class ClearanceProbe {
    private static final double GROUND_STEP_M = 0.1;
    private static final int MAX_GROUND_STEPS = 512;

    /** A ridge between two samples is assumed to rise as much again as the last step did, up to this height. */
    private static final double HIDDEN_RIDGE_M = 1;

    private static final double WATER_STEP_M = 0.5;

    /** A camera or a sea that exceeds these limits in one tick is kept above the highest possible crest. */
    private static final int MAX_WATER_STEPS = 8;

    private static final double MAX_ACTION_S = 0.1;

    /** Directions on the lower half of a unit sphere, so that the camera also clears a cliff beside it. */
    private static final List<Vec3> PROBE_DIRECTIONS = IntStream.range(0, 16)
            .mapToObj(direction -> Vec3.ofBearing(22.5 * direction, direction % 2 == 0 ? 0 : -45))
            .toList();

    private final CameraClamp clamp;
    private final CameraClamp.CameraMove move;
    private final SceneEnvironment environment;
    private final WaveHeightBound waveBound;
    private final DoubleFunction<Vec3> eyes;
    private final Optional<DoubleFunction<Shake.ShakeOffset>> shakeOffsets;
    private final Function<Long, Vec3> sways = Caches.memoize(4, this::swayAt);

    ClearanceProbe(CameraClamp clamp, CameraClamp.CameraMove move) {
        this.clamp = clamp;
        this.move = move;
        environment = new SceneEnvironment(move.scene(), move.seed());
        waveBound = new WaveHeightBound(move, environment);
        eyes = move.eye().positions();
        shakeOffsets = move.shake().map(Shake::offsets);
    }

    /** Returns the camera's world position, including shake, at a time in ticks. */
    Vec3 eyeAt(double ticks) {
        long tick = (long) Math.floor(ticks);
        double fraction = Scalars.fract(ticks);
        return eyes.apply(ticks / ClearanceLift.TICKS_PER_SECOND)
                .plus(sways.apply(tick).times(1 - fraction))
                .plus(sways.apply(tick + 1).times(fraction))
                .plus(environment.locationM().atHeight(0));
    }

    private Vec3 swayAt(long tick) {
        double timeS = (double) tick / ClearanceLift.TICKS_PER_SECOND;
        return shakeOffsets.map(offsets -> offsets.apply(timeS).swayM()).orElse(Vec3.ZERO);
    }

    /** Returns the greatest lift required between one tick and the next, or 0. */
    double requiredLiftM(long tick) {
        double travelM = eyeAt(tick + 1.0).minus(eyeAt((double) tick)).length();
        double liftM = Math.max(groundLiftM(tick, travelM), 0);
        return clamp.waves() ? Math.max(liftM, waterLiftM(tick, travelM)) : liftM;
    }

    private double groundLiftM(long tick, double travelM) {
        int steps = (int) Scalars.clamp(Math.ceil(travelM / GROUND_STEP_M), 2, MAX_GROUND_STEPS);
        double liftM = Double.NEGATIVE_INFINITY;
        double beforeM = groundLiftM(eyeAt(tick - 1.0 / steps));
        for (int step = 0; step <= steps; step++) {
            double hereM = groundLiftM(eyeAt(tick + (double) step / steps));
            liftM = Math.max(liftM, hereM + Scalars.clamp(hereM - beforeM, 0, HIDDEN_RIDGE_M));
            beforeM = hereM;
        }
        return liftM;
    }

    private double groundLiftM(Vec3 eyeM) {
        double liftM = environment.terrain().heightM(eyeM.flat(), Detail.ADAPTIVE) + clamp.clearanceM() - eyeM.y();
        for (Vec3 direction : PROBE_DIRECTIONS) {
            Vec3 tipM = eyeM.plus(direction.times(clamp.clearanceM()));
            liftM = Math.max(liftM, environment.terrain().heightM(tipM.flat(), Detail.ADAPTIVE) - tipM.y());
        }
        return liftM;
    }

    private double waterLiftM(long tick, double travelM) {
        double fromS = (double) tick / ClearanceLift.TICKS_PER_SECOND;
        double toS = (tick + 1.0) / ClearanceLift.TICKS_PER_SECOND;
        double lowestM = Math.min(
                eyeAt((double) tick).y(),
                Math.min(eyeAt(tick + 0.5).y(), eyeAt(tick + 1.0).y()));
        double maxLiftM = waveBound.highestM(tick) + clamp.clearanceM() - lowestM;
        double steps = Math.max(Math.ceil(travelM / WATER_STEP_M), 1);
        if (maxLiftM <= 0 || steps > MAX_WATER_STEPS || move.action().speed().integral(fromS, toS) > MAX_ACTION_S) {
            return maxLiftM;
        }
        double waterM = Double.NEGATIVE_INFINITY;
        for (int step = 0; step <= steps; step++) {
            double fraction = step / steps;
            Vec2 atM = eyeAt(tick + fraction).flat();
            waterM = Math.max(waterM, waveBound.ceilingM(atM, tick + Math.round(fraction)));
        }
        return waterM + clamp.clearanceM() - lowestM;
    }
}
