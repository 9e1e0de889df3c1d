package spindrift.cli.terminal;

import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;

/** Shows a task's progress in percent: a bar on a terminal, or a plain line every few seconds in a log. */
final class TaskProgress implements DoubleConsumer {
    private static final int WHOLE = 100;

    private final String name;
    private final boolean bar;
    private final Consumer<String> show;
    private final DoubleSupplier clockS;
    private double shownS;

    TaskProgress(String name, boolean bar, Consumer<String> show, DoubleSupplier clockS) {
        this.name = name;
        this.bar = bar;
        this.show = show;
        this.clockS = clockS;
        show(0);
    }

    @Override
    public void accept(double fraction) {
        if (bar || fraction == 1 || clockS.getAsDouble() - shownS >= Progress.LINE_INTERVAL_S) {
            show(Math.round(WHOLE * fraction));
        }
    }

    private void show(long percent) {
        shownS = clockS.getAsDouble();
        show.accept(name + (bar ? Progress.cells(percent, WHOLE) : " ") + percent + "%");
    }
}
