package spindrift.cli.golden;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spindrift.cli.options.TerminalCommand;
import spindrift.golden.check.Approver;
import spindrift.golden.check.Approver.Approval;
import spindrift.golden.check.Approver.Outcome;
import spindrift.golden.review.UserText;
import spindrift.golden.run.CheckFolders;

/** The {@code approve} command, which stores the last check's frames as baselines. */
@Command(
        name = "approve",
        description = "Make the frames of the last check the baselines.",
        footer = {"  spindrift approve --prune", "  spindrift approve film/cove --report ~/Downloads/spindrift-report"})
public final class ApproveCommand extends TerminalCommand {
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

    @Override
    public Integer call() {
        CheckFolders folders = golden.folders();
        Approver.ApprovalRequest request = new Approver.ApprovalRequest(
                names, folders.baselines(), forFamily, prune, Optional.ofNullable(reviewed));
        List<Approval> approvals = new Approver(folders.reportFolder(), Path.of("")).approve(request);
        Multiset<Outcome> outcomes = HashMultiset.create(Lists.transform(approvals, Approval::outcome));
        List<String> lines = new ArrayList<>();
        for (Approval approval : approvals) {
            String what = UserText.oneLine(approval.name() + ": " + approval.baseline());
            switch (approval.outcome()) {
                case WRITTEN -> lines.add("approved  " + what);
                case PRUNED -> lines.add("pruned    " + what);
                case LEFT -> lines.add("orphaned  " + what + " (--prune deletes it)");
                case KEPT -> lines.add("kept      " + what + " (" + UserText.oneLine(approval.reason()) + ")");
                case UNCHANGED -> {}
            }
        }
        lines.add(outcomes.count(Outcome.WRITTEN) + " approved, "
                + outcomes.count(Outcome.UNCHANGED) + " unchanged"
                + (prune ? ", " + outcomes.count(Outcome.PRUNED) + " pruned." : "."));
        return succeed(lines, keys -> {
            ArrayNode rows = keys.put("approved", outcomes.count(Outcome.WRITTEN))
                    .put("unchanged", outcomes.count(Outcome.UNCHANGED))
                    .put("pruned", outcomes.count(Outcome.PRUNED))
                    .putArray("results");
            approvals.forEach(approval -> rows.addObject()
                    .put("name", approval.name())
                    .put("baseline", approval.baseline().toString())
                    .put("written", approval.outcome() == Outcome.WRITTEN)
                    .put("pruned", approval.outcome() == Outcome.PRUNED)
                    .put("kept", approval.outcome() == Outcome.KEPT ? approval.reason() : null));
        });
    }
}
