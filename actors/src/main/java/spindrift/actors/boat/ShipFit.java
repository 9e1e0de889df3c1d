package spindrift.actors.boat;

import java.util.List;
import spindrift.core.digest.Default;
import spindrift.core.digest.HashTag;

/**
 * What decides the mesh of a steam ship.
 *
 * @param anchored whether her port anchor is down, and her riding light hoisted
 * @param swinging whether she swings to her anchor, so that her cable is not part of her model
 */
@HashTag("Steamer")
public record ShipFit(
        Livery livery,
        boolean anchored,
        @Default("UNARMED") int gunsPerSide,
        @Default("UNBROKEN") List<MastBreak> breaks,
        @Default("NOT_SWINGING") boolean swinging) {
    static final boolean NOT_SWINGING = false;
    static final int UNARMED = 0;
    static final List<MastBreak> UNBROKEN = List.of();

    static final ShipFit STANDARD = new ShipFit(Livery.STANDARD, false, UNARMED, UNBROKEN, NOT_SWINGING);
}
