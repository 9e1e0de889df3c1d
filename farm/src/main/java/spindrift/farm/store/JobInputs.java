package spindrift.farm.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import spindrift.farm.job.JobJson;
import spindrift.farm.prune.CacheSection;

/** The paths of the files that a job's script read when it was submitted, which no fetch may replace. */
public record JobInputs(int formatVersion, List<String> files) {
    /** Saves these inputs, together with those of the job's earlier submits. */
    public static void save(JobFolder folder, List<Path> inputs) {
        List<String> all = Stream.concat(of(folder).stream(), inputs.stream())
                .map(Path::toString)
                .distinct()
                .toList();
        JobJson.write(fileIn(folder), new JobInputs(JobJson.FORMAT_VERSION, all));
    }

    /** Returns the inputs that exist on this machine. */
    static List<Path> of(JobFolder folder) {
        return JobJson.read(fileIn(folder), JobInputs.class).stream()
                .flatMap(inputs -> inputs.files.stream())
                .map(Path::of)
                .filter(Files::exists)
                .toList();
    }

    private static Path fileIn(JobFolder folder) {
        return folder.store().file(CacheSection.JOBS, folder.id().text()).resolve("inputs.json");
    }
}
