package spindrift.actors.ship;

import java.util.List;
import spindrift.actors.state.Ball;
import spindrift.actors.state.Gunfire;
import spindrift.actors.state.Impact;
import spindrift.core.digest.Default;
import spindrift.core.digest.Digest;
import spindrift.core.digest.HashTag;

/** The states of a scene's floating bodies at one tick, in script order, and of the balls that they have fired. */
@HashTag("Snapshot")
public record VoyageSnapshot(
        long tick,
        List<ShipState> states,
        @Default("NO_GUNFIRE") Gunfire gunfire) {
    private static final Gunfire NO_GUNFIRE = Gunfire.NONE;

    /** Creates a snapshot of a scene in which nothing has been fired. */
    public VoyageSnapshot(long tick, List<ShipState> states) {
        this(tick, states, NO_GUNFIRE);
    }

    /** Returns the hash that a voyage record stores, as 64 hexadecimal digits. */
    public String hash() {
        return Digest.of(this);
    }

    /** One ship's share of a snapshot: her state, and her balls in the air or landed since the tick before. */
    private record ShipShare(ShipState state, List<Ball> flying, List<Impact> landed) {}

    /** Returns the hash of one ship's share, by which a record names the ship that differs. */
    public String hashOf(int id) {
        return Digest.of(new ShipShare(
                states.get(id),
                gunfire.flying().stream().filter(ball -> ball.shooter() == id).toList(),
                gunfire.impacts().since((double) (tick - 1) / ShipActor.TICKS_PER_SECOND).stream()
                        .filter(impact -> impact.ball().shooter() == id)
                        .toList()));
    }
}
