package spindrift.world.voyage;

import spindrift.engine.digest.HashTag;
import java.util.List;
import spindrift.engine.digest.Digest;

/** Every body of a scene at one tick, in the order that the script has them. */
@HashTag("Snapshot")
public record Snapshot(long tick, List<State> states) {
    /** 64 hexadecimal digits. */
    public String hash() {
        return Digest.of(this);
    }
}
