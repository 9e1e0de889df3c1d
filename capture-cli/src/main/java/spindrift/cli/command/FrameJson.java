package spindrift.cli.command;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import java.util.Optional;
import spindrift.actors.claim.ClaimFlags;
import spindrift.actors.entity.Actor;
import spindrift.actors.ship.ShipActor;
import spindrift.cli.terminal.Json;
import spindrift.core.camera.CameraPose;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.film.Film;
import spindrift.film.Shot;
import spindrift.film.source.FrameSource;
import spindrift.film.timeline.ShotFrame;
import spindrift.film.timeline.ShotRange;
import spindrift.games.source.GameSource;
import spindrift.sky.atmosphere.SunAndMoon;
import spindrift.sky.weather.StormCell;
import spindrift.sky.weather.Weather;
import spindrift.sky.weather.WeatherMap;
import spindrift.terrain.archipelago.Archipelago;
import spindrift.terrain.island.Island;
import spindrift.terrain.island.IslandSpec;
import spindrift.world.source.WorldSource;
import spindrift.world.state.SceneSnapshot;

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

    static ObjectNode frame(FrameSource source, long number) {
        ShotFrame place = source.timeline().locate(number);
        ObjectNode row = Json.object()
                .put("frame", number)
                .put("shot", place.shot().name())
                .put("shotFrame", place.frame())
                .put("time", place.timeS());
        ObjectNode camera = row.putObject("camera");
        CameraPose pose = source.timeline().cameraAt(number);
        put(camera, "position", pose.position());
        put(camera, "forward", pose.forward());
        put(camera, "up", pose.up());
        camera.put("lens", pose.lensMm());
        Vec2 crop = source.timeline().cropCentreAt(number);
        row.putArray("crop").add(crop.x()).add(crop.z());
        FrameSource part = source.partFor(place.shot());
        if (part instanceof WorldSource world) {
            putWorld(row, camera, world, number);
        } else if (part instanceof GameSource game) {
            row.put("game", game.sceneAt(number).take().game().name()).put("tick", game.tickAt(number));
            camera.put("own", place.shot().camera().sceneCamera());
            ObjectNode actors = row.putObject("actors");
            game.actorsAt(number).forEach((name, actor) -> put(actors.putObject(name), actor, Vec2.ZERO));
        }
        return row.put("state", source.stateAt(number).hash());
    }

    private static void putWorld(ObjectNode row, ObjectNode camera, WorldSource source, long number) {
        SceneSnapshot snapshot = source.snapshotAt(number);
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
        ActionJson.putImpacts(row, source.actorsAt(number), source.sceneSecondsAt(number));
        ArrayNode flagstaffs = row.putArray("flagstaffs");
        ClaimFlags.staffsIn(snapshot.drawList())
                .forEach(footM -> put(
                        flagstaffs.addObject(),
                        "position",
                        footM.minus(snapshot.locationM().atHeight(0))));
        snapshot.chart()
                .ifPresent(item -> ChartJson.put(
                        row,
                        item,
                        source.timeline().locate(number).shot().chart().orElseThrow()));
        row.put("bolts", snapshot.sky().bolts().size());
    }

    private static void put(ObjectNode node, Actor actor, double sceneS, Vec2 originM) {
        put(node, actor.poseAt(sceneS), originM);
        if (actor instanceof ShipActor ship) {
            node.put("speed", ship.speedAt(sceneS));
            ActionJson.putCondition(node, ship, sceneS, originM);
        }
    }

    private static void put(ObjectNode node, Pose pose, Vec2 originM) {
        put(node, "position", pose.positionM().minus(originM.atHeight(0)));
        put(node, "forward", pose.forward());
        put(node, "up", pose.up());
        node.put("heading", pose.forward().flat().bearingDeg());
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
    static void put(ObjectNode parent, String key, Vec3 vector) {
        parent.putArray(key).add(vector.x() + 0.0).add(vector.y() + 0.0).add(vector.z() + 0.0);
    }
}
