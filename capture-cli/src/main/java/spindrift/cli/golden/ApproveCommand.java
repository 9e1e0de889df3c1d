package spindrift.cli.golden;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spindrift.cli.terminal.ExitCode;
import spindrift.cli.terminal.Terminal;
import spindrift.golden.check.Approver;
import spindrift.golden.review.UserText;

/** The {@code approve} command, which stores the last check's frames as baselines. */
@Command(
        name = "approve",
        description = "Make the frames of the last check the baselines.",
        footer = {"  spindrift approve --prune", "  spindrift approve film/cove --report ~/Downloads/spindrift-report"})
public final class ApproveCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "NAME", description = "SCRIPT/SHOT/LABEL, or the start of one. Default: every frame.")
    List<String> names = new ArrayList<>();

    @Option(names = "--prune", description = "Also delete orphaned baselines. The report must be whole.")
    boolean prune;

    @Option(
            names = "--for-family",
            description = "Give the device's family baselines of its own, and leave the shared ones.")
    boolean forFamily;

    @Option(
            names = "--reviewed",
            paramLabel = "HASH",
            description = "Approve only the pixels with this hash, which a report's approve commands give.")
    @Nullable
    String reviewed;

    @Mixin
    GoldenOptions golden = new GoldenOptions();

    public ApproveCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        List<Approver.Approval> approvals = new Approver(golden.folders().reportFolder(), Path.of(""))
                .approve(new Approver.Request(
                        names, Optional.ofNullable(golden.baselines), forFamily, prune, Optional.ofNullable(reviewed)));
        ToLongFunction<Approver.Outcome> count = outcome -> approvals.stream()
                .filter(approval -> approval.outcome() == outcome)
                .count();
        List<String> lines = new ArrayList<>();
        for (Approver.Approval approval : approvals) {
            String what = UserText.oneLine(approval.name() + ": " + approval.baseline());
            switch (approval.outcome()) {
                case WRITTEN -> lines.add("approved  " + what);
                case PRUNED -> lines.add("pruned    " + what);
                case LEFT -> lines.add("orphaned  " + what + " (--prune deletes it)");
                case KEPT -> lines.add("kept      " + what + " (" + UserText.oneLine(approval.reason()) + ")");
                case UNCHANGED -> {}
            }
        }
        lines.add(count.applyAsLong(Approver.Outcome.WRITTEN) + " approved, "
                + count.applyAsLong(Approver.Outcome.UNCHANGED) + " unchanged"
                + (prune ? ", " + count.applyAsLong(Approver.Outcome.PRUNED) + " pruned." : "."));
        terminal.result(lines, keys -> {
            ArrayNode rows = keys.put("approved", count.applyAsLong(Approver.Outcome.WRITTEN))
                    .put("unchanged", count.applyAsLong(Approver.Outcome.UNCHANGED))
                    .put("pruned", count.applyAsLong(Approver.Outcome.PRUNED))
                    .putArray("results");
            approvals.forEach(approval -> rows.addObject()
                    .put("name", approval.name())
                    .put("baseline", approval.baseline().toString())
                    .put("written", approval.outcome() == Approver.Outcome.WRITTEN)
                    .put("pruned", approval.outcome() == Approver.Outcome.PRUNED)
                    .put("kept", approval.outcome() == Approver.Outcome.KEPT ? approval.reason() : null));
        });
        return ExitCode.DONE;
    }
}
