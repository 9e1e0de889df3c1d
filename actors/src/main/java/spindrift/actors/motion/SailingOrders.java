package spindrift.actors.motion;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import spindrift.core.math.Vec2;

/**
 * Where a ship is to find her own way to. Positions are relative to the scene's origin.
 *
 * @param routeToM a goal, which she reaches by a way round land
 * @param anchorM where she anchors, after any waypoints or route
 * @param startsInPlace whether she starts at her anchor or on her station, because the script gives her no start
 */
public record SailingOrders(
        @JsonProperty("routeToM") Optional<Vec2> routeToM,
        @JsonProperty("anchorM") Optional<Vec2> anchorM,
        @JsonProperty("station") Optional<ConvoyStation> station,
        @JsonProperty("startsInPlace") boolean startsInPlace) {
    public static final SailingOrders NONE =
            new SailingOrders(Optional.empty(), Optional.empty(), Optional.empty(), false);

    /**
     * A place in a convoy.
     *
     * @param offsetM the distances to starboard and astern of the leader. With none, she joins the line astern
     */
    public record ConvoyStation(
            @JsonProperty("leader") String leader,
            @JsonProperty("offsetM") Optional<Vec2> offsetM) {}

    public static SailingOrders toAnchor(Vec2 atM) {
        return new SailingOrders(Optional.empty(), Optional.of(atM), Optional.empty(), false);
    }

    /** Returns whether a route is planned for her. */
    public boolean hasDestination() {
        return routeToM.isPresent() || anchorM.isPresent();
    }
}
