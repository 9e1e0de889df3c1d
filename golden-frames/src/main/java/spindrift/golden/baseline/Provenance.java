package spindrift.golden.baseline;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * What made a frame. It explains a failure, and never decides one.
 *
 * @param device the renderer and its driver's version
 * @param build the hash of the rendering code
 * @param state the hash of all that the script says about the frame
 */
public record Provenance(String device, String build, String state) {
    private static final int SHORT_HASH = 12;

    public Provenance {
        Objects.requireNonNull(device, "device");
        Objects.requireNonNull(build, "build");
        Objects.requireNonNull(state, "state");
    }

    /** A sentence for each thing that is not as it was. */
    public List<String> changesSince(Provenance approved) {
        List<String> changes = new ArrayList<>();
        if (!state.equals(approved.state)) {
            changes.add("The frame's scene or camera is not the one that was approved.");
        }
        if (!build.equals(approved.build)) {
            changes.add("The baseline is from build " + brief(approved.build) + ", and this is " + brief(build) + ".");
        }
        if (!device.equals(approved.device)) {
            changes.add("The baseline was rendered on " + approved.device + "; this frame on " + device + ".");
        }
        return changes;
    }

    private static String brief(String hash) {
        return hash.substring(0, Math.min(SHORT_HASH, hash.length()));
    }
}
