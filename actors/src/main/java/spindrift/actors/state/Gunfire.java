package spindrift.actors.state;

import java.util.List;

/** The balls of a scene at one tick: those in the air, in the order fired, and those that have landed. */
public record Gunfire(List<Ball> flying, ImpactLog impacts) {
    public static final Gunfire NONE = new Gunfire(List.of(), ImpactLog.EMPTY);

    public Gunfire {
        flying = List.copyOf(flying);
    }
}
