package spindrift.actors.boat;

import java.util.List;
import java.util.Optional;
import spindrift.core.math.Vec3;

/**
 * The layout of a hull, which the simulation, its guns, its crew and its damage share. Everything is in the hull's own
 * frame at its standard size: x to starboard, y up from the waterline and z astern. It must be quick, and build no mesh.
 */
public interface DeckPlan {
    /** A mast, from the deck to its top. */
    record MastLine(Vec3 footM, Vec3 topM, double radiusM) {}

    /**
     * The starboard guns. The port guns mirror them.
     *
     * @param placesM the deck under each gun's trunnions when it is run out, from bow to stern
     * @param size the guns' size, as a multiple of the standard one. Many guns are smaller, so that they fit
     */
    record GunRow(List<Vec3> placesM, double size) {}

    /** A place on the deck where a person can stand, and the bearing from the bow in which they face. */
    record CrewStation(Vec3 atM, double facingDeg) {}

    /**
     * Where the crew work.
     *
     * @param hauling places that face a rope or a winch
     * @param standing places to keep watch or to wait. The first is the captain's
     * @param walksM paths that are clear of every fitting and gun, to be walked in both directions
     */
    record CrewStations(
            Optional<CrewStation> helm,
            List<CrewStation> hauling,
            List<CrewStation> standing,
            List<List<Vec3>> walksM) {}

    /** Returns half the width of the hull's outside, which is 0 beyond its ends, below its keel and above its rail. */
    double halfWidthM(double yM, double zM);

    /** Returns the height of the open deck. */
    double deckHeightM(double xM, double zM);

    /** Returns the masts, from bow to stern. */
    List<MastLine> masts();

    /** Returns the places of 1 to {@link GunSize#MOST_PER_SIDE} guns on each side. */
    GunRow guns(int perSide);

    CrewStations stations(int gunsPerSide);

    /** Returns where the anchor's cable leaves the hull. */
    Vec3 hawseM();
}
