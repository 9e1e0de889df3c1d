package spindrift.world.camera;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import spindrift.core.cache.Caches;
import spindrift.core.camera.ClearanceLift;
import spindrift.core.camera.Motion;
import spindrift.core.camera.Shake;
import spindrift.core.curve.Curve;
import spindrift.core.task.Cancellation;
import spindrift.film.ClockMap;
import spindrift.world.scene.WorldScene;

/** Computes the lift that keeps a camera above the land, the seabed and, if {@code waves} is set, the sea. */
public record CameraClamp(double clearanceM, double smoothingS, boolean waves) {
    /** A camera's motion before it is clamped, and the scene that it moves through. */
    public record CameraMove(
            WorldScene scene, long seed, ClockMap action, ClockMap sky, Motion eye, Optional<Shake> shake) {}

    private record LiftKey(CameraClamp clamp, CameraMove move, long firstTick, long lastTick) {}

    /** A cache of results, since a script is evaluated twice, and again at every edit in a preview. */
    private static final Function<LiftKey, Curve> LIFTS = Caches.memoize(64, CameraClamp::computeLift);

    /** Returns how far before and after a time the camera's motion affects the lift at that time. */
    public double lookAheadS() {
        return (new ClearanceLift(smoothingS).influenceTicks() + 2.0) / ClearanceLift.TICKS_PER_SECOND;
    }

    /** Returns the lift between two shot times. A longer span gives the same values within this one. */
    public Curve liftM(CameraMove move, double fromS, double toS) {
        long firstTick = (long) Math.floor((fromS - lookAheadS()) * ClearanceLift.TICKS_PER_SECOND);
        long lastTick = (long) Math.ceil((toS + lookAheadS()) * ClearanceLift.TICKS_PER_SECOND);
        return LIFTS.apply(new LiftKey(this, move, firstTick, lastTick));
    }

    private static Curve computeLift(LiftKey key) {
        ClearanceProbe probe = new ClearanceProbe(key.clamp, key.move);
        List<ClearanceLift.Tick> ticks = new ArrayList<>();
        double beforeM = probe.requiredLiftM(key.firstTick - 1);
        for (long tick = key.firstTick; tick <= key.lastTick; tick++) {
            Cancellation.check();
            double afterM = probe.requiredLiftM(tick);
            ticks.add(new ClearanceLift.Tick(probe.eyeAt((double) tick).y(), Math.max(beforeM, afterM)));
            beforeM = afterM;
        }
        return new ClearanceLift(key.clamp.smoothingS).of(key.firstTick, ticks);
    }
}
