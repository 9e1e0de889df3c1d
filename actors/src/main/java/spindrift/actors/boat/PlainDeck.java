package spindrift.actors.boat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import spindrift.core.math.Vec3;

/** The deck plan of a hull with a level deck, an elliptical outline and no masts. */
public record PlainDeck(Hull hull, double deckM, double railM) implements DeckPlan {
    @Override
    public double halfWidthM(double yM, double zM) {
        double along = 2 * zM / hull.lengthM();
        return yM > railM || yM < -hull.draftM() ? 0 : hull.beamM() / 2 * Math.sqrt(Math.max(1 - along * along, 0));
    }

    @Override
    public double deckHeightM(double xM, double zM) {
        return deckM;
    }

    @Override
    public List<MastLine> masts() {
        return List.of();
    }

    @Override
    public GunRow guns(int perSide) {
        double spacingM = 0.6 * hull.lengthM() / perSide;
        double size = Math.min(Math.min(spacingM / 1.6, hull.beamM() / 5), 1);
        // In an open boat the guns stand on platforms, to fire over the gunwale.
        double standM = Math.max(deckM, railM - 0.45 * size);
        return new GunRow(
                IntStream.range(0, perSide)
                        .mapToDouble(gun -> (gun + 0.5 - perSide / 2.0) * spacingM)
                        .mapToObj(zM -> new Vec3(halfWidthM(deckM, zM) - 0.7 * size, standM, zM))
                        .toList(),
                size);
    }

    @Override
    public CrewStations stations(int gunsPerSide) {
        double endM = 0.35 * hull.lengthM();
        return new CrewStations(
                Optional.of(new CrewStation(new Vec3(0, deckM, endM), 0)),
                List.of(new CrewStation(new Vec3(0, deckM, -endM), 0)),
                List.of(new CrewStation(new Vec3(0, deckM, 0.8 * endM), 0)),
                List.of(List.of(new Vec3(0, deckM, -0.8 * endM), new Vec3(0, deckM, 0.6 * endM))));
    }

    @Override
    public Vec3 hawseM() {
        return new Vec3(0, railM, -hull.lengthM() / 2);
    }
}
