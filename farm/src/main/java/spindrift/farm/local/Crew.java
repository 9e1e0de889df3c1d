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

/** Runs a local job's render tasks, in this process or on worker processes. */
public interface Crew {
    /** Returns the device that renders. All workers have devices of its kind. */
    Device device();

    /**
     * Runs the plans, and returns once every artifact is written. One thread at a time calls the listener.
     *
     * @param survey made the plans, and can plan a chunk again after a failure
     * @param watcher gets each of the planner's watched frames, and is closed at the end
     */
    void fill(Survey survey, List<Plan> plans, FrameSink watcher, Consumer<Rendered> listener);

    /** Returns a runner that renders on the calling thread. */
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
