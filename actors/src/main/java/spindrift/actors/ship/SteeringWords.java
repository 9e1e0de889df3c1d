package spindrift.actors.ship;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import spindrift.actors.entity.Entity;
import spindrift.actors.motion.SailingOrders;
import spindrift.actors.motion.Steering;
import spindrift.actors.script.BlockWord;
import spindrift.actors.script.WordCall;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.math.Measure;
import spindrift.core.math.Vec2;
import spindrift.core.script.ScriptValue;
import spindrift.core.script.WordArguments;

/** Parses the words that steer a ship. */
final class SteeringWords {
    static final List<BlockWord<SteeringWords>> WORDS = List.of(
            BlockWord.of("helm", SteeringWords::helm, "helm 0.s, throttle: 1, rudder: 0"),
            BlockWord.of(
                    "waypoints",
                    SteeringWords::waypoints,
                    "waypoints through: [[0, -200], [150, -400]], throttle: 0.8"),
            BlockWord.of(
                    "route", SteeringWords::route, "route to: [900, -400]", "route to: [900, -400], throttle: 0.6"),
            BlockWord.of("anchor", SteeringWords::anchor, "anchor at: [0, -60]"),
            BlockWord.of(
                    "station", SteeringWords::station, "station on: 'flag'", "station on: 'flag', offset: [40, 60]"),
            BlockWord.of(
                    "replay",
                    SteeringWords::replay,
                    "replay 'run.csv'",
                    "replay 'run.csv', from: 812.4.s, ghost: true, smooth: true"));

    private static final Limit THROTTLE = new Limit("The throttle", -1, 1, "");
    private static final Limit RUDDER = new Limit("The rudder", -1, 1, "");
    private static final Limit OFFSET = new Limit("A station's distance from its leader", 0, 5000, " m");

    /** The words that may bring a ship to her anchor. */
    private static final Set<String> BEFORE_ANCHORING = Set.of("", "waypoints", "route");

    /** The inputs that one {@code helm} word sets. An omitted one keeps its value. */
    private record HelmChange(Optional<Double> throttle, Optional<Double> rudder) {}

    private final SortedMap<Double, HelmChange> helm = new TreeMap<>();
    private Steering steering = Steering.NONE;
    private boolean ghost;
    private String steeredBy = "";
    private Optional<Vec2> routeToM = Optional.empty();
    private Optional<Vec2> anchorM = Optional.empty();
    private Optional<SailingOrders.ConvoyStation> station = Optional.empty();

    private void helm(WordCall call) {
        steerBy("helm");
        call.requireArguments();
        WordArguments arguments = call.arguments("throttle", "rudder");
        HelmChange change = new HelmChange(
                arguments.number("throttle", Measure.PLAIN, THROTTLE),
                arguments.number("rudder", Measure.PLAIN, RUDDER));
        if (helm.put(call.value("The helm's time").seconds(), change) != null) {
            throw new BadInputException("The helm is set twice at one time. Join the two.");
        }
    }

    private void waypoints(WordCall call) {
        call.once();
        steerBy("waypoints");
        WordArguments arguments = call.arguments("through", "throttle");
        double throttle = cruiseThrottle(arguments, "Waypoints need");
        List<ScriptValue> points = arguments.required("through").list("a list of points on the sea", "Each waypoint");
        steering = new Steering(
                List.of(), points.stream().map(ScriptValue::seaPosition).toList(), throttle, List.of());
    }

    private void route(WordCall call) {
        call.once();
        steerBy("route");
        WordArguments arguments = call.arguments("to", "throttle");
        double throttle = cruiseThrottle(arguments, "A route needs");
        routeToM = Optional.of(arguments.required("to").seaPosition());
        steering = Steering.under(SailingOrders.NONE, throttle);
        call.checkInScene();
    }

    private void anchor(WordCall call) {
        call.once();
        anchorM = Optional.of(call.arguments("at").required("at").seaPosition());
        steerBy(steeredBy);
        call.checkInScene();
    }

    private void station(WordCall call) {
        call.once();
        steerBy("station");
        WordArguments arguments = call.arguments("on", "offset");
        Optional<Vec2> offsetM = arguments.optional("offset").map(ScriptValue::seaPosition);
        offsetM.ifPresent(given -> OFFSET.check(given.length()));
        station = Optional.of(
                new SailingOrders.ConvoyStation(arguments.required("on").text(), offsetM));
        call.checkAmongEntities(Entity.class, Convoys::check);
    }

    private void replay(WordCall call) {
        call.once();
        steerBy("replay");
        WordArguments arguments = call.arguments("from", "ghost", "smooth");
        ghost = arguments.optional("ghost").map(ScriptValue::bool).orElse(false);
        steering = call.steeringReplay();
    }

    private static double cruiseThrottle(WordArguments arguments, String needing) {
        double throttle = arguments.number("throttle", Measure.PLAIN, THROTTLE).orElse(1.0);
        if (throttle <= 0) {
            throw new BadInputException(needing + " a throttle above 0.");
        }
        return throttle;
    }

    private void steerBy(String word) {
        if (!steeredBy.isEmpty() && !steeredBy.equals(word)) {
            throw new BadInputException(
                    "This ship is steered both by '" + steeredBy + "' and by '" + word + "'. Remove one.");
        }
        if (anchorM.isPresent() && !BEFORE_ANCHORING.contains(word)) {
            throw new BadInputException("This ship is steered both by 'anchor' and by '" + word + "'. Remove one.");
        }
        steeredBy = word;
    }

    boolean ghost() {
        return ghost;
    }

    /** Returns the steering. {@code placed} is false if no {@code start} or earlier scene has placed her. */
    Steering toSteering(ScaledHull body, ShipEntity.Start from, boolean placed) {
        if (helm.isEmpty()) {
            boolean inPlace = !placed && (station.isPresent() || (anchorM.isPresent() && steeredBy.isEmpty()));
            SailingOrders orders = new SailingOrders(routeToM, anchorM, station, inPlace);
            return new Steering(
                    steering.helm(), steering.waypointsM(), steering.cruiseThrottle(), steering.poses(), orders);
        }
        List<Steering.Helm> keys = new ArrayList<>();
        double throttle = ShipActor.throttleFor(body.hull(), body.lengthM(), from.speedMps());
        double rudder = 0;
        boolean keepsSail = body.hasSails();
        for (Map.Entry<Double, HelmChange> key : helm.entrySet()) {
            throttle = key.getValue().throttle().orElse(throttle);
            rudder = key.getValue().rudder().orElse(rudder);
            keepsSail &= key.getValue().throttle().isEmpty();
            keys.add(new Steering.Helm(key.getKey(), throttle, rudder, keepsSail));
        }
        return new Steering(keys, List.of(), 1, List.of());
    }
}
