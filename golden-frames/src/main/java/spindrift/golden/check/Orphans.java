package spindrift.golden.check;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import spindrift.golden.baseline.Baseline;
import spindrift.golden.baseline.GoldenId;

/** Finds baselines that no shot claims. Where it cannot be sure, it finds none. */
public final class Orphans {
    private Orphans() {}

    /**
     * Other parameters may give a script other shots, so only baselines with the parameters that it was run with are judged.
     *
     * @param claimed every golden frame of the scripts that were checked against the folder
     * @param everyScript whether those are all the scripts that there are, so that another's baselines may be orphans too
     */
    public static List<Baseline> in(Path folder, List<GoldenId> claimed, boolean everyScript) {
        Set<String> names = claimed.stream().map(id -> composed(id.name())).collect(Collectors.toSet());
        Map<String, String> parameters = claimed.stream()
                .collect(Collectors.toMap(id -> composed(id.script()), GoldenId::parameters, (first, same) -> first));
        return Baseline.allIn(folder).stream()
                .filter(baseline -> {
                    String used = parameters.get(composed(baseline.id().script()));
                    return used == null
                            ? everyScript && !baseline.hasScript()
                            : used.equals(baseline.id().parameters())
                                    && !names.contains(composed(baseline.id().name()));
                })
                .toList();
    }

    /** The one spelling of names that look alike. */
    static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }
}
