package spindrift.studio.atlas;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;
import spindrift.terrain.cook.IslandMap;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.island.IslandSpec;
import spindrift.world.query.NamedIsland;

/** Serialises an atlas to JSON. Every position is world x and z, in metres. */
final class AtlasJson {
    /** Keys are only ever added within a version. */
    static final int FORMAT_VERSION = 1;

    private static final double SOUNDING_STEP_M = 62;
    private static final double SHALLOWEST_SOUNDING_M = 1;

    private AtlasJson() {}

    static ObjectNode of(Atlas atlas, List<MapTile> tiles) {
        ScriptOverlay overlay = atlas.overlay();
        ObjectNode root = JsonNodeFactory.instance
                .objectNode()
                .put("formatVersion", FORMAT_VERSION)
                .put("seed", overlay.seed())
                .put("radius", atlas.area().radiusM())
                .put("exact", atlas.exact())
                .put("seaDepth", -Ground.FLOOR_M);
        root.set("centre", PolylineJson.point(atlas.area().centreM()));
        ArrayNode islands = root.putArray("islands");
        atlas.islands().forEach(mapIsland -> put(islands.addObject(), mapIsland));
        ArrayNode tracks = root.putArray("tracks");
        overlay.tracks().forEach(track -> put(tracks.addObject(), track));
        ArrayNode storms = root.putArray("stagedStorms");
        overlay.scenes().forEach(scene -> StagedStormJson.add(storms, overlay.seed(), scene));
        ObjectNode tileSet = root.putObject("tiles");
        tileSet.put("size", MapTile.SIDE).put("sea", "#%06x".formatted(MapColours.SEA));
        ArrayNode files = tileSet.putArray("files");
        tiles.forEach(tile -> files.addObject()
                .put("file", tile.file())
                .put("metresPerPixel", tile.metresPerPixel())
                .set("corner", PolylineJson.point(tile.cornerM())));
        atlas.weatherDays().writeTo(root.putObject("weather"), overlay, atlas.area());
        return root;
    }

    private static void put(ObjectNode row, MapIsland mapIsland) {
        NamedIsland island = mapIsland.island();
        IslandSpec spec = island.spec();
        IslandMap sketch = mapIsland.sketch();
        Vec2 centreM = island.centreM();
        Vec3 summitM = sketch.summitM();
        row.put("name", island.name())
                .put("staged", mapIsland.staged())
                .put("recipe", spec.shapeName())
                .put("biome", island.biomeName())
                .put("seed", spec.seed())
                .put("radius", spec.radiusM())
                .put("age", spec.age())
                .put("height", Math.round(summitM.y()));
        row.set("at", PolylineJson.point(centreM));
        row.set("summit", PolylineJson.point(centreM.plus(summitM.flat())));
        PolylineJson.lines(row.putArray("coast"), sketch.contours(0), centreM);
        PolylineJson.lines(row.putArray("rivers"), TilePainter.riversOf(sketch), centreM);
        PolylineJson.lines(row.putArray("lakes"), sketch.lakeShores(), centreM);
        ArrayNode depths = row.putArray("depths");
        for (double depthM : MapColours.DEPTHS_M) {
            PolylineJson.lines(
                    depths.addObject().put("depth", depthM).putArray("loops"), sketch.contours(-depthM), centreM);
        }
        putSoundings(row.putArray("soundings"), mapIsland);
    }

    /** Adds soundings (spot depths) on a jittered grid over the island's shelf. */
    private static void putSoundings(ArrayNode soundings, MapIsland mapIsland) {
        IslandSpec spec = mapIsland.island().spec();
        RandomStream random = new RandomStream(Hash.of(spec.seed(), "soundings"));
        int steps = (int) (spec.halfExtentM() / SOUNDING_STEP_M);
        for (int row = -steps; row <= steps; row++) {
            for (int column = -steps; column <= steps; column++) {
                Vec2 ownM = new Vec2(column + (row % 2 == 0 ? 0 : 0.5), row)
                        .plus(random.direction().times(0.22))
                        .times(SOUNDING_STEP_M);
                double depthM = -mapIsland.sketch().heightM().at(ownM);
                if (depthM >= SHALLOWEST_SOUNDING_M && depthM < -Ground.FLOOR_M - 1) {
                    Vec2 worldM = mapIsland.island().centreM().plus(ownM);
                    soundings.add(PolylineJson.point(worldM).add(PolylineJson.rounded(depthM, 10)));
                }
            }
        }
    }

    private static void put(ObjectNode row, MapTrack track) {
        row.put("kind", track.kind().name().toLowerCase(Locale.ROOT))
                .put("name", track.name())
                .put("day", track.start().day())
                .put("time", track.start().clock())
                .put("bearing", PolylineJson.rounded(track.bearingDeg(), 10));
        ArrayNode points = row.putArray("points");
        track.pointsM().forEach(point -> points.add(PolylineJson.point(point)));
    }
}
