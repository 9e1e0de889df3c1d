package spindrift.farm.local;

import java.util.List;
import java.util.function.Consumer;
import spindrift.engine.frame.FrameSink;
import spindrift.engine.gl.Device;
import spindrift.farm.line.FrameRenderer;
import spindrift.farm.line.Line;
import spindrift.farm.line.Rendered;
import spindrift.farm.piece.Order;
import spindrift.farm.piece.Plan;
import spindrift.farm.piece.Survey;

/** Whoever fills a local job's orders. */
public interface Crew {
    /** The kind of device that they all use. */
    Device device();

    /**
     * Returns once every piece is published. The listener is called by one thread at a time.
     *
     * @param survey made the plans, and can make them again
     * @param watcher gets each frame that the survey watches, and is closed at the end
     */
    void fill(Survey survey, List<Plan> plans, FrameSink watcher, Consumer<Rendered> listener);

    /** The calling thread, with its renderer. */
    static Crew of(FrameRenderer renderer) {
        return new Crew() {
            @Override
            public Device device() {
                return renderer.device();
            }

            @Override
            public void fill(Survey survey, List<Plan> plans, FrameSink watcher, Consumer<Rendered> listener) {
                List<Order> orders =
                        plans.stream().flatMap(plan -> plan.orders().stream()).toList();
                new Line(survey.job(), renderer, listener::accept).fill(orders, List.of(watcher));
            }
        };
    }
}
