package spindrift.actors.combat;

import java.util.Optional;
import java.util.function.DoubleFunction;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/** Gives the rules the poses of a scene's actors, at ticks that have been simulated. */
public interface FleetPoses {
    /** Returns a floating body's pose at one tick, moved to where it is on the map at the next. */
    Pose advanced(int id, long tick, PlanarMotion next);

    /** Returns the position, at any time, of an actor that is not a floating body. */
    Optional<DoubleFunction<Vec3>> pathOf(String actor);
}
