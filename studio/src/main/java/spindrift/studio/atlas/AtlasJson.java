package spindrift.studio.atlas;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.engine.noise.Hash;
import spindrift.engine.noise.RandomStream;
import spindrift.terrain.cook.Sketch;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.island.IslandSpec;
import spindrift.world.lookout.NamedIsland;

/** Serialises an atlas to JSON. Every position is world x and z, in metres. */
final class AtlasJson {
    /** Keys are only ever added within a version. */
    static final int FORMAT_VERSION = 1;

    private static final double SOUNDING_STEP_M = 62;
    private static final double SHALLOWEST_SOUNDING_M = 1;

    private AtlasJson() {}

    static ObjectNode of(Atlas atlas, List<Tile> tiles) {
        Itinerary itinerary = atlas.itinerary();
        ObjectNode root = JsonNodeFactory.instance
                .objectNode()
                .put("formatVersion", FORMAT_VERSION)
                .put("seed", itinerary.seed())
                .put("radius", atlas.area().radiusM())
                .put("exact", atlas.exact())
                .put("seaDepth", -Ground.FLOOR_M);
        Outlines.point(root.putArray("centre"), atlas.area().centreM());
        ArrayNode islands = root.putArray("islands");
        atlas.isles().forEach(isle -> put(islands.addObject(), isle));
        ArrayNode tracks = root.putArray("tracks");
        itinerary.tracks().forEach(track -> put(tracks.addObject(), track));
        ArrayNode storms = root.putArray("stagedStorms");
        itinerary.scenes().forEach(scene -> StagedStormJson.add(storms, itinerary.seed(), scene));
        ObjectNode picture = root.putObject("tiles").put("size", Tile.SIDE).put("sea", Inks.hex(Inks.SEA));
        ArrayNode files = picture.putArray("files");
        tiles.forEach(tile -> Outlines.point(
                files.addObject()
                        .put("file", tile.file())
                        .put("metresPerPixel", tile.metresPerPixel())
                        .putArray("corner"),
                tile.cornerM()));
        ObjectNode weather = root.putObject("weather");
        atlas.almanac().describe(weather, itinerary.seed(), atlas.area());
        atlas.almanac().describeOtherDays(weather, itinerary.seed(), atlas.area(), itinerary.starts());
        return root;
    }

    private static void put(ObjectNode row, Isle isle) {
        NamedIsland island = isle.island();
        IslandSpec spec = island.spec();
        Sketch sketch = isle.sketch();
        Vec2 centreM = island.centreM();
        Vec3 summitM = sketch.summitM();
        row.put("name", island.name())
                .put("staged", isle.staged())
                .put("recipe", spec.shapeName())
                .put("biome", island.biomeName())
                .put("seed", spec.seed())
                .put("radius", spec.radiusM())
                .put("age", spec.age())
                .put("height", Math.round(summitM.y()));
        Outlines.point(row.putArray("at"), centreM);
        Outlines.point(row.putArray("summit"), centreM.plus(summitM.flat()));
        Outlines.lines(row.putArray("coast"), sketch.contours(0), centreM);
        Outlines.lines(row.putArray("rivers"), TilePainter.riversOf(sketch), centreM);
        Outlines.lines(row.putArray("lakes"), sketch.lakeShores(), centreM);
        ArrayNode depths = row.putArray("depths");
        for (double depthM : Inks.DEPTHS_M) {
            Outlines.lines(
                    depths.addObject().put("depth", depthM).putArray("loops"), sketch.contours(-depthM), centreM);
        }
        putSoundings(row.putArray("soundings"), isle);
    }

    /** Adds soundings (spot depths) on a jittered grid over the island's shelf. */
    private static void putSoundings(ArrayNode soundings, Isle isle) {
        IslandSpec spec = isle.island().spec();
        RandomStream random = new RandomStream(Hash.of(spec.seed(), "soundings"));
        int steps = (int) (spec.reachM() / SOUNDING_STEP_M);
        for (int row = -steps; row <= steps; row++) {
            for (int column = -steps; column <= steps; column++) {
                Vec2 ownM = new Vec2(column + (row % 2 == 0 ? 0 : 0.5), row)
                        .plus(random.direction().times(0.22))
                        .times(SOUNDING_STEP_M);
                double depthM = -isle.sketch().heightM().at(ownM);
                if (depthM >= SHALLOWEST_SOUNDING_M && depthM < -Ground.FLOOR_M - 1) {
                    Outlines.point(soundings.addArray(), isle.island().centreM().plus(ownM))
                            .add(Outlines.rounded(depthM, 10));
                }
            }
        }
    }

    private static void put(ObjectNode row, Track track) {
        row.put("kind", track.kind().name().toLowerCase(Locale.ROOT))
                .put("name", track.name())
                .put("day", track.start().day())
                .put("time", track.start().clock())
                .put("bearing", Outlines.rounded(track.bearingDeg(), 10));
        ArrayNode points = row.putArray("points");
        track.pointsM().forEach(point -> Outlines.point(points.addArray(), point));
    }
}
