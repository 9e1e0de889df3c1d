package spindrift.terrain.water;

import java.util.List;
import spindrift.engine.mesh.Grid;
import spindrift.terrain.island.IslandSpec;

/**
 * An island's hills once rain has worked on them.
 *
 * @param heightM the land's top, with valleys and the beds of streams cut into it
 * @param bankM how far the nearest stream or lake is, and negative in one. Where none is within 26 m, it is 100.
 */
public record Relief(Grid heightM, Grid bankM, Waters waters) {
    /** Part of a cooked island's key. Raise it when anything in this package changes what it gives. */
    public static final int VERSION = 7;

    private static final double MOUTH_BANK_M = 3;

    /** With no GPU. */
    public static Relief of(IslandSpec spec, Grid raisedM) {
        return of(spec, raisedM, new JavaEroder());
    }

    /** {@code raisedM} is the land as it was raised, at most 512 to a side. It is below 0 at sea. */
    public static Relief of(IslandSpec spec, Grid raisedM, Eroder eroder) {
        Drainage drainage = Drainage.of(Tarn.scooped(spec, Drainage.of(Weathering.of(spec, raisedM, eroder))));
        List<Lake> lakes = Lake.allOf(spec, drainage);
        Channels channels = new Channels(drainage.heightM(), Streams.of(spec, drainage, lakes), lakes);
        return new Relief(channels.carvedM(), channels.bankM(), channels.surface());
    }

    /** A seabed on the same grid that runs on under the land, lowered where it would block a stream's mouth. */
    public Grid opened(Grid shelfM) {
        float[] opened = shelfM.values().clone();
        for (int cell = 0; cell < opened.length; cell++) {
            if (bankM.values()[cell] < MOUTH_BANK_M) {
                opened[cell] = Math.min(opened[cell], heightM.values()[cell]);
            }
        }
        return shelfM.withValues(opened);
    }
}
