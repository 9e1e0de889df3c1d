package spindrift.studio.atlas;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import spindrift.actors.entity.Actor;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.time.Time;
import spindrift.film.ChartSpec;
import spindrift.film.timeline.ShotRange;
import spindrift.world.query.NamedIsland;
import spindrift.world.query.WorldSearch;
import spindrift.world.query.WorldTime;
import spindrift.world.scene.WorldScene;
import spindrift.world.source.WorldSource;

/** What a script adds to its world's map: its shots' scenes in playing order, and the camera and ship tracks. */
public record ScriptOverlay(long seed, List<WorldScene> scenes, List<MapTrack> tracks) {
    private static final int MAX_STEPS = 400;
    private static final double SHIP_STEP_S = 0.5;

    /** The margin of the map around everything that a script places. */
    private static final double MARGIN_M = 5000;

    /** Returns the empty overlay of a world with no script. */
    public static ScriptOverlay none(long seed) {
        return new ScriptOverlay(seed, List.of(), List.of());
    }

    /** Collects the tracks of some shots. A ship's track runs from its scene's start to the last time shown. */
    public static ScriptOverlay of(WorldSource source, List<ShotRange> shots) {
        List<MapTrack> tracks = new ArrayList<>();
        shots.stream()
                .filter(range -> range.shot().chart().isEmpty())
                .forEach(range -> tracks.add(cameraOf(source, range)));
        Map<String, List<ShotRange>> byScene = shots.stream()
                .collect(Collectors.groupingBy(range -> range.shot().scene(), LinkedHashMap::new, Collectors.toList()));
        List<WorldScene> scenes = new ArrayList<>();
        for (List<ShotRange> ranges : byScene.values()) {
            long first = ranges.get(0).first();
            WorldScene scene = source.sceneAt(first);
            double lastS = ranges.stream()
                    .mapToDouble(range -> range.shot()
                            .chart()
                            .map(ChartSpec::untilS)
                            .orElseGet(() -> source.sceneSecondsAt(range.last())))
                    .reduce(0, Math::max);
            source.actorsAt(first).ships().forEach(ship -> tracks.add(shipOf(ship, scene, lastS)));
            scenes.add(scene);
        }
        return new ScriptOverlay(source.film().seed(), List.copyOf(scenes), List.copyOf(tracks));
    }

    private static MapTrack cameraOf(WorldSource source, ShotRange range) {
        WorldScene scene = source.sceneAt(range.first());
        long span = range.last() - range.first();
        long steps = Math.max(1, Math.min(span, MAX_STEPS));
        return new MapTrack(
                MapTrack.Kind.CAMERA,
                range.shot().name(),
                momentOf(scene, range.shot().skyClock().sceneTimeAt(Time.ZERO)),
                LongStream.rangeClosed(0, steps)
                        .mapToObj(step -> source.timeline().cameraAt(range.first() + span * step / steps))
                        .map(camera -> scene.locationM().plus(camera.position().flat()))
                        .toList(),
                source.timeline().cameraAt(range.first()).forward().flat().bearingDeg());
    }

    private static MapTrack shipOf(Actor ship, WorldScene scene, double lastS) {
        int steps = (int) Scalars.clamp(Math.ceil(lastS / SHIP_STEP_S), 1, MAX_STEPS);
        List<Vec2> pointsM = IntStream.rangeClosed(0, steps)
                .mapToObj(step -> ship.poseAt(lastS * step / steps).positionM().flat())
                .toList();
        double bearingDeg = ship.poseAt(0).forward().flat().bearingDeg();
        return new MapTrack(MapTrack.Kind.SHIP, ship.name(), momentOf(scene, Time.ZERO), pointsM, bearingDeg);
    }

    static WorldTime momentOf(WorldScene scene, Time since) {
        return new WorldTime(Math.round(scene.start().plus(since).seconds()));
    }

    /** Returns the moments at which its tracks and its scenes with staged storms start. */
    List<WorldTime> starts() {
        Stream<WorldTime> storms = scenes.stream()
                .filter(scene -> !scene.weather().storms().isEmpty())
                .map(scene -> momentOf(scene, Time.ZERO));
        return Stream.concat(tracks.stream().map(MapTrack::start), storms).toList();
    }

    /** Returns the staged islands, each once even if several scenes stage it. */
    List<NamedIsland> staged() {
        return scenes.stream()
                .flatMap(scene -> WorldSearch.of(seed, scene).scripted().stream())
                .distinct()
                .toList();
    }

    /** Returns the day on which the first shot starts. */
    public long firstDay() {
        return tracks.stream().findFirst().map(track -> track.start().day()).orElse(0L);
    }

    /** Returns an area that holds everything the script places, or the first shot's if no map is that large. */
    public MapArea area() {
        if (tracks.isEmpty()) {
            return new MapArea(Vec2.ZERO, MapArea.DEFAULT_RADIUS_M);
        }
        List<Vec2> placesM = Stream.concat(
                        tracks.stream().flatMap(track -> track.pointsM().stream()),
                        staged().stream().map(NamedIsland::centreM))
                .toList();
        DoubleSummaryStatistics east = placesM.stream().mapToDouble(Vec2::x).summaryStatistics();
        DoubleSummaryStatistics south = placesM.stream().mapToDouble(Vec2::z).summaryStatistics();
        double radiusM = Math.max(east.getMax() - east.getMin(), south.getMax() - south.getMin()) / 2 + MARGIN_M;
        if (radiusM > MapArea.MAX_RADIUS_M) {
            return new MapArea(wholeKm(placesM.get(0)), MapArea.DEFAULT_RADIUS_M);
        }
        Vec2 middleM = new Vec2(east.getMax() + east.getMin(), south.getMax() + south.getMin()).times(0.5);
        return new MapArea(wholeKm(middleM), Math.max(MapArea.DEFAULT_RADIUS_M, 1000 * Math.ceil(radiusM / 1000)));
    }

    private static Vec2 wholeKm(Vec2 placeM) {
        return new Vec2((double) Math.round(placeM.x() / 1000), (double) Math.round(placeM.z() / 1000)).times(1000);
    }

    /** Returns the names of the shots whose cameras never enter an area. */
    public List<String> shotsOutside(MapArea area) {
        return tracks.stream()
                .filter(track -> track.kind() == MapTrack.Kind.CAMERA)
                .filter(track -> track.pointsM().stream().noneMatch(point -> area.contains(point, 0)))
                .map(MapTrack::name)
                .toList();
    }
}
