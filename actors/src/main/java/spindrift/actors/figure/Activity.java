package spindrift.actors.figure;

import java.util.List;
import spindrift.actors.figure.pose.Posture;

/** A person's posture at one instant, with what they work with. */
public record Activity(Posture posture, List<Gear> gear) {
    public static Activity of(Posture posture, Gear... gear) {
        return new Activity(posture, List.of(gear));
    }
}
