package spindrift.world.weather;

import java.util.List;
import spindrift.core.time.Time;
import spindrift.sky.weather.StormCell;
import spindrift.world.scene.WorldScene;

/** Evaluates a scene's scripted storms as the renderer draws them, for callers that have no camera. */
public final class ScriptedStormCells {
    private ScriptedStormCells() {}

    /** Returns the cells that have any strength at a sky time from the scene's start. */
    public static List<StormCell> at(long seed, WorldScene scene, Time time) {
        return scene.weather().storms().isEmpty()
                ? List.of()
                : new SceneWeather(seed, scene.start(), scene.locationM(), scene.weather())
                        .stormsAt(time, scene.locationM(), Double.POSITIVE_INFINITY);
    }
}
