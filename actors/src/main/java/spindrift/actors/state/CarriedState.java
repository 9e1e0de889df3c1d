package spindrift.actors.state;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;

/** What a ship brings into a scene from an earlier one. Its times count from the new scene's start. */
public record CarriedState(
        @JsonProperty("damage") Damage damage,
        @JsonProperty("crew") List<Hand> crew,
        @JsonProperty("logbook") Logbook logbook) {
    public static final CarriedState NOTHING = new CarriedState(Damage.NONE, List.of(), Logbook.EMPTY);

    public CarriedState {
        crew = List.copyOf(crew);
    }
}
