package spindrift.actors.state;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import spindrift.core.digest.Digest;

/** Every impact of a scene so far. Its hash is a chain, so a tick costs the same to hash however many there are. */
public final class ImpactLog implements Digest.Prehashed {
    public static final ImpactLog EMPTY = new ImpactLog(null, "");

    private record LogLink(ImpactLog earlier, Impact latest) {}

    private final @Nullable LogLink link;
    private final String digest;

    private ImpactLog(@Nullable LogLink link, String digest) {
        this.link = link;
        this.digest = digest;
    }

    /** Returns this log with a later impact. */
    public ImpactLog plus(Impact impact) {
        LogLink next = new LogLink(this, impact);
        return new ImpactLog(next, Digest.of(next));
    }

    /** Returns the impacts at or after a time, oldest first. */
    public List<Impact> since(double sceneS) {
        List<Impact> found = new ArrayList<>();
        for (LogLink at = link; at != null && at.latest.timeS() >= sceneS; at = at.earlier.link) {
            found.add(at.latest);
        }
        Collections.reverse(found);
        return found;
    }

    @Override
    public String digest() {
        return digest;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ImpactLog log && digest.equals(log.digest);
    }

    @Override
    public int hashCode() {
        return digest.hashCode();
    }
}
