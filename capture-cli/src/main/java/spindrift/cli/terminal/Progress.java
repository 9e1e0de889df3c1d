package spindrift.cli.terminal;

import java.util.function.Consumer;
import java.util.function.DoubleSupplier;

/** Shows progress in frames: a bar on a terminal, or a plain line every few seconds in a log. */
public final class Progress {
    private static final double BAR_INTERVAL_S = 0.1;
    static final double LINE_INTERVAL_S = 5;
    private static final int BAR_CELLS = 24;

    private final String verb;
    private final long total;
    private final boolean bar;
    private final Consumer<String> show;
    private final DoubleSupplier clockS;
    private long done;
    private double firstDoneS;
    private double shownS;

    Progress(String verb, long total, boolean bar, Consumer<String> show, DoubleSupplier clockS) {
        this.verb = verb;
        this.total = total;
        this.bar = bar;
        this.show = show;
        this.clockS = clockS;
        shownS = clockS.getAsDouble();
        show.accept(line(shownS));
    }

    public void advance() {
        double nowS = clockS.getAsDouble();
        done++;
        if (done == 1) {
            firstDoneS = nowS;
        }
        if (done == total || nowS - shownS >= (bar ? BAR_INTERVAL_S : LINE_INTERVAL_S)) {
            shownS = nowS;
            show.accept(line(nowS));
        }
    }

    private String line(double nowS) {
        String cells = bar ? cells(done, total) : " ";
        // The first frame includes start-up work such as compiling shaders, so the rate comes from the others.
        String left = done > 1 && done < total
                ? ", " + UnitFormat.clock((nowS - firstDoneS) / (done - 1) * (total - done)) + " left"
                : "";
        return verb + cells + done + "/" + total + (total == 1 ? " frame" : " frames") + left;
    }

    static String cells(long done, long total) {
        int filled = (int) (BAR_CELLS * done / total);
        return " [" + "#".repeat(filled) + "-".repeat(BAR_CELLS - filled) + "] ";
    }
}
