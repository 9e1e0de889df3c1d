package spindrift.farm.node;

import io.temporal.worker.Worker;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerOptions;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import spindrift.engine.error.MachineException;
import spindrift.farm.client.Server;
import spindrift.farm.job.Interrupts;
import spindrift.farm.job.Reporter;
import spindrift.farm.job.Stored;
import spindrift.farm.line.Renderer;
import spindrift.farm.store.Store;
import spindrift.farm.workflow.ChunkedJob;
import spindrift.farm.workflow.JobWorkflow;
import spindrift.farm.workflow.NodeCard;
import spindrift.terrain.cook.CookWatcher;
import spindrift.world.state.Build;

/** A running worker. */
public final class Node implements AutoCloseable {
    /** A worker learns that its chunk is no longer wanted only from a heartbeat, so none is held back longer. */
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(1);

    /** How long a workflow waits for the node that has it in memory, which may have died. */
    private static final Duration STICKY_WAIT = Duration.ofSeconds(2);

    private static final int WATCH_S = 5;

    /**
     * What a node is called, and how it opens its device.
     *
     * @param stall how long one step may take, if not the usual
     * @param sticky whether it keeps workflows in memory between their tasks, which saves replaying them
     */
    public record Setup(
            String name, Function<CookWatcher, Renderer> opener, Optional<Duration> stall, boolean sticky) {}

    private final Server server;
    private final Reporter reporter;
    private final WorkerFactory factory;
    private final Slot slot;
    private final NodeCard card;
    private final CountDownLatch ending = new CountDownLatch(1);
    private volatile Optional<String> fault = Optional.empty();

    /** It takes work from now on. */
    public Node(Server server, Store store, Setup setup, Reporter reporter) {
        this.server = server;
        this.reporter = reporter;
        factory = WorkerFactory.newInstance(server.client());
        slot = new Slot(setup.opener(), this::breakDown);
        card = new NodeCard(setup.name(), slot.device().kind(), slot.device().software(), Build.hash(), store.id());
        Activities activities = new Activities(card, store, slot, setup.stall(), reporter);
        Worker shared = factory.newWorker(
                JobWorkflow.QUEUE,
                options()
                        .setStickyQueueScheduleToStartTimeout(setup.sticky() ? STICKY_WAIT : Duration.ZERO)
                        .build());
        shared.registerWorkflowImplementationTypes(ChunkedJob.class);
        shared.registerActivitiesImplementations(activities);
        factory.newWorker(
                        card.queue(),
                        options().setMaxConcurrentActivityExecutionSize(1).build())
                .registerActivitiesImplementations(activities);
        factory.start();
    }

    private WorkerOptions.Builder options() {
        return WorkerOptions.newBuilder()
                .setIdentity(Stored.text(card))
                .setMaxConcurrentActivityTaskPollers(1)
                .setMaxConcurrentWorkflowTaskPollers(2)
                .setMaxHeartbeatThrottleInterval(LONGEST_SILENCE)
                .setAllowActivityHeartbeatDuringShutdown(true);
    }

    public NodeCard card() {
        return card;
    }

    /** Takes no more work. The chunk in hand is finished. */
    public void drain() {
        factory.shutdown();
        ending.countDown();
    }

    private void breakDown(String why) {
        fault = Optional.of(why);
        drain();
    }

    /** Returns when it has drained, and throws {@link MachineException} if its device has broken. */
    public void await() {
        try {
            boolean reachable = true;
            while (!ending.await(WATCH_S, TimeUnit.SECONDS)) {
                if (server.answers() != reachable) {
                    reachable = !reachable;
                    reporter.note(
                            reachable ? "The server is back." : "warning: The server does not answer. Trying on.");
                }
            }
        } catch (InterruptedException e) {
            throw Interrupts.stopped();
        }
        while (!factory.isTerminated()) {
            Interrupts.check();
            factory.awaitTermination(1, TimeUnit.SECONDS);
        }
        if (fault.isPresent()) {
            throw new MachineException(
                    "This node takes no more work. " + fault.get() + " Run 'spindrift doctor' on it.");
        }
    }

    /** A chunk in hand is given back. */
    @Override
    public void close() {
        boolean interrupted = Thread.interrupted();
        factory.shutdownNow();
        factory.awaitTermination(1, TimeUnit.SECONDS);
        slot.close();
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
