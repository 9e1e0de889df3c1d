package spindrift.golden.baseline;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The device, build and inputs that rendered a frame. It explains a failure, and never decides one.
 *
 * @param device the renderer, and in software the processor's maker
 * @param driver the driver's version
 * @param build the hash of the rendering code
 * @param settings size, quality, samples and rate
 * @param state the hash of the frame's state
 */
public record Provenance(String device, String driver, String build, String settings, String state) {
    private static final int SHORT_HASH = 12;

    public Provenance {
        Stream.of(device, driver, build, settings, state).forEach(Objects::requireNonNull);
    }

    /** Returns a sentence for each field that differs from the approved provenance. */
    public List<String> changesSince(Provenance approved) {
        List<String> changes = new ArrayList<>();
        if (!state.equals(approved.state)) {
            changes.add("The script changed: the frame's scene or camera is not the one that was approved.");
        }
        if (!settings.equals(approved.settings)) {
            changes.add("The settings changed, from " + approved.settings + " to " + settings + ".");
        }
        if (!build.equals(approved.build)) {
            changes.add("The build changed, from " + brief(approved.build) + " to " + brief(build) + ".");
        }
        if (!driver.equals(approved.driver)) {
            changes.add("The driver changed, from " + approved.driver + " to " + driver + ".");
        }
        if (!device.equals(approved.device)) {
            changes.add("The device changed, from " + approved.device + " to " + device + ".");
        }
        return changes;
    }

    private static String brief(String hash) {
        return hash.substring(0, Math.min(SHORT_HASH, hash.length()));
    }
}
