package spindrift.world.chart;

import java.util.List;
import java.util.Optional;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;

/**
 * What a chart shows of a scene's ships. Positions are world positions. A component named {@code along} is the fraction
 * of the track at which something is fully drawn.
 *
 * @param ship the ship whose voyage it is
 * @param trackM her track from its start, through any earlier scenes. It has at least one point
 * @param marks her contracts, in the order that she took them
 */
public record ChartVoyage(
        ChartedShip ship,
        List<Vec2> trackM,
        List<ChartedShip> others,
        List<ChartedClaim> claims,
        List<ContractMark> marks) {
    /** The symbol that stands for a ship. */
    public enum Rig {
        SAIL,
        STEAM,
        OARS
    }

    /** A ship or a wreck, where she is when the chart is drawn up. {@code colour} is that of her flag. */
    public record ChartedShip(
            ChartText name, Rig rig, Rgb colour, Vec2 atM, double headingDeg, boolean sunk, double along) {}

    /** A claim on the island that has this centre. */
    public record ChartedClaim(Vec2 centreM, Rgb colour, double along) {}

    /** The place where a contract leads. {@code along} is present once the contract is fulfilled. */
    public record ContractMark(ChartText title, Vec2 atM, Optional<Double> along) {}

    public ChartVoyage {
        trackM = List.copyOf(trackM);
        others = List.copyOf(others);
        claims = List.copyOf(claims);
        marks = List.copyOf(marks);
    }

    /** Returns the claim on the island that has a centre. */
    public Optional<ChartedClaim> claimOn(Vec2 centreM) {
        return claims.stream()
                .filter(claim -> claim.centreM.distanceTo(centreM) < 1)
                .findFirst();
    }

    /** Returns the contracts that are not yet fulfilled. */
    public List<ContractMark> openMarks() {
        return marks.stream().filter(mark -> mark.along().isEmpty()).toList();
    }
}
