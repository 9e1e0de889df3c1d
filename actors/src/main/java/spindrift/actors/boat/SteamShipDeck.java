package spindrift.actors.boat;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import spindrift.core.math.Vec3;

/** The part of a steam ship's deck plan that follows from her lines. */
public abstract class SteamShipDeck implements DeckPlan {
    private final HullLines lines;
    private final List<GunRow> rows;
    private final List<MastLine> masts;
    private final Vec3 starboardHawseM;

    /** {@code row} places a number of guns on each side. */
    protected SteamShipDeck(
            HullLines lines, IntFunction<GunRow> row, List<RakedMast> masts, double mastRadiusM, Vec3 starboardHawseM) {
        this.lines = lines;
        rows = IntStream.rangeClosed(0, GunSize.MOST_PER_SIDE).mapToObj(row).toList();
        this.masts = masts.stream()
                .map(mast -> new MastLine(mast.at(0), mast.top(), mastRadiusM))
                .toList();
        this.starboardHawseM = starboardHawseM;
    }

    @Override
    public double halfWidthM(double yM, double zM) {
        return lines.halfWidthM(yM, zM);
    }

    @Override
    public double deckHeightM(double xM, double zM) {
        return lines.deck(xM, zM).y();
    }

    @Override
    public List<MastLine> masts() {
        return masts;
    }

    @Override
    public GunRow guns(int perSide) {
        return rows.get(perSide);
    }

    /** Returns the port hawse pipe, since that is the anchor that she lets go. */
    @Override
    public Vec3 hawseM() {
        return new Vec3(-starboardHawseM.x(), starboardHawseM.y(), starboardHawseM.z());
    }

    /** Returns a station on the main deck. */
    protected CrewStation at(double xM, double zM, double facingDeg) {
        return new CrewStation(lines.deck(xM, zM), facingDeg);
    }
}
