package spindrift.engine.criteria;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;

/**
 * The pass criteria of one golden frame.
 *
 * @param masks regions that are not compared
 */
public record Criteria(@JsonProperty("limits") Limits limits, @JsonProperty("masks") List<Region> masks, @JsonProperty("expectations") List<Expectation> expectations) {
    public static final Criteria USUAL = new Criteria(Limits.USUAL, List.of(), List.of());

    public Criteria {
        masks = List.copyOf(masks);
        expectations = List.copyOf(expectations);
    }

    /** Returns these criteria without the expectations that apply only to other variants. */
    public Criteria under(String variant) {
        return new Criteria(
                limits,
                masks,
                expectations.stream()
                        .filter(range -> range.variant().orElse(variant).equals(variant))
                        .toList());
    }

    public boolean needsMotion() {
        return expectations.stream().anyMatch(range -> range.ruler() == Ruler.SHIMMER);
    }
}
