package spindrift.actors.boat;

import java.util.List;
import java.util.stream.Stream;
import spindrift.actors.state.Damage;
import spindrift.core.digest.HashTag;

/**
 * Where a mast is shot through. It is part of a model's id, since the mesh is cut there.
 *
 * @param mast its index in the deck plan
 * @param yM the height of the break above the waterline
 */
@HashTag("MastBreak")
public record MastBreak(int mast, double yM) {
    /** Returns the masts that have broken by a time, in the order in which they broke. */
    public static List<MastBreak> of(ShipView ship, double sceneS) {
        return brokenBy(ship, sceneS)
                .map(broken -> new MastBreak(broken.mast(), broken.heightM()))
                .toList();
    }

    static Stream<Damage.BrokenMast> brokenBy(ShipView ship, double sceneS) {
        return ship.history().conditionAt(sceneS).damage().brokenMasts().stream()
                .filter(broken -> broken.timeS() <= sceneS);
    }

    /** Returns whether it takes away what is fixed to a mast at a height. */
    public boolean carriesAway(int otherMast, double heightM) {
        return mast == otherMast && heightM > yM;
    }
}
