package spindrift.world.state;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import spindrift.engine.camera.Lift;
import spindrift.engine.camera.Shake;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.engine.time.TickCache;

/** Measures how far a moving camera is below the height that a {@link Clamp} requires. */
final class Headroom {
    private static final double GROUND_STEP_M = 0.1;
    private static final int MOST_GROUND_STEPS = 512;

    /** A ridge between two samples is assumed to rise as much again as the last step did, up to this height. */
    private static final double HIDDEN_RIDGE_M = 1;

    private static final double WATER_STEP_M = 0.5;

    /** A camera or a sea that exceeds these limits in one tick is kept above the highest possible crest. */
    private static final int MOST_WATER_STEPS = 8;

    private static final double MOST_ACTION_S = 0.1;

    /** Directions on the lower half of a unit sphere, so that the camera also clears a cliff beside it. */
    private static final List<Vec3> FEELERS = IntStream.range(0, 16)
            .mapToObj(feeler -> Vec3.ofBearing(22.5 * feeler, feeler % 2 == 0 ? 0 : -45))
            .toList();

    private final Clamp clamp;
    private final Clamp.Flight flight;
    private final SceneSetting setting;
    private final Crests crests;
    private final DoubleFunction<Vec3> eyes;
    private final Optional<DoubleFunction<Shake.Jolt>> jolts;
    private final TickCache<Vec3> sways = new TickCache<>(4, this::swayAt);

    Headroom(Clamp clamp, Clamp.Flight flight) {
        this.clamp = clamp;
        this.flight = flight;
        setting = new SceneSetting(flight.scene(), flight.seed());
        crests = new Crests(flight, setting);
        eyes = flight.eye().positions();
        jolts = flight.shake().map(Shake::jolts);
    }

    /** Returns the camera's world position, including shake, at a time in ticks. */
    Vec3 eyeAt(double ticks) {
        long tick = (long) Math.floor(ticks);
        double share = Scalars.fract(ticks);
        return eyes.apply(ticks / Lift.TICKS_PER_SECOND)
                .plus(sways.at(tick).times(1 - share))
                .plus(sways.at(tick + 1).times(share))
                .plus(setting.locationM().atHeight(0));
    }

    private Vec3 swayAt(long tick) {
        return jolts.map(jolt ->
                        jolt.apply((double) tick / Lift.TICKS_PER_SECOND).swayM())
                .orElse(Vec3.ZERO);
    }

    /** Returns the greatest lift required between one tick and the next, or 0. */
    double needAfter(long tick) {
        double travelM = eyeAt(tick + 1.0).minus(eyeAt((double) tick)).length();
        double needM = Math.max(groundNeedM(tick, travelM), 0);
        return clamp.waves() ? Math.max(needM, waterNeedM(tick, travelM)) : needM;
    }

    private double groundNeedM(long tick, double travelM) {
        int steps = (int) Scalars.clamp(Math.ceil(travelM / GROUND_STEP_M), 2, MOST_GROUND_STEPS);
        double needM = Double.NEGATIVE_INFINITY;
        double beforeM = groundNeedM(eyeAt(tick - 1.0 / steps));
        for (int step = 0; step <= steps; step++) {
            double hereM = groundNeedM(eyeAt(tick + (double) step / steps));
            needM = Math.max(needM, hereM + Scalars.clamp(hereM - beforeM, 0, HIDDEN_RIDGE_M));
            beforeM = hereM;
        }
        return needM;
    }

    private double groundNeedM(Vec3 eyeM) {
        double needM = setting.keelGroundM(eyeM.flat()) + clamp.clearanceM() - eyeM.y();
        for (Vec3 feeler : FEELERS) {
            Vec3 tipM = eyeM.plus(feeler.times(clamp.clearanceM()));
            needM = Math.max(needM, setting.keelGroundM(tipM.flat()) - tipM.y());
        }
        return needM;
    }

    private double waterNeedM(long tick, double travelM) {
        double fromS = (double) tick / Lift.TICKS_PER_SECOND;
        double toS = (tick + 1.0) / Lift.TICKS_PER_SECOND;
        double lowestM = IntStream.rangeClosed(0, 2)
                .mapToDouble(half -> eyeAt(tick + half / 2.0).y())
                .min()
                .orElseThrow();
        double mostM = crests.highestM(tick) + clamp.clearanceM() - lowestM;
        double steps = Math.max(Math.ceil(travelM / WATER_STEP_M), 1);
        if (mostM <= 0 || steps > MOST_WATER_STEPS || flight.action().speed().integral(fromS, toS) > MOST_ACTION_S) {
            return mostM;
        }
        double waterM = Double.NEGATIVE_INFINITY;
        for (int step = 0; step <= steps; step++) {
            double share = step / steps;
            Vec2 atM = eyeAt(tick + share).flat();
            waterM = Math.max(waterM, crests.ceilingM(atM, tick + Math.round(share)));
        }
        return waterM + clamp.clearanceM() - lowestM;
    }
}
