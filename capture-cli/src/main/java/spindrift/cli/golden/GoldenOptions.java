package spindrift.cli.golden;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import spindrift.golden.run.CheckFolders;

/** The flags that name a check's baseline folder and report folder. */
public final class GoldenOptions {
    @Option(names = "--baselines", paramLabel = "DIR", description = "Default: baselines, beside the script.")
    @Nullable
    Path baselines;

    @Option(names = "--report", paramLabel = "DIR", description = "Default: spindrift-report.")
    @Nullable
    Path report;

    public boolean given() {
        return baselines != null || report != null;
    }

    public CheckFolders folders() {
        return new CheckFolders(Optional.ofNullable(baselines), Optional.ofNullable(report));
    }
}
