package spindrift.cli.previs;

import java.util.List;
import spindrift.film.source.Selection;
import spindrift.film.timeline.ShotRange;

/** Converts a frame selection to the list of shots that the studio takes. */
final class SelectedShots {
    private SelectedShots() {}

    /** Returns the shots of a selection that is made of whole shots. */
    static List<ShotRange> of(Selection selection) {
        return selection.timeline().shots().stream()
                .filter(range -> selection.contains(range.first()))
                .toList();
    }
}
