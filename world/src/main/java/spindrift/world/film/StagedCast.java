package spindrift.world.film;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.stream.Stream;

/** A scene's actors, each kind in the order written. */
public record StagedCast(@JsonProperty("ships") List<StagedShip> ships, @JsonProperty("props") List<StagedProp> props, @JsonProperty("wildlife") List<StagedWildlife> wildlife) {
    public static final StagedCast NONE = new StagedCast(List.of(), List.of(), List.of());

    public StagedCast {
        ships = List.copyOf(ships);
        props = List.copyOf(props);
        wildlife = List.copyOf(wildlife);
        requireDistinct(ships, props, wildlife);
    }

    public static void requireDistinct(List<StagedShip> ships, List<StagedProp> props, List<StagedWildlife> wildlife) {
        Names.requireDistinct("actors", namesOf(ships, props, wildlife));
    }

    public Stream<String> names() {
        return namesOf(ships, props, wildlife);
    }

    private static Stream<String> namesOf(
            List<StagedShip> ships, List<StagedProp> props, List<StagedWildlife> wildlife) {
        return Stream.of(
                        ships.stream().map(StagedShip::name),
                        props.stream().map(StagedProp::name),
                        wildlife.stream().map(StagedWildlife::name))
                .flatMap(names -> names);
    }
}
