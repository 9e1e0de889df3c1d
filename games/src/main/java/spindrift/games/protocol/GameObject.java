package spindrift.games.protocol;

import java.util.Optional;

/** One of a game's objects, with a hash of its state, and the script that runs it. */
public record GameObject(
        Optional<String> name, Optional<String> hash, Optional<ReportedPose> pose, Optional<String> script) {
    public String path() {
        return name.orElse("");
    }
}
