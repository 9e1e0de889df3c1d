package spindrift.film;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.core.criteria.Criteria;
import spindrift.core.limit.Names;

/** Marks a frame, counted from its shot's start, for comparison with a baseline. */
public record GoldenMarker(
        @JsonProperty("label") String label,
        @JsonProperty("frame") long frame,
        @JsonProperty("criteria") Criteria criteria) {
    public GoldenMarker {
        Names.check("A golden frame's label", label);
    }

    public GoldenMarker shiftedBy(long frames) {
        return new GoldenMarker(label, frame + frames, criteria);
    }
}
