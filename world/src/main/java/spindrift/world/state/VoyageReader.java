package spindrift.world.state;

import com.google.common.collect.Streams;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.actors.boat.Hull;
import spindrift.actors.ship.ShipActor;
import spindrift.actors.state.Logbook;
import spindrift.actors.state.PlanarMotion;
import spindrift.actors.state.ShipCondition;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.world.chart.ChartText;
import spindrift.world.chart.ChartVoyage;
import spindrift.world.chart.Polyline;

/** Reads what a chart shows from a scene's simulation. */
public final class VoyageReader {
    private static final int MAX_STEPS = 1500;
    private static final int MIN_TICKS_A_STEP = 30;
    private static final Rgb NO_FLAG = new Rgb(0.36, 0.018, 0.016);

    private final ShipActor own;
    private final double untilS;
    private final List<Vec2> earlierM;
    private final double stepS;
    private final Polyline track;

    private VoyageReader(ShipActor own, double untilS) {
        this.own = own;
        this.untilS = untilS;
        earlierM = own.history().conditionAt(untilS).logbook().earlierTrackM();
        double ticks = untilS * ShipActor.TICKS_PER_SECOND;
        stepS = Math.max(Math.ceil(ticks / MAX_STEPS), MIN_TICKS_A_STEP) / ShipActor.TICKS_PER_SECOND;
        Stream<Vec2> nowM = IntStream.rangeClosed(0, (int) Math.ceil(untilS / stepS))
                .mapToObj(step ->
                        own.history().motionNear(Math.min(step * stepS, untilS)).atM());
        track = new Polyline(Stream.concat(earlierM.stream(), nowM).toList());
    }

    /** Returns the ships of a scene that a chart can show, which leaves out floating props. */
    public static List<ShipActor> shipsOf(SceneActors actors) {
        return actors.ships().stream()
                .filter(ship -> ship.viewAt(0).look().hull() != Hull.CRATE)
                .toList();
    }

    /** Returns the voyage of one of a scene's ships, up to a time of that scene. */
    public static ChartVoyage read(SceneActors actors, String ship, double untilS) {
        List<ShipActor> ships = shipsOf(actors);
        ShipActor own = ships.stream()
                .filter(each -> each.name().equals(ship))
                .findFirst()
                .orElseThrow();
        VoyageReader reader = new VoyageReader(own, untilS);
        return new ChartVoyage(
                reader.charted(own),
                reader.track.points(),
                ships.stream()
                        .filter(other -> !other.name().equals(ship))
                        .map(reader::charted)
                        .toList(),
                ships.stream().flatMap(reader::claimsOf).toList(),
                reader.marks());
    }

    private ChartVoyage.ChartedShip charted(ShipActor ship) {
        ShipCondition condition = ship.history().conditionAt(untilS);
        PlanarMotion motion = ship.history().motionNear(untilS);
        Optional<Double> sinkingS = condition.damage().sinkingS();
        Hull hull = ship.viewAt(0).look().hull();
        ChartVoyage.Rig unpowered = hull.isShip() ? ChartVoyage.Rig.SAIL : ChartVoyage.Rig.OARS;
        return new ChartVoyage.ChartedShip(
                ChartText.ofName(ship.name()),
                hull.hasEngine() ? ChartVoyage.Rig.STEAM : unpowered,
                Streams.findLast(condition.logbook().claims().stream())
                        .map(Logbook.IslandClaim::colour)
                        .orElse(NO_FLAG),
                motion.atM(),
                motion.headingDeg(),
                sinkingS.isPresent(),
                sinkingS.map(timeS -> alongAt(timeS, motion.atM())).orElse(1.0));
    }

    private Stream<ChartVoyage.ChartedClaim> claimsOf(ShipActor ship) {
        return ship.history().conditionAt(untilS).logbook().claims().stream()
                .map(claim -> new ChartVoyage.ChartedClaim(
                        claim.centreM(), claim.colour(), alongAt(claim.sinceS(), claim.centreM())));
    }

    private List<ChartVoyage.ContractMark> marks() {
        return own.history().conditionAt(untilS).logbook().contracts().stream()
                .map(contract -> new ChartVoyage.ContractMark(
                        new ChartText(contract.title()),
                        contract.toM(),
                        contract.fulfilledS().map(timeS -> alongAt(timeS, contract.toM()))))
                .toList();
    }

    /** Returns the fraction of the track before an event. An earlier scene's track has no times, so its nearest point counts. */
    private double alongAt(double timeS, Vec2 placeM) {
        if (timeS >= 0) {
            return track.fractionAt(Math.min(
                    earlierM.size() + (int) Math.ceil(timeS / stepS),
                    track.points().size() - 1));
        }
        return IntStream.range(0, earlierM.size())
                .boxed()
                .min(Comparator.comparingDouble(index -> earlierM.get(index).distanceTo(placeM)))
                .map(track::fractionAt)
                .orElse(0.0);
    }
}
