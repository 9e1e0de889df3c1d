package spindrift.actors.spec;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import spindrift.core.math.Vec2;

/** Some animals. Positions are from the scene's origin. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = StagedWildlife.Gulls.class, name = "gulls"),
    @JsonSubTypes.Type(value = StagedWildlife.Leviathan.class, name = "leviathan"),
    @JsonSubTypes.Type(value = StagedWildlife.Fish.class, name = "fish")
})
public sealed interface StagedWildlife {
    String name();

    /**
     * A flock.
     *
     * @param seekM it wheels over the highest land within this distance of {@code atM}
     * @param heightM of its lowest birds, above the highest land that they cross
     * @param roosting the share of its time that each bird sits
     */
    record Gulls(
            @JsonProperty("name") String name,
            @JsonProperty("atM") Vec2 atM,
            @JsonProperty("seekM") double seekM,
            @JsonProperty("count") int count,
            @JsonProperty("radiusM") double radiusM,
            @JsonProperty("heightM") double heightM,
            @JsonProperty("roosting") double roosting)
            implements StagedWildlife {}

    /**
     * A sea serpent, whose head tops its highest arch over {@code atM} at {@code breachS}.
     *
     * @param turnDeg to starboard, in each of its own lengths
     */
    record Leviathan(
            @JsonProperty("name") String name,
            @JsonProperty("atM") Vec2 atM,
            @JsonProperty("headingDeg") double headingDeg,
            @JsonProperty("speedMps") double speedMps,
            @JsonProperty("lengthM") double lengthM,
            @JsonProperty("turnDeg") double turnDeg,
            @JsonProperty("breachS") double breachS)
            implements StagedWildlife {}

    /**
     * A school.
     *
     * @param inshore whether it seeks the nearest shallows, and not only the nearest water
     * @param depthM of its middle, where the bed allows
     */
    record Fish(
            @JsonProperty("name") String name,
            @JsonProperty("atM") Vec2 atM,
            @JsonProperty("inshore") boolean inshore,
            @JsonProperty("count") int count,
            @JsonProperty("radiusM") double radiusM,
            @JsonProperty("depthM") double depthM,
            @JsonProperty("lengthM") double lengthM,
            @JsonProperty("speedMps") double speedMps)
            implements StagedWildlife {}
}
