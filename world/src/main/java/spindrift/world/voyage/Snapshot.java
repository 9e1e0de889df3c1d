package spindrift.world.voyage;

import spindrift.engine.digest.HashTag;
import java.util.List;
import spindrift.engine.digest.Digest;

/** The states of a scene's floating bodies at one tick, in script order. */
@HashTag("Snapshot")
public record Snapshot(long tick, List<State> states) {
    /** Returns the hash that a voyage record stores, as 64 hexadecimal digits. */
    public String hash() {
        return Digest.of(this);
    }
}
