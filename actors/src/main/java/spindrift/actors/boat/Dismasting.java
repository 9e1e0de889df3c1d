package spindrift.actors.boat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import spindrift.actors.state.Damage;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/**
 * Reads a ship's broken masts for her model. It is apart from the model's builders, since the pixel hash covers all
 * that they refer to, and must leave the simulation out.
 */
final class Dismasting {
    private Dismasting() {}

    /** Returns the masts that have broken by a time, in the order in which they broke. */
    static List<MastBreak> breaks(ShipView ship, double sceneS) {
        return brokenBy(ship, sceneS)
                .map(broken -> new MastBreak(broken.mast(), broken.heightM()))
                .toList();
    }

    /** Returns the controls of {@link BreakableRig#joints} at a time, which are none if no mast is broken. */
    static List<Double> controls(ShipView ship, double sceneS) {
        List<Damage.BrokenMast> broken = brokenBy(ship, sceneS).toList();
        if (broken.isEmpty()) {
            return List.of();
        }
        double scale = ship.look().scale();
        Pose pose = ship.poses().apply(sceneS);
        Vec3 up = pose.directionToLocal(Vec3.UP);
        double seaM = ship.environment()
                .waterDisplacementM(pose.positionM().flat(), sceneS)
                .y();
        Vec3 water = new Vec3(-up.x(), (seaM - pose.positionM().y()) / scale, -up.z()).times(1 / Math.max(up.y(), 0.5));
        List<Double> controls = new ArrayList<>(List.of(water.x(), water.y(), water.z()));
        for (Damage.BrokenMast mast : broken) {
            controls.add(Math.min((sceneS - mast.timeS()) / Math.sqrt(scale), MastFall.LOST_S));
            controls.add(mast.towardsDeg());
            controls.add(ship.history().motionNear(mast.timeS()).speedMps() / Math.sqrt(scale));
        }
        return controls;
    }

    private static Stream<Damage.BrokenMast> brokenBy(ShipView ship, double sceneS) {
        return ship.history().conditionAt(sceneS).damage().brokenMasts().stream()
                .filter(broken -> broken.timeS() <= sceneS);
    }
}
