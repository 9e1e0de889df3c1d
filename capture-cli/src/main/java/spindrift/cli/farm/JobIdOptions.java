package spindrift.cli.farm;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import spindrift.core.error.BadInputException;
import spindrift.encoder.output.OutputPattern;
import spindrift.farm.store.JobId;
import spindrift.farm.store.Store;

/** The job ids that a command is given, with the options of their farm. */
final class JobIdOptions {
    @Parameters(paramLabel = "JOB", arity = "1..*", description = "Ids from 'farm submit' or 'farm list'.")
    List<JobId> jobs = new ArrayList<>();

    @Mixin
    FarmOptions flags = new FarmOptions();

    /** Returns the farm's options, with the first job's saved flags as defaults. */
    FarmOptions farm() {
        flags.loadFlags(jobs.get(0));
        return flags;
    }

    List<JobCollector.Awaited> awaited(List<OutputPattern> outputs) {
        if (jobs.size() > 1
                && outputs.stream().anyMatch(output -> !output.toString().contains("{script}"))) {
            throw new BadInputException("Several jobs would write one output. Put {script} in its name.");
        }
        Store store = Store.existing(farm().storeFolder());
        return jobs.stream()
                .map(job -> new JobCollector.Awaited(store.job(job), outputs))
                .toList();
    }
}
