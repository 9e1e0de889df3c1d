package spindrift.ocean.render;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import spindrift.core.math.Scalars;
import spindrift.core.math.Tiling;
import spindrift.core.math.Vec2;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.TexelBuffer;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Variants;
import spindrift.ocean.wake.Wake;
import spindrift.ocean.wake.WakePath;

/** Draws a wake's waves and foam, seen from above, into two maps that cover its region. */
final class WakeMaps {
    private static final Variants WAVES = new Variants("ocean/wake_waves.vert", "ocean/wake_waves.frag");
    private static final Variants FOAM = new Variants("ocean/wake_trail.vert", "ocean/wake_trail.frag");

    /** Must match wake_waves.vert. */
    private static final int ANGLES = 56;
    /** Must match wake_track.glsl. */
    private static final int STATION_FLOATS = 8;
    /** The loop length of the trail's streaks. */
    private static final double STREAK_LOOP_S = 64;

    private static final double EDDY_TILE_BEAMS = 11;
    /** Below this speed, a body's waves are too short to draw. */
    private static final double MIN_WAVE_MPS = 0.4;
    /** The stern wave's amplitude relative to the bow's: a weaker trough, where the bow makes a crest. */
    private static final double STERN_SHARE = -0.4;

    /** One wake's wave and foam maps. */
    record MapPair(Target waves, Target foam) {}

    private final GlScope scope;
    private final Texture foamPattern;
    private final TexelBuffer stations;
    private final Map<Integer, List<MapPair>> pool = new HashMap<>();
    private final Map<Integer, Integer> inUse = new HashMap<>();

    WakeMaps(GlScope scope, Texture foamPattern) {
        this.scope = scope;
        this.foamPattern = foamPattern;
        stations = new TexelBuffer(scope, Format.RGBA32F);
    }

    /** Returns every map to the pool. */
    void release() {
        inUse.clear();
    }

    MapPair draw(WakeRegion region, double actionS) {
        MapPair maps = acquire(texels(region.path().wake()));
        drawWaves(region, maps.waves);
        drawFoam(region, actionS, maps.foam);
        return maps;
    }

    /** Returns a map's side. It depends only on the body's size, so that detail never changes during a shot. */
    private static int texels(Wake wake) {
        if (wake.lengthM() >= 10) {
            return 1024;
        }
        return wake.lengthM() >= 2.5 ? 512 : 128;
    }

    private MapPair acquire(int texels) {
        List<MapPair> maps = pool.computeIfAbsent(texels, key -> new ArrayList<>());
        int index = inUse.merge(texels, 1, Integer::sum) - 1;
        if (index == maps.size()) {
            maps.add(new MapPair(
                    Target.of(scope, Format.RGBA16F, texels, texels, Sampling.CLAMPED_MIPMAPS),
                    Target.of(scope, Format.RGB10, texels, texels, Sampling.CLAMPED_MIPMAPS)));
        }
        return maps.get(index);
    }

    private void drawWaves(WakeRegion region, Target map) {
        WakePath path = region.path();
        map.clear();
        if (path.wake().track().stream().anyMatch(point -> Math.abs(point.speedMps()) > MIN_WAVE_MPS)) {
            int rows = WakeRegion.rows(path);
            List<Wake.Point> points = IntStream.range(0, rows)
                    .mapToObj(row -> path.at(WakeRegion.ageS(path, row)))
                    .toList();
            List<Vec2> headings =
                    points.stream().map(point -> path.heading(point.ageS())).toList();
            map.begin(Blend.ADD, Depth.IGNORE);
            Program program =
                    bindTrack(WAVES.get(), region, points, headings, map).setInt("rows", rows);
            int vertices = 6 * ANGLES * (rows - 1);
            program.set("source", path.halfLengthM(), 1).drawVertices(vertices);
            if (path.wake().hull().isPresent()) {
                program.set("source", -0.8 * path.halfLengthM(), STERN_SHARE).drawVertices(vertices);
            }
        }
        map.texture().buildMipmaps();
    }

    /** Draws foam at the track's own points. If it were sampled at fixed ages, a brief splash would flicker. */
    private void drawFoam(WakeRegion region, double actionS, Target map) {
        Wake wake = region.path().wake();
        map.clear();
        map.begin(Blend.GREATEST, Depth.IGNORE);
        bindTrack(FOAM.get(), region, wake.track(), region.path().bowDirections(), map)
                .set("foamPattern", foamPattern)
                .set("eddyTiling", Tiling.square(region.centreM(), EDDY_TILE_BEAMS * wake.beamM()))
                .set("streakClock", Scalars.fract(actionS / STREAK_LOOP_S), 1 / STREAK_LOOP_S)
                .drawVertices(6 * (wake.track().size() - 1));
        map.texture().buildMipmaps();
    }

    private Program bindTrack(
            Program program, WakeRegion region, List<Wake.Point> points, List<Vec2> headings, Target map) {
        WakePath path = region.path();
        FloatBuffer values = FloatBuffer.allocate(STATION_FLOATS * points.size());
        for (int i = 0; i < points.size(); i++) {
            Wake.Point point = points.get(i);
            Vec2 place = point.atM().minus(region.centreM());
            Vec2 heading = headings.get(i);
            values.put((float) place.x()).put((float) place.z());
            values.put((float) heading.x()).put((float) heading.z());
            values.put((float) point.ageS()).put((float) path.speedMps(point.ageS()));
            values.put((float) point.churn()).put(0);
        }
        stations.replace(values.array());
        return program.set("track", stations)
                .set("regionSide", region.sideM())
                .set("texel", region.sideM() / map.texture().width())
                .set("bodyLength", path.wake().lengthM())
                .set("beam", path.wake().beamM())
                .set("hasHull", path.wake().hull().isPresent() ? 1 : 0)
                .set("span", path.spanS());
    }
}
