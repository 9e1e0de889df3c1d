package spindrift.world.state;

import java.util.List;
import spindrift.engine.time.Time;
import spindrift.sky.weather.StormCell;
import spindrift.world.film.WorldScene;

/** Evaluates a scene's scripted storms as the renderer draws them, for callers that have no camera. */
public final class StagedStormCells {
    private StagedStormCells() {}

    /** Returns the cells that have any strength at a sky time from the scene's start. */
    public static List<StormCell> at(long seed, WorldScene scene, Time time) {
        return scene.weather().storms().isEmpty()
                ? List.of()
                : new Forecast(seed, scene.start(), scene.locationM(), scene.weather())
                        .stormsAt(time, scene.locationM(), Double.POSITIVE_INFINITY);
    }
}
