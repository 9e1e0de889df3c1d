package spindrift.world.chart;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import spindrift.core.asset.Asset;
import spindrift.core.math.Rectangle;
import spindrift.core.math.Vec2;
import spindrift.film.ChartSpec;
import spindrift.terrain.island.Island;

/**
 * All that is drawn on a chart. It is the same in every frame of a shot.
 *
 * @param seed decides the paper's stains and the places of the soundings
 * @param originM the world position that the layout is relative to
 */
public record ChartSheet(
        long seed,
        Vec2 originM,
        ChartSpec.SheetLayout layout,
        ChartText title,
        List<Asset> fonts,
        List<ChartedIsland> islands,
        ChartVoyage voyage) {
    /** An island that reaches the sheet. */
    public record ChartedIsland(ChartText name, Island island) {}

    public ChartSheet {
        fonts = List.copyOf(fonts);
        islands = List.copyOf(islands);
    }

    /** Returns the world position of the sheet's centre. */
    public Vec2 centreM() {
        return originM.plus(layout.paperM().centre());
    }

    public double pointM() {
        return layout.pointM();
    }

    /** Returns a world position's place on the sheet, in points east and south of its centre. */
    public Vec2 toSheet(Vec2 worldM) {
        return worldM.minus(centreM()).times(1 / pointM());
    }

    public Vec2 toWorld(Vec2 place) {
        return centreM().plus(place.times(pointM()));
    }

    /** Returns the paper, in points. */
    public Rectangle paper() {
        return toSheet(layout.paperM());
    }

    /** Returns the part that holds the cartouche, the compass rose and the scale bar, in points. */
    public Rectangle focus() {
        return toSheet(layout.focusM());
    }

    private Rectangle toSheet(Rectangle areaM) {
        return new Rectangle(toSheet(originM.plus(areaM.centre())), areaM.half().times(1 / pointM()));
    }

    /** Returns every text that comes from the script or the world. */
    public Stream<ChartText> texts() {
        return Stream.of(
                        Stream.of(title, voyage.ship().name()),
                        islands.stream().map(ChartedIsland::name),
                        voyage.others().stream().map(ChartVoyage.ChartedShip::name),
                        voyage.marks().stream().map(ChartVoyage.ContractMark::title))
                .flatMap(Function.identity());
    }
}
