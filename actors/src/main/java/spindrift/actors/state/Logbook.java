package spindrift.actors.state;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Optional;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;

/** What a ship has undertaken and won, and where she has been in earlier scenes. Positions are world positions. */
public record Logbook(
        @JsonProperty("contracts") List<Contract> contracts,
        @JsonProperty("claims") List<IslandClaim> claims,
        @JsonProperty("earlierTrackM") List<Vec2> earlierTrackM) {
    public static final Logbook EMPTY = new Logbook(List.of(), List.of(), List.of());

    /** An undertaking to reach a place, which is fulfilled when the ship comes within {@code withinM} of it. */
    public record Contract(
            @JsonProperty("title") String title,
            @JsonProperty("toM") Vec2 toM,
            @JsonProperty("withinM") double withinM,
            @JsonProperty("fulfilledS") Optional<Double> fulfilledS) {}

    /**
     * An island that the ship holds. An island is in one ship's logbook at most.
     *
     * @param colour the colour of the owner's flag
     * @param sinceS when it was claimed. It is negative for a claim from an earlier scene
     */
    public record IslandClaim(
            @JsonProperty("centreM") Vec2 centreM,
            @JsonProperty("radiusM") double radiusM,
            @JsonProperty("colour") Rgb colour,
            @JsonProperty("sinceS") double sinceS) {}

    public Logbook {
        contracts = List.copyOf(contracts);
        claims = List.copyOf(claims);
        earlierTrackM = List.copyOf(earlierTrackM);
    }
}
