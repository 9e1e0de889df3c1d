package spindrift.studio.lint;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import spindrift.engine.time.FrameRate;
import spindrift.world.film.Hazard;
import spindrift.world.state.ShotRange;

/**
 * A run of frames of one shot that meet one hazard.
 *
 * @param first with {@code last}, an inclusive range through the film. In a dissolve it may lie outside the shot
 * @param sentence what is wrong in the first frame, and how bad it gets
 * @param advice how to mend the move
 * @param allowLine the script line that declares the hazard to be meant
 * @param clearance for ground and water
 */
public record Finding(
        Hazard hazard,
        ShotRange shot,
        long first,
        long last,
        String sentence,
        String advice,
        String allowLine,
        Optional<Clearance> clearance) {
    /** The eye's height over the surface, which is negative under it: in the first frame, and at its lowest. */
    public record Clearance(double firstM, double lowestM) {}

    /** Returns what the script could do or say. */
    public String cure() {
        return advice + ". If it is meant, add to the shot: " + allowLine;
    }

    /** Writes the keys that both {@code lint --json} and the preview give. */
    public void describe(ObjectNode keys, FrameRate rate) {
        keys.put("kind", hazard.word())
                .put("shot", shot.shot().name())
                .put("first", first)
                .put("last", last)
                .put("shotFirst", first - shot.first())
                .put("shotLast", last - shot.first())
                .put("time", rate.secondsAt(first - shot.first()))
                .put("message", sentence)
                .put("cure", cure())
                .put("allow", allowLine)
                .put("clearance", clearance.map(Clearance::firstM).orElse(null))
                .put("lowestClearance", clearance.map(Clearance::lowestM).orElse(null));
    }
}
