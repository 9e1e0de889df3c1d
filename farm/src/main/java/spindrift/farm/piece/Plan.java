package spindrift.farm.piece;

import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import spindrift.farm.job.Chunk;

/** The tasks that a chunk still needs, and those of its frames that are reused. */
public record Plan(Chunk chunk, List<Order> orders, List<Finished> kept) {
    public Stream<Order.Step> steps() {
        return orders.stream().flatMap(order -> order.steps().stream());
    }

    public LongStream framesToRender() {
        return steps().filter(step -> step.sources().isEmpty()).mapToLong(Order.Step::frame);
    }

    /** Returns the tasks without the steps that write nothing and are only watched. */
    public List<Order> writing() {
        return orders.stream()
                .map(order -> new Order(
                        order.steps().stream()
                                .filter(step -> !order.segments().isEmpty()
                                        || !step.targets().isEmpty())
                                .toList(),
                        order.segments()))
                .filter(order -> !order.steps().isEmpty())
                .toList();
    }

    public boolean writes() {
        return !writing().isEmpty();
    }
}
