package spindrift.studio.atlas;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.core.curve.Keyframe;
import spindrift.core.math.Vec2;
import spindrift.core.time.Time;
import spindrift.sky.weather.StormCell;
import spindrift.world.query.WorldTime;
import spindrift.world.scene.StormSpec;
import spindrift.world.scene.WorldScene;
import spindrift.world.weather.ScriptedStormCells;

/** Writes a scene's staged storms into an atlas's data: each where it starts, at the greatest strength that it reaches. */
final class StagedStormJson {
    private StagedStormJson() {}

    static void add(ArrayNode rows, long seed, WorldScene scene) {
        for (StormSpec storm : scene.weather().storms()) {
            strongest(seed, scene, storm).ifPresent(cell -> put(rows.addObject(), scene, storm, cell));
        }
    }

    /** Returns the renderer's own cell at the storm's peak, or nothing if the storm never has any strength. */
    private static Optional<StormCell> strongest(long seed, WorldScene scene, StormSpec storm) {
        Time peak = storm.strength().keys().stream()
                .map(key -> Time.ofSeconds(Math.max(key.timeS(), 0)))
                .max(Comparator.comparingDouble(time -> storm.strength().at(time.seconds())))
                .orElseThrow();
        return ScriptedStormCells.at(seed, scene, peak).stream()
                .filter(cell -> cell.intensity() == storm.strength().at(peak.seconds()))
                .filter(cell -> cell.centreM().equals(placeOf(scene, storm, peak.seconds())))
                .findFirst();
    }

    private static void put(ObjectNode row, WorldScene scene, StormSpec storm, StormCell strongest) {
        Vec2 startM = placeOf(scene, storm, 0);
        List<Vec2> pathM = Stream.concat(storm.xM().keys().stream(), storm.zM().keys().stream())
                .map(Keyframe::timeS)
                .filter(timeS -> timeS > 0)
                .sorted()
                .distinct()
                .map(timeS -> placeOf(scene, storm, timeS))
                .dropWhile(startM::equals)
                .toList();
        Vec2 heading = pathM.isEmpty() ? strongest.facing() : pathM.get(0).minus(startM);
        WorldTime start = ScriptOverlay.momentOf(scene, Time.ZERO);
        row.put("scene", scene.name())
                .put("day", start.day())
                .put("time", start.clock())
                .put("strength", strongest.intensity())
                .put("radius", storm.radiusM().at(0))
                .put("heading", Math.round(heading.bearingDeg()) % 360)
                .put("facing", Math.round(strongest.facing().bearingDeg()) % 360);
        row.set("at", PolylineJson.point(startM));
        row.putArray("path").addAll(pathM.stream().map(PolylineJson::point).toList());
    }

    private static Vec2 placeOf(WorldScene scene, StormSpec storm, double timeS) {
        return scene.locationM().plus(new Vec2(storm.xM().at(timeS), storm.zM().at(timeS)));
    }
}
