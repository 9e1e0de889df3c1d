package spindrift.engine.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TranslucentQueueTest {
    @Test
    void aSeriesIsSplitOnlyWhereAnotherDrawComesBetween() {
        List<String> drawn = new ArrayList<>();
        TranslucentQueue queue = new TranslucentQueue();
        queue.add(25, () -> drawn.add("glass"));
        queue.addSeries(new double[] {50, 40, 30, 20, 10}, (from, to) -> drawn.add(from + " to " + to));
        queue.add(5, () -> drawn.add("lamp"));
        queue.flush();
        queue.flush();

        assertThat(drawn).containsExactly("0 to 3", "glass", "3 to 5", "lamp");
    }
}
