package spindrift.farm.line;

import spindrift.engine.frame.RenderSettings;
import spindrift.farm.piece.Finished;
import spindrift.farm.piece.Journal;

/** A frame that has been drawn and read back, with the time that took. Its artifacts may not be written yet. */
public record Rendered(Finished finished, double seconds) {
    public Journal.Entry entry(RenderSettings settings, String node, String run) {
        return new Journal.Entry(finished.fingerprint(), seconds, Journal.megasamples(settings), node, run);
    }
}
