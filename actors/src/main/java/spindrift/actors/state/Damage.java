package spindrift.actors.state;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Optional;
import spindrift.core.digest.HashedApart;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/**
 * The damage to a ship. Positions are in the frame of its hull at the standard size. A time is the scene's, and is
 * negative for damage from an earlier scene.
 *
 * @param hull the soundness of the hull, from 1 to 0
 * @param flooding the water in the hull, from 0 to 1, at which she sinks
 * @param floodCentreM where that water lies, which makes her list and trim
 * @param sinkingS when she began to sink
 */
public record Damage(
        @JsonProperty("hull") double hull,
        @JsonProperty("flooding") double flooding,
        @JsonProperty("floodCentreM") Vec2 floodCentreM,
        @JsonProperty("holes") @HashedApart List<ShotHole> holes,
        @JsonProperty("fires") List<ShipFire> fires,
        @JsonProperty("brokenMasts") List<BrokenMast> brokenMasts,
        @JsonProperty("sinkingS") Optional<Double> sinkingS) {
    public static final Damage NONE = new Damage(1, 0, Vec2.ZERO, List.of(), List.of(), List.of(), Optional.empty());

    /** A hole in the hull, with the outward unit normal there. */
    public record ShotHole(
            @JsonProperty("atM") Vec3 atM,
            @JsonProperty("normal") Vec3 normal,
            @JsonProperty("timeS") double timeS) {}

    /** A fire on deck. It stays in the list for a minute after {@code outS}, while its smoke clears. */
    public record ShipFire(
            @JsonProperty("atM") Vec3 atM,
            @JsonProperty("fromS") double fromS,
            @JsonProperty("outS") Optional<Double> outS) {}

    /**
     * A mast that has been shot through. The part above the break falls.
     *
     * @param mast its index in the deck plan
     * @param towardsDeg the bearing from the bow towards which it falls
     */
    public record BrokenMast(
            @JsonProperty("mast") int mast,
            @JsonProperty("heightM") double heightM,
            @JsonProperty("timeS") double timeS,
            @JsonProperty("towardsDeg") double towardsDeg) {}

    public Damage {
        holes = List.copyOf(holes);
        fires = List.copyOf(fires);
        brokenMasts = List.copyOf(brokenMasts);
    }

    /** Returns the break in a mast, if it has one. */
    public Optional<BrokenMast> breakOf(int mast) {
        return brokenMasts.stream().filter(broken -> broken.mast == mast).findFirst();
    }

    /** Returns this damage with the parts that change by themselves replaced. */
    public Damage changed(
            double nextHull,
            double nextFlooding,
            Vec2 nextCentreM,
            List<ShipFire> nextFires,
            Optional<Double> nextSinkingS) {
        return new Damage(nextHull, nextFlooding, nextCentreM, holes, nextFires, brokenMasts, nextSinkingS);
    }
}
