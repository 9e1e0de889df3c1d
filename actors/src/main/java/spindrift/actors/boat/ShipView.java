package spindrift.actors.boat;

import java.util.function.DoubleFunction;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.state.Damage;
import spindrift.actors.state.ShipHistory;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/**
 * What the parts of one ship are drawn from.
 *
 * @param seed differs between ships, and between worlds
 * @param builtIn false if a user's model replaces the hull's own
 * @param poses the ship's drawn pose at the time being drawn, and at earlier times
 */
public record ShipView(
        BoatLook look,
        long seed,
        DeckPlan deck,
        boolean builtIn,
        DoubleFunction<Pose> poses,
        ShipHistory history,
        ActorEnvironment environment) {
    /** The flooding by which she floats noticeably below her waterline. */
    private static final double SETTLED = 0.1;

    /** Returns the height of the water that reflects her: her waterline's, or the sea's once she is flooding. */
    public double waterM(double sceneS) {
        Vec3 atM = poses.apply(sceneS).positionM();
        Damage damage = history.conditionAt(sceneS).damage();
        double settled = damage.sinkingS().isPresent() ? 1 : Scalars.smoothstep(0, SETTLED, damage.flooding());
        return settled == 0
                ? atM.y()
                : Scalars.mix(
                        atM.y(),
                        environment.waterDisplacementM(atM.flat(), sceneS).y(),
                        settled);
    }
}
