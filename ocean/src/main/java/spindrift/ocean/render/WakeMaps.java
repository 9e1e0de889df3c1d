package spindrift.ocean.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.GpuBuffer;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Variants;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Tiling;
import spindrift.engine.math.Vec2;
import spindrift.ocean.wake.Course;
import spindrift.ocean.wake.Wake;

/** Draws a wake's waves and foam, seen from above, into two maps that cover its region. */
final class WakeMaps {
    /** Must match wake_waves.vert. */
    private static final int ANGLES = 56;
    /** Must match wake_track.glsl. */
    private static final int STATION_FLOATS = 8;
    /** The loop length of the trail's streaks. */
    private static final double STREAK_LOOP_S = 64;

    private static final double EDDY_TILE_BEAMS = 11;
    /** Below this speed, a body's waves are too short to draw. */
    private static final double LEAST_WAVE_MPS = 0.4;
    /** The stern wave's amplitude relative to the bow's: a weaker trough, where the bow makes a crest. */
    private static final double STERN_SHARE = -0.4;

    /** One wake's wave and foam maps. */
    record Painted(Target waves, Target foam) {}

    private final GlScope scope;
    private final Texture lace;
    private final Variants waves;
    private final Variants foam;
    private final GpuBuffer stations;
    private final Map<Integer, List<Painted>> pool = new HashMap<>();
    private final Map<Integer, Integer> taken = new HashMap<>();

    WakeMaps(GlScope scope, Texture lace) {
        this.scope = scope;
        this.lace = lace;
        waves = new Variants(scope, "ocean/wake_waves.vert", "ocean/wake_waves.frag");
        foam = new Variants(scope, "ocean/wake_trail.vert", "ocean/wake_trail.frag");
        stations = GpuBuffer.of(scope, new float[STATION_FLOATS]);
    }

    /** Returns every map to the pool. */
    void release() {
        taken.clear();
    }

    Painted paint(WakeSite site, double actionS) {
        Painted maps = take(texels(site.course().wake()));
        paintWaves(site, maps.waves);
        paintFoam(site, actionS, maps.foam);
        return maps;
    }

    /** Returns a map's side. It depends only on the body's size, so that detail never changes during a shot. */
    private static int texels(Wake wake) {
        if (wake.lengthM() >= 10) {
            return 1024;
        }
        return wake.lengthM() >= 2.5 ? 512 : 128;
    }

    private Painted take(int texels) {
        List<Painted> maps = pool.computeIfAbsent(texels, key -> new ArrayList<>());
        int index = taken.merge(texels, 1, Integer::sum) - 1;
        if (index == maps.size()) {
            maps.add(new Painted(
                    Target.of(scope, Format.RGBA16F, texels, texels, Sampling.CLAMPED_MIPMAPS),
                    Target.of(scope, Format.RGB10, texels, texels, Sampling.CLAMPED_MIPMAPS)));
        }
        return maps.get(index);
    }

    private void paintWaves(WakeSite site, Target map) {
        Course course = site.course();
        map.clear();
        if (course.wake().track().stream().anyMatch(point -> Math.abs(point.speedMps()) > LEAST_WAVE_MPS)) {
            int rows = WakeSite.rows(course);
            List<Wake.Point> points = IntStream.range(0, rows)
                    .mapToObj(row -> course.at(WakeSite.ageS(course, row)))
                    .toList();
            List<Vec2> headings =
                    points.stream().map(point -> course.heading(point.ageS())).toList();
            map.begin(Blend.ADD, Depth.IGNORE);
            Program program = along(waves.get(), site, points, headings, map).setInt("rows", rows);
            int vertices = 6 * ANGLES * (rows - 1);
            program.set("source", course.halfLengthM(), 1).drawVertices(vertices);
            if (course.wake().hull().isPresent()) {
                program.set("source", -0.8 * course.halfLengthM(), STERN_SHARE).drawVertices(vertices);
            }
        }
        map.texture().buildMipmaps();
    }

    /** Draws foam at the track's own points. If it were sampled at fixed ages, a brief splash would flicker. */
    private void paintFoam(WakeSite site, double actionS, Target map) {
        Wake wake = site.course().wake();
        map.clear();
        map.begin(Blend.GREATEST, Depth.IGNORE);
        along(foam.get(), site, wake.track(), site.course().bows(), map)
                .set("lace", lace)
                .set("eddyTiling", Tiling.square(site.middleM(), EDDY_TILE_BEAMS * wake.beamM()))
                .set("streakClock", Scalars.fract(actionS / STREAK_LOOP_S), 1 / STREAK_LOOP_S)
                .drawVertices(6 * (wake.track().size() - 1));
        map.texture().buildMipmaps();
    }

    private Program along(Program program, WakeSite site, List<Wake.Point> points, List<Vec2> headings, Target map) {
        Course course = site.course();
        float[] values = new float[STATION_FLOATS * points.size()];
        int next = 0;
        for (int i = 0; i < points.size(); i++) {
            Wake.Point point = points.get(i);
            Vec2 place = point.atM().minus(site.middleM());
            Vec2 heading = headings.get(i);
            double speedMps = course.speedMps(point.ageS());
            for (double value : new double[] {
                place.x(), place.z(), heading.x(), heading.z(), point.ageS(), speedMps, point.churn(), 0
            }) {
                values[next++] = (float) value;
            }
        }
        stations.replace(values);
        return program.storage(0, stations)
                .set("siteSide", site.sideM())
                .set("texel", site.sideM() / map.texture().width())
                .set("bodyLength", course.wake().lengthM())
                .set("beam", course.wake().beamM())
                .set("hulled", course.wake().hull().isPresent() ? 1 : 0)
                .set("span", course.spanS());
    }
}
