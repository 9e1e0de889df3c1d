package spindrift.actors.crew;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.actors.boat.DeckPlan;
import spindrift.actors.boat.ShipView;
import spindrift.actors.figure.pose.Foothold;
import spindrift.actors.figure.pose.Injuries;
import spindrift.actors.figure.pose.Posture;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** A ship's deck plan at her own size, in metres, and the room on it. */
final class DeckSpace {
    private static final int FALL_DIRECTIONS = 16;
    private static final double RAIL_STEP_M = 0.04;

    /** Half the width of a body, with its arms, and the thickness of a standard bulwark. */
    private static final double BODY_M = 0.34;

    private static final double BULWARK_M = 0.16;

    /** The difference in height from which part of a standard deck is another floor. */
    private static final double STOREY_M = 0.8;

    final ShipView ship;
    final double scale;
    final DeckPlan.GunRow guns;
    final DeckPlan.CrewStations stations;

    DeckSpace(ShipView ship) {
        this.ship = ship;
        scale = ship.look().scale();
        int perSide = ship.history().conditionAt(0).guns().size() / 2;
        guns = perSide == 0 ? new DeckPlan.GunRow(List.of(), 1) : ship.deck().guns(perSide);
        stations = ship.deck().stations(perSide);
    }

    /** Returns the floor that a point is on: the open deck, or a level platform above it. */
    ToDoubleFunction<Vec2> floorThrough(Vec3 pointM) {
        boolean onDeck = Math.abs(pointM.y() - deckM(pointM.flat())) < 0.02 * scale;
        return atM -> onDeck && Math.abs(deckM(atM) - pointM.y()) < STOREY_M * scale ? deckM(atM) : pointM.y();
    }

    private double deckM(Vec2 atM) {
        return scale * ship.deck().deckHeightM(atM.x() / scale, atM.z() / scale);
    }

    /** Returns how far from the centreline a person can stand. */
    double roomM(double zM) {
        double sideM = DoubleStream.of(-0.5, 0.1, 1.2)
                .map(heightM -> sideM(heightM, zM))
                .filter(widthM -> widthM > 0)
                .min()
                .orElse(0);
        return sideM - BULWARK_M * scale - BODY_M;
    }

    /** Returns the top of the starboard rail. */
    Vec3 railM(double zM) {
        double heightM = 0;
        while (heightM < 2 && sideM(heightM + RAIL_STEP_M, zM) > 0) {
            heightM += RAIL_STEP_M;
        }
        double xM = sideM(heightM - RAIL_STEP_M, zM);
        return new Vec3(xM - 0.1, scale * (ship.deck().deckHeightM(xM / scale, zM / scale) + heightM), zM);
    }

    private double sideM(double aboveDeckM, double zM) {
        double deckM = ship.deck().deckHeightM(ship.look().hull().beamM() / 3, zM / scale);
        return scale * ship.deck().halfWidthM(deckM + aboveDeckM, zM / scale);
    }

    /** Returns the distance from a place to the nearest ground that a gun covers as it recoils. */
    double gunClearanceM(Vec2 atM) {
        double size = guns.size() * scale;
        return guns.placesM().stream()
                .map(placeM -> placeM.times(scale))
                .mapToDouble(placeM -> Math.max(
                        Math.abs(atM.z() - placeM.z()) - GunPlace.HALF_WIDTH_M * size,
                        placeM.x() - GunPlace.INBOARD_M * size - Math.abs(atM.x())))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** Returns the bearing in which a person has most room to fall. */
    double fallBearingDeg(Foothold foothold, Posture from) {
        Vec2 atM = Injuries.placeM(from);
        return IntStream.range(0, FALL_DIRECTIONS)
                .mapToObj(direction -> 360.0 * direction / FALL_DIRECTIONS)
                .min(Comparator.comparingDouble(bearingDeg -> DoubleStream.of(-0.3, 0.5, 0.9, 1.3)
                                .map(reachM -> crowding(
                                        foothold,
                                        atM.plus(Vec2.ofBearing(bearingDeg).times(reachM))))
                                .sum()
                        + 0.3 * foothold.trait(100 + bearingDeg.intValue())))
                .orElseThrow();
    }

    /** Returns how likely a place is to be taken. The plan says where the deck is clear, but not where its fittings are. */
    private double crowding(Foothold foothold, Vec2 atM) {
        Vec3 pointM = foothold.pointAt(atM, 0).times(1 / scale);
        DoubleStream walks = stations.walksM().stream()
                .flatMapToDouble(walk -> IntStream.range(1, walk.size())
                        .mapToDouble(end -> distanceM(pointM, walk.get(end - 1), walk.get(end))));
        DoubleStream places = Stream.concat(stations.standing().stream(), stations.hauling().stream())
                .mapToDouble(station -> station.atM().distanceTo(pointM));
        double masts = ship.deck().masts().stream()
                .mapToDouble(mast ->
                        Math.max(mast.radiusM() + 0.6 - mast.footM().flat().distanceTo(pointM.flat()), 0))
                .sum();
        return 0.5 * Math.min(DoubleStream.concat(walks, places).min().orElse(0), 1.5)
                + 8 * Math.max(Math.abs(atM.x()) - roomM(atM.z()), 0)
                + 5 * Math.max(0.3 - gunClearanceM(atM), 0)
                + 5 * masts
                + 3 * Math.abs(deckM(atM) - foothold.floorM().applyAsDouble(atM));
    }

    private static double distanceM(Vec3 pointM, Vec3 fromM, Vec3 toM) {
        Vec3 along = toM.minus(fromM);
        return pointM.distanceTo(
                fromM.mix(toM, Scalars.clamp(pointM.minus(fromM).dot(along) / along.dot(along), 0, 1)));
    }
}
