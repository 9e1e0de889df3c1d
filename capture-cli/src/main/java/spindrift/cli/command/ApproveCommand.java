package spindrift.cli.command;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import spindrift.cli.terminal.ExitCode;
import spindrift.cli.terminal.Terminal;
import spindrift.golden.check.Approver;

/** Makes the last check's frames the baselines. */
@Command(
        name = "approve",
        description = "Make the frames of the last check the baselines.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = "%nExamples:%n",
        footer = {"  spindrift approve", "  spindrift approve film/cove --report ~/Downloads/spindrift-report"})
final class ApproveCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "NAME", description = "SCRIPT/SHOT/LABEL, or the start of one. Default: every frame.")
    List<String> names = new ArrayList<>();

    @Mixin
    GoldenOptions golden = new GoldenOptions();

    ApproveCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        List<Approver.Approval> approvals =
                new Approver(golden.reportFolder(), Path.of("")).approve(names, Optional.ofNullable(golden.baselines));
        long written = approvals.stream().filter(Approver.Approval::written).count();
        List<String> lines = new ArrayList<>();
        approvals.stream()
                .filter(Approver.Approval::written)
                .forEach(approval -> lines.add("approved  " + approval.name() + ": " + approval.baseline()));
        lines.add(written + " approved, " + (approvals.size() - written) + " unchanged.");
        terminal.result(lines, keys -> {
            ArrayNode rows = keys.put("approved", written)
                    .put("unchanged", approvals.size() - written)
                    .putArray("results");
            approvals.forEach(approval -> rows.addObject()
                    .put("name", approval.name())
                    .put("baseline", approval.baseline().toString())
                    .put("written", approval.written()));
        });
        return ExitCode.DONE;
    }
}
