package spindrift.world.state;

import java.util.Comparator;
import java.util.List;
import spindrift.core.camera.CameraPose;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.math.Vec3;
import spindrift.core.time.Time;
import spindrift.sky.lightning.Strike;

/** Finds the strike to hold in a still. */
final class NearestStrike {
    /** The time searched each way for storms' strikes. After it, a natural storm has drifted away from its bolt. */
    static final Time SEARCH = Time.ofSeconds(120);

    private NearestStrike() {}

    /**
     * Returns the strike nearest in time, preferring those in view. Throws {@link BadInputException} if there is none.
     */
    static Strike among(List<Strike> strikes, Surroundings here) {
        return strikes.stream()
                .min(Comparator.comparing((Strike strike) -> !inView(here, strike))
                        .thenComparingLong(strike ->
                                Math.abs(strike.at().minus(here.action()).flicks())))
                .orElseThrow(() -> new BadInputException("There is no lightning to latch: the scene stages none, and no"
                        + " storm strikes within " + Limit.format(SEARCH.seconds())
                        + " s of that frame. Stage a strike or a"
                        + " storm, or choose another time."));
    }

    private static boolean inView(Surroundings here, Strike strike) {
        Vec3 towards = strike.groundPointM().atHeight(0).minus(here.eyeM());
        CameraPose camera = here.camera();
        return Math.abs(towards.dot(camera.right())) < towards.dot(camera.forward()) * camera.tanHalfWidth();
    }
}
