package spindrift.core.criteria;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;

/**
 * The pass criteria of one golden frame.
 *
 * @param masks regions that are not compared
 */
public record Criteria(
        @JsonProperty("limits") FlipLimits limits,
        @JsonProperty("masks") List<Region> masks,
        @JsonProperty("expectations") List<Expectation> expectations) {
    public static final Criteria DEFAULT = new Criteria(FlipLimits.DEFAULT, List.of(), List.of());

    public Criteria {
        masks = List.copyOf(masks);
        expectations = List.copyOf(expectations);
    }

    /** Returns these criteria without the expectations that apply only to other variants. */
    public Criteria forVariant(String variant) {
        return new Criteria(
                limits,
                masks,
                expectations.stream()
                        .filter(range -> range.variant().orElse(variant).equals(variant))
                        .toList());
    }

    public boolean needsMotion() {
        return expectations.stream().anyMatch(range -> range.ruler() == Metric.SHIMMER);
    }
}
