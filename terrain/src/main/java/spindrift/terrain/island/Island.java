package spindrift.terrain.island;

import java.util.List;
import spindrift.core.digest.HashTag;
import spindrift.core.ground.Clearing;
import spindrift.core.math.Vec2;

/** An island in the world. Its local frame has the world's axes, and its origin at sea level at {@code centreM}. */
@HashTag("Island")
public record Island(IslandSpec spec, Vec2 centreM) {
    /** Returns this island with those of some clearings, at world positions, that reach it. */
    public Island cleared(List<Clearing> clearings) {
        List<Clearing> own = clearings.stream()
                .filter(clearing -> clearing.outsideM(centreM) < spec.halfExtentM() + clearing.maxBlendM())
                .map(clearing -> clearing.shifted(centreM.times(-1)))
                .toList();
        return new Island(spec.withClearings(own), centreM);
    }

    public Island uncleared() {
        return new Island(spec.uncleared(), centreM);
    }
}
