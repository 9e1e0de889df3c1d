package spindrift.core.ground;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.core.math.Vec2;

/** A circle of land that is cleared of plants and loose rocks, to make room for a building. */
public record Clearing(
        @JsonProperty("centreM") Vec2 centreM,
        @JsonProperty("radiusM") double radiusM,
        @JsonProperty("kind") ClearingKind kind) {
    private static final double MIN_BLEND_M = 12;

    /** How much a clearing changes. */
    public enum ClearingKind {
        /** Only grass is left. */
        MEADOW,
        BARE,
        /** Bare, with level ground. */
        LEVEL
    }

    public Clearing shifted(Vec2 offsetM) {
        return new Clearing(centreM.plus(offsetM), radiusM, kind);
    }

    /** Returns the distance from its edge to a point, which is negative inside it. */
    public double outsideM(Vec2 pointM) {
        return pointM.distanceTo(centreM) - radiusM;
    }

    /** Returns the greatest distance beyond its edge at which it changes the land. */
    public double maxBlendM() {
        return Math.max(MIN_BLEND_M, 1.5 * radiusM);
    }
}
