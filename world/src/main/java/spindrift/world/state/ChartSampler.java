package spindrift.world.state;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import spindrift.core.math.Rectangle;
import spindrift.film.ChartSpec;
import spindrift.terrain.archipelago.Archipelago;
import spindrift.terrain.island.Island;
import spindrift.world.chart.ChartItem;
import spindrift.world.chart.ChartSheet;
import spindrift.world.chart.ChartText;
import spindrift.world.scene.WorldScene;

/** Evaluates a shot's chart. */
public final class ChartSampler {
    /** The one object in a chart's ID matte. With no other surface, every pixel has the code of the sea or the sky. */
    static final AovState.NamedObject OBJECT = new AovState.NamedObject("chart", SceneSubset.SEA.plus(SceneSubset.SKY));

    private final ChartSpec spec;
    private final Supplier<ChartSheet> sheet;

    public ChartSampler(ChartSpec spec, WorldScene scene, long seed) {
        this.spec = spec;
        sheet = Suppliers.memoize(() -> new ChartSheet(
                seed,
                scene.locationM(),
                spec.layout(),
                new ChartText(spec.title()),
                spec.fonts(),
                islandsOn(spec.layout().paperM(), scene, seed),
                VoyageReader.read(SceneActors.of(scene, seed), spec.ship(), spec.untilS())))::get;
    }

    public ChartSheet sheet() {
        return sheet.get();
    }

    ChartItem itemAt(double shotS) {
        return new ChartItem(sheet(), spec.track().at(shotS), spec.course().at(shotS));
    }

    /** Returns the staged and then the natural islands that reach an area, which is relative to the scene's origin. */
    public static List<ChartSheet.ChartedIsland> islandsOn(Rectangle areaM, WorldScene scene, long seed) {
        Rectangle worldM = new Rectangle(scene.locationM().plus(areaM.centre()), areaM.half());
        Archipelago archipelago = new Archipelago(seed);
        List<Island> placed = scene.islands().stream()
                .map(island -> island.placed(scene.locationM()))
                .toList();
        Stream<ChartSheet.ChartedIsland> staged = scene.islands().stream()
                .map(island -> new ChartSheet.ChartedIsland(
                        ChartText.ofName(island.name()), island.placed(scene.locationM())));
        Stream<ChartSheet.ChartedIsland> natural = archipelago
                .within(worldM.centre(), worldM.half().length() + Archipelago.CLEAR_M)
                .filter(island -> !Archipelago.isDisplaced(island, placed))
                .map(island -> new ChartSheet.ChartedIsland(new ChartText(archipelago.nameOf(island)), island));
        return Stream.concat(staged, natural)
                .filter(charted -> worldM.grown(charted.island().spec().halfExtentM())
                        .contains(charted.island().centreM()))
                .toList();
    }
}
