package spindrift.actors.state;

import java.util.Optional;

/**
 * One gun of a ship.
 *
 * @param firedS when it last fired
 * @param loadedS when it is, or was, ready to fire again
 * @param order the shot that it is about to fire
 * @param trainDeg its bearing from the bow, clockwise. At rest it is 90 to starboard and -90 to port
 * @param elevationDeg its angle above the deck
 */
public record GunState(
        Optional<Double> firedS, double loadedS, Optional<PendingShot> order, double trainDeg, double elevationDeg) {
    /** A shot that a gun has been ordered to fire, when its turn in the broadside comes. */
    public record PendingShot(AimTarget target, double dueS) {}

    public GunState withOrder(Optional<PendingShot> next) {
        return new GunState(firedS, loadedS, next, trainDeg, elevationDeg);
    }
}
