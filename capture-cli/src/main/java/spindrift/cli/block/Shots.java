package spindrift.cli.block;

import java.util.List;
import spindrift.farm.job.Selection;
import spindrift.world.state.ShotRange;

/** Puts a selection as the studio takes it. */
final class Shots {
    private Shots() {}

    /** Those that a selection of whole shots holds. */
    static List<ShotRange> of(Selection selection) {
        return selection.timeline().shots().stream()
                .filter(range -> selection.contains(range.first()))
                .toList();
    }
}
