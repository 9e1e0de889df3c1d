package spindrift.actors.boat;

import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/**
 * A steam ship's mast.
 *
 * @param index its index in the deck plan
 * @param step its foot on the deck, tilted by its rake
 */
public record RakedMast(int index, Pose step, double heightM) {
    public static RakedMast on(HullLines lines, int index, double zM, double rakeDeg, double heightM) {
        return new RakedMast(index, Pose.of(lines.deck(0, zM), 0, rakeDeg, 0), heightM);
    }

    /** Returns the distance of its foot astern of the ship's origin. */
    public double zM() {
        return step.positionM().z();
    }

    public Vec3 top() {
        return at(heightM + 0.1);
    }

    /** Returns the point of its axis at a height above the deck. */
    public Vec3 at(double upM) {
        return step.pointToWorld(Vec3.UP.times(upM));
    }
}
