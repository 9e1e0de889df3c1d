package spindrift.actors.spec;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.stream.Stream;
import spindrift.core.limit.Names;

/** A scene's actors, each kind in the order written. */
public record StagedCast(
        @JsonProperty("ships") List<ShipEntity> ships,
        @JsonProperty("props") List<PropEntity> props,
        @JsonProperty("wildlife") List<StagedWildlife> wildlife) {
    public static final StagedCast NONE = new StagedCast(List.of(), List.of(), List.of());

    public StagedCast {
        ships = List.copyOf(ships);
        props = List.copyOf(props);
        wildlife = List.copyOf(wildlife);
        requireDistinct(ships, props, wildlife);
    }

    public static void requireDistinct(List<ShipEntity> ships, List<PropEntity> props, List<StagedWildlife> wildlife) {
        Names.requireDistinct("actors", namesOf(ships, props, wildlife));
    }

    public Stream<String> names() {
        return namesOf(ships, props, wildlife);
    }

    private static Stream<String> namesOf(
            List<ShipEntity> ships, List<PropEntity> props, List<StagedWildlife> wildlife) {
        return Stream.of(
                        ships.stream().map(ShipEntity::name),
                        props.stream().map(PropEntity::name),
                        wildlife.stream().map(StagedWildlife::name))
                .flatMap(names -> names);
    }
}
