package spindrift.cli.farm;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import spindrift.cli.terminal.CancelledJobException;
import spindrift.cli.terminal.Delivery;
import spindrift.cli.terminal.Terminal;
import spindrift.encoder.output.OutputPattern;
import spindrift.engine.error.BadInputException;
import spindrift.engine.error.MachineException;
import spindrift.farm.client.Farm;
import spindrift.farm.client.JobStatus;
import spindrift.farm.client.Vigil;
import spindrift.farm.piece.Manifest;
import spindrift.farm.store.Fetch;
import spindrift.farm.store.JobFolder;
import spindrift.farm.store.JobResult;

/** Waits for jobs, and fetches their results. */
record Waiting(Terminal terminal, Farm farm) {
    /** A job to wait for. With no outputs, its results go to those of its latest submit. */
    record Awaited(JobFolder folder, List<OutputPattern> outputs) {}

    /** Waits for and fetches each job. One failure does not stop the others; the first is thrown at the end. */
    Delivery deliver(List<Awaited> jobs) {
        String ids = jobs.stream().map(job -> job.folder.id().text()).collect(Collectors.joining(" "));
        terminal.onInterrupt("The farm goes on: use 'spindrift farm wait " + ids + "', or 'spindrift farm cancel'.");
        Delivery all = Delivery.NONE;
        List<RuntimeException> failures = new ArrayList<>();
        for (Awaited job : jobs) {
            Optional<RuntimeException> failure = await(job.folder);
            failure.ifPresent(failures::add);
            if (failure.isEmpty()) {
                all = all.plus(fetch(terminal, job));
            }
        }
        failures.stream().skip(1).forEach(other -> terminal.log("error: " + other.getMessage()));
        if (!failures.isEmpty()) {
            throw failures.get(0);
        }
        return all;
    }

    private Optional<RuntimeException> await(JobFolder folder) {
        Optional<JobStatus> first = farm.status(folder.id());
        if (first.isEmpty()) {
            // A server forgets a job some days after it ends.
            return folder.result().isPresent() ? Optional.empty() : Optional.of(StatusJson.unknown(farm, folder.id()));
        }
        JobStatus end = new Vigil(farm, terminal.reporter()).await(first.get());
        folder.markEnded();
        String failed = "The job " + folder.id() + " (" + end.ticket().script() + ") failed. "
                + end.trouble().orElse("");
        return switch (end.state()) {
            case FAILED -> Optional.of(new MachineException(failed));
            case REFUSED -> Optional.of(new BadInputException(failed));
            case CANCELLED ->
                Optional.of(new CancelledJobException(
                        "The job " + folder.id() + " was cancelled. Submit it again to go on from where it stopped."));
            default -> Optional.empty();
        };
    }

    static Delivery fetch(Terminal terminal, Awaited awaited) {
        Fetch fetch = Fetch.of(awaited.folder, awaited.outputs);
        fetch.copy(terminal.reporter());
        JobResult result = fetch.result();
        Delivery delivery = Delivery.of(
                fetch.job(),
                result.rendered(),
                result.reused(),
                List.of(result.manifest().device()));
        return fetch.job().hasPictures() ? delivery.with(Manifest.fileFor(fetch.job()), result.manifest()) : delivery;
    }
}
