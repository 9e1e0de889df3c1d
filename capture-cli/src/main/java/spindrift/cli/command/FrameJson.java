package spindrift.cli.command;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import java.util.Optional;
import spindrift.actors.entity.Actor;
import spindrift.actors.ship.ShipActor;
import spindrift.cli.terminal.Json;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.film.Film;
import spindrift.film.Shot;
import spindrift.film.timeline.ShotFrame;
import spindrift.film.timeline.ShotRange;
import spindrift.sky.atmosphere.SunAndMoon;
import spindrift.sky.weather.StormCell;
import spindrift.sky.weather.Weather;
import spindrift.sky.weather.WeatherMap;
import spindrift.terrain.archipelago.Archipelago;
import spindrift.terrain.island.Island;
import spindrift.terrain.island.IslandSpec;
import spindrift.world.source.WorldSource;
import spindrift.world.state.SceneSnapshot;
import spindrift.world.state.WorldState;

/** Builds the JSON rows that {@code inspect} prints. */
final class FrameJson {
    private FrameJson() {}

    static ObjectNode shot(Film film, ShotRange range) {
        Shot shot = range.shot();
        ObjectNode row = Json.object()
                .put("shot", shot.name())
                .put("first", range.first())
                .put("last", range.last())
                .put("frames", shot.frameCount())
                .put("seconds", film.rate().secondsAt(shot.frameCount()))
                .put("fps", film.rate().toString())
                .put("size", film.size().toString());
        ArrayNode goldens = row.putArray("goldens");
        shot.goldens()
                .forEach(golden ->
                        goldens.addObject().put("label", golden.label()).put("frame", range.first() + golden.frame()));
        return row;
    }

    static ObjectNode frame(WorldSource source, long number) {
        ShotFrame place = source.timeline().locate(number);
        WorldState state = source.stateAt(number);
        SceneSnapshot snapshot = source.snapshotAt(number);
        ObjectNode row = Json.object()
                .put("frame", number)
                .put("shot", place.shot().name())
                .put("shotFrame", place.frame())
                .put("time", place.timeS());
        ObjectNode camera = row.putObject("camera");
        put(camera, "position", snapshot.camera().position());
        put(camera, "forward", snapshot.camera().forward());
        put(camera, "up", snapshot.camera().up());
        camera.put("lens", snapshot.camera().lensMm());
        WeatherMap map = snapshot.sky().weather();
        put(camera.putObject("weather"), map.at(snapshot.eyeM().flat()))
                .put("fog", map.fog().strength());
        put(row.putObject("weather"), snapshot.weather()).put("fog", map.fog().strength());
        row.putObject("clocks")
                .put("action", snapshot.clocks().actionS())
                .put("sky", snapshot.clocks().skyS());
        SunAndMoon sunAndMoon = snapshot.sky().sunAndMoon();
        putDirection(row.putObject("sun"), sunAndMoon.sun());
        putDirection(row.putObject("moon"), sunAndMoon.moon()).put("phase", sunAndMoon.moonPhase());
        ArrayNode storms = row.putArray("storms");
        for (StormCell cell : map.storms()) {
            ObjectNode entry = storms.addObject().put("strength", cell.intensity());
            put(entry, "at", cell.centreM().minus(snapshot.locationM()));
        }
        ArrayNode islands = row.putArray("islands");
        for (Island island : snapshot.islands()) {
            Optional<String> name = source.sceneAt(number)
                    .nameOf(island)
                    .or(() -> Optional.of(new Archipelago(snapshot.seed()).nameOf(island)));
            ObjectNode entry = put(islands.addObject(), name, island.spec());
            put(entry, "at", island.centreM().minus(snapshot.locationM()));
        }
        row.putObject("sea").put("significantHeight", snapshot.sea().state().significantHeightM());
        ObjectNode actors = row.putObject("actors");
        for (Actor actor : source.actorsAt(number).actors()) {
            put(actors.putObject(actor.name()), actor, source.sceneSecondsAt(number), snapshot.locationM());
        }
        return row.put("bolts", snapshot.sky().bolts().size()).put("state", state.hash());
    }

    private static void put(ObjectNode node, Actor actor, double sceneS, Vec2 originM) {
        Pose pose = actor.poseAt(sceneS);
        put(node, "position", pose.positionM().minus(originM.atHeight(0)));
        put(node, "forward", pose.forward());
        put(node, "up", pose.up());
        node.put("heading", pose.forward().flat().bearingDeg());
        if (actor instanceof ShipActor ship) {
            node.put("speed", ship.speedAt(sceneS));
        }
    }

    static ObjectNode put(ObjectNode node, Optional<String> name, IslandSpec spec) {
        return node.put("name", name.orElse(null))
                .put("recipe", spec.shapeName())
                .put("biome", spec.biome().name().toLowerCase(Locale.ROOT))
                .put("seed", spec.seed())
                .put("radius", spec.radiusM())
                .put("age", spec.age());
    }

    private static ObjectNode put(ObjectNode node, Weather weather) {
        node.put("windSpeed", weather.windSpeedMps())
                .put("windFrom", weather.windFromDeg())
                .put("cloudCover", weather.cloudCover())
                .put("pressureHpa", weather.pressureHpa())
                .put("storm", weather.storm())
                .put("rain", weather.rain());
        Rgb tint = weather.tint();
        node.putArray("tint").add(tint.r()).add(tint.g()).add(tint.b());
        return node;
    }

    private static ObjectNode putDirection(ObjectNode node, Vec3 direction) {
        return node.put("bearing", direction.flat().bearingDeg()).put("elevation", direction.elevationDeg());
    }

    private static void put(ObjectNode parent, String key, Vec2 point) {
        parent.putArray(key).add(point.x()).add(point.z());
    }

    /** Adds a vector as an array. Adding zero turns -0.0 into 0.0. */
    private static void put(ObjectNode parent, String key, Vec3 vector) {
        parent.putArray(key).add(vector.x() + 0.0).add(vector.y() + 0.0).add(vector.z() + 0.0);
    }
}
