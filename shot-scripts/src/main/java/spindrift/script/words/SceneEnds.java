package spindrift.script.words;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import spindrift.core.error.BadInputException;
import spindrift.script.value.SourceLocation;
import spindrift.world.state.SceneEnd;

/**
 * The end of each scene: the last moment that any of its shots films. A scene that goes on from another needs its end
 * before the shots below have run, so the script is first run once only to find the ends.
 */
public final class SceneEnds {
    private record UsedEnd(SceneEnd end, SourceLocation place) {}

    private final Map<String, SceneEnd> byScene = new HashMap<>();
    private final Map<String, UsedEnd> used = new LinkedHashMap<>();

    SceneEnds() {}

    void addShot(String scene, SceneEnd end) {
        byScene.merge(scene, end, BinaryOperator.maxBy(SceneEnd.ORDER));
    }

    /** Returns a scene's end, or throws an error if no shot films it. */
    public SceneEnd of(String scene) {
        return Optional.ofNullable(byScene.get(scene))
                .orElseThrow(() -> new BadInputException("No shot films the scene '" + scene
                        + "', so it has no end to go on from. Add one: shot('name', scene: '" + scene + "') { ... }"));
    }

    /** Notes that a scene goes on from the end that the earlier run found. */
    void use(String scene, SceneEnd end) {
        used.putIfAbsent(scene, new UsedEnd(end, SourceLocation.here()));
    }

    /** Rejects a script whose shots did not end where they did in the earlier run. */
    void requireAsUsed() {
        used.forEach((scene, use) -> {
            if (!use.end.equals(byScene.get(scene))) {
                throw use.place.error("The end of the scene '" + scene + "' changes when the script is run again. Give"
                        + " its shots a 'from:', a duration and a speed that depend on no later scene and no clock.");
            }
        });
    }
}
