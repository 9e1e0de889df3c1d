package spindrift.actors.ship;

import java.util.List;
import spindrift.actors.script.BlockWord;

/** Parses a ship's contracts and claims. */
final class VoyageWords {
    static final List<BlockWord<VoyageWords>> WORDS = List.of();

    VoyagePlan toPlan() {
        return VoyagePlan.NONE;
    }
}
