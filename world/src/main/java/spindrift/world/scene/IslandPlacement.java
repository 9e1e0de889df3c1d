package spindrift.world.scene;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.core.math.Vec2;
import spindrift.terrain.island.Island;
import spindrift.terrain.island.IslandSpec;

/** An island that a script places, with its centre measured from the scene's origin. */
public record IslandPlacement(
        @JsonProperty("name") String name,
        @JsonProperty("spec") IslandSpec spec,
        @JsonProperty("atM") Vec2 atM) {
    /** Returns the island in world coordinates, given its scene's origin. */
    public Island placed(Vec2 locationM) {
        return new Island(spec, locationM.plus(atM));
    }
}
