package spindrift.actors.ship;

import java.util.List;
import spindrift.core.digest.Digest;
import spindrift.core.digest.HashTag;

/** The states of a scene's floating bodies at one tick, in script order. */
@HashTag("Snapshot")
public record VoyageSnapshot(long tick, List<ShipState> states) {
    /** Returns the hash that a voyage record stores, as 64 hexadecimal digits. */
    public String hash() {
        return Digest.of(this);
    }
}
