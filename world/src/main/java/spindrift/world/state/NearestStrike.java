package spindrift.world.state;

import java.util.Comparator;
import spindrift.engine.camera.CameraPose;
import spindrift.engine.error.BadInputException;
import spindrift.engine.math.Vec3;
import spindrift.engine.time.Time;
import spindrift.sky.lightning.Strike;

/** Finds the strike to hold in a still. */
final class NearestStrike {
    /** By then a natural storm has drifted out from over its bolt. */
    private static final int SEARCH_S = 120;

    private NearestStrike() {}

    /** The nearest in time of those in the picture, or of all if none is. Throws {@link BadInputException} if none. */
    static Strike to(Timeline timeline, long filmFrame) {
        Surroundings here = timeline.surroundingsAt(filmFrame);
        Time search = Time.ofSeconds(SEARCH_S);
        return timeline
                .strikes(filmFrame, here.action().minus(search), here.action().plus(search))
                .stream()
                .min(Comparator.comparing((Strike strike) -> !inView(here, strike))
                        .thenComparingLong(strike ->
                                Math.abs(strike.at().minus(here.action()).flicks())))
                .orElseThrow(() -> new BadInputException("There is no lightning within " + SEARCH_S
                        + " s of that frame to latch. Stage a strike or a storm, or choose another time."));
    }

    private static boolean inView(Surroundings here, Strike strike) {
        Vec3 towards = strike.footM().atHeight(0).minus(here.eyeM());
        CameraPose camera = here.camera();
        return Math.abs(towards.dot(camera.right())) < towards.dot(camera.forward()) * camera.tanHalfWidth();
    }
}
