package spindrift.world.render.chart;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import spindrift.core.cache.Caches;
import spindrift.core.math.Rectangle;
import spindrift.core.math.Vec2;
import spindrift.terrain.cook.IslandMap;
import spindrift.terrain.island.IslandSpec;
import spindrift.world.chart.ChartSheet;
import spindrift.world.chart.Polyline;

/** An island's heights and coast on a sheet, in as much detail as the sheet's scale shows. */
final class IslandSurvey {
    /** An island and its shelf that are narrower than this have no erosion or streams. */
    private static final double ERODED_FROM = 120;

    /** One that is wider than this has the cooked island's exact heights. */
    private static final double EXACT_FROM = 640;

    private static final int MIN_SAMPLES = 40;

    /** The direction of the light on the hills: north-west, by convention. */
    private static final Vec2 LIGHT = Vec2.ofBearing(315);

    private static final Function<IslandSpec, IslandMap> QUICK = Caches.memoize(16, IslandMap::quick);
    private static final Function<IslandSpec, IslandMap> EXACT = Caches.memoize(4, IslandMap::exact);

    final ChartSheet.ChartedIsland charted;
    final Vec2 centre;

    /** The coast's loops, each of which ends at its start. */
    final List<List<Vec2>> coasts;

    private final double pointM;
    private final IslandMap map;

    /** The map with its heights smoothed to the scale of a hachure. */
    private final IslandMap relief;

    IslandSurvey(ChartSheet sheet, ChartSheet.ChartedIsland charted) {
        this.charted = charted;
        pointM = sheet.pointM();
        centre = sheet.toSheet(charted.island().centreM());
        IslandSpec spec = charted.island().spec();
        double width = 2 * spec.halfExtentM() / pointM;
        map = width < ERODED_FROM
                ? IslandMap.outline(spec, Math.max((int) width, MIN_SAMPLES))
                : (width < EXACT_FROM ? QUICK : EXACT).apply(spec);
        relief = new IslandMap(map.heightM().blurred(1.3 * pointM), map.waters());
        coasts = contours(0);
    }

    /** Returns the square that holds the island and its shelf. */
    Rectangle bounds() {
        return new Rectangle(centre, Vec2.ZERO).grown(charted.island().spec().halfExtentM() / pointM);
    }

    /** Returns the rectangle around its land. */
    Rectangle land() {
        return Rectangle.around(Stream.concat(Stream.of(centre), coasts.stream().flatMap(List::stream))
                .toList());
    }

    double heightM(Vec2 place) {
        return map.heightM().at(localM(place));
    }

    double smoothHeightM(Vec2 place) {
        return relief.heightM().at(localM(place));
    }

    /** Returns the smoothed ground's gradient. */
    Vec2 slopeAt(Vec2 place) {
        return relief.heightM().slopeAt(localM(place));
    }

    /** Returns how far a slope faces away from the light, from -1 to 1. */
    static double shadeOf(Vec2 slope) {
        return slope.dot(LIGHT) / Math.sqrt(0.25 + slope.dot(slope));
    }

    Vec2 summit() {
        return toSheet(map.summitM().flat());
    }

    double summitHeightM() {
        return map.summitM().y();
    }

    List<List<Vec2>> contours(double levelM) {
        return loops(map.contours(levelM));
    }

    List<List<Vec2>> smoothContours(double levelM) {
        return loops(relief.contours(levelM));
    }

    List<List<Vec2>> lakeShores() {
        return loops(map.lakeShores());
    }

    /** Returns each stream, from its spring to the coast. */
    List<List<Vec2>> streams() {
        return map.waters().streams().stream()
                .map(stream -> stream.stream()
                        .map(this::toSheet)
                        .takeWhile(place -> heightM(place) > -0.3)
                        .toList())
                .filter(stream -> stream.size() > 2)
                .map(Figures::smoothed)
                .toList();
    }

    private List<List<Vec2>> loops(List<List<Vec2>> loopsM) {
        return loopsM.stream()
                .map(loop -> Figures.smoothed(
                        Polyline.closed(loop.stream().map(this::toSheet).toList())
                                .points()))
                .toList();
    }

    private Vec2 toSheet(Vec2 localM) {
        return centre.plus(localM.times(1 / pointM));
    }

    private Vec2 localM(Vec2 place) {
        return place.minus(centre).times(pointM);
    }
}
