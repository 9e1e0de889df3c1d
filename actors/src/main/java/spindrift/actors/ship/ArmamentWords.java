package spindrift.actors.ship;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import spindrift.actors.boat.GunSize;
import spindrift.actors.boat.Hull;
import spindrift.actors.combat.Armament;
import spindrift.actors.entity.Entity;
import spindrift.actors.script.BlockWord;
import spindrift.actors.script.WordCall;
import spindrift.actors.state.AimTarget;
import spindrift.actors.state.LoggedBroadside;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.limit.Names;
import spindrift.core.math.Measure;
import spindrift.core.math.Vec3;
import spindrift.core.script.ScriptValue;
import spindrift.core.script.Spelling;
import spindrift.core.script.WordArguments;

/** Parses a ship's guns, her crew and her orders to fire. */
public final class ArmamentWords {
    static final List<BlockWord<ArmamentWords>> WORDS = List.of(
            BlockWord.of("guns", ArmamentWords::guns, "guns 4", "guns 6, reload: 8.s, speed: 120"),
            BlockWord.of("crew", ArmamentWords::crew, "crew 12", "crew 12, surgeon: true"),
            BlockWord.of(
                    "fire",
                    ArmamentWords::fire,
                    "fire at: 2.s, target: 'raider'",
                    "fire at: 2.s, target: [300, -40]",
                    "fire at: 2.s, until: 60.s, target: 'raider', aim: 'waterline'"));

    private static final Limit GUNS = new Limit("The number of guns on each side", 0, GunSize.MOST_PER_SIDE, "");
    private static final Limit RELOAD = new Limit("The time to reload", 3, 600, " s");
    private static final Limit MUZZLE_SPEED = new Limit("A ball's speed", 20, 600, " m/s");
    private static final Limit HANDS = new Limit("The size of a crew", 0, 200, "");
    private static final Limit FIRING_TIME = new Limit("The time of a broadside", 0, ShipActor.LONGEST_S, " s");
    private static final int GUNBOAT_GUNS = 3;

    /** How long before a scripted broadside its guns start to train. */
    private static final double NOTICE_S = 1.5;

    private final List<Armament.FireOrder> orders = new ArrayList<>();
    private Armament.Battery battery;
    private int hands;
    private boolean surgeon;

    /** Starts from what a ship has in an earlier scene, or else from what is standard for her hull. */
    ArmamentWords(Hull hull, Optional<Armament> earlier) {
        battery = earlier.map(Armament::battery).orElse(Armament.Battery.of(hull == Hull.GUNBOAT ? GUNBOAT_GUNS : 0));
        hands = earlier.map(Armament::hands).orElse(0);
        surgeon = earlier.map(Armament::surgeon).orElse(false);
    }

    private void guns(WordCall call) {
        call.once();
        int perSide = (int) GUNS.check((double) call.value(GUNS.subject()).whole());
        WordArguments arguments = call.arguments("reload", "speed");
        battery = new Armament.Battery(
                perSide,
                arguments.number("reload", Measure.TIME, RELOAD).orElse(battery.reloadS()),
                arguments.number("speed", Measure.SPEED, MUZZLE_SPEED).orElse(battery.muzzleMps()));
    }

    private void crew(WordCall call) {
        call.once();
        hands = (int) HANDS.check((double) call.value(HANDS.subject()).whole());
        surgeon = call.arguments("surgeon")
                .optional("surgeon")
                .map(ScriptValue::bool)
                .orElse(surgeon && hands > 0);
        if (surgeon && hands == 0) {
            throw new BadInputException("The surgeon is one of the crew, so it needs at least 1 hand.");
        }
    }

    private void fire(WordCall call) {
        WordArguments arguments = call.arguments("at", "until", "target", "aim");
        double timeS = arguments.required("at").number(Measure.TIME, FIRING_TIME);
        double untilS = arguments.number("until", Measure.TIME, FIRING_TIME).orElse(timeS);
        if (untilS < timeS) {
            throw new BadInputException("'until:' must not be before 'at:', which is " + Limit.format(timeS) + " s.");
        }
        ScriptValue given = arguments.required("target");
        AimTarget target = new AimTarget(
                given.isText() ? Optional.of(given.text()) : Optional.empty(),
                given.isText() ? Vec3.ZERO : given.position(),
                arguments
                        .optional("aim")
                        .map(part -> part.choice(AimTarget.AimedPart.class))
                        .orElse(AimTarget.AimedPart.HULL));
        orders.add(new Armament.FireOrder(timeS, untilS, target, NOTICE_S));
        call.checkAmongEntities(Entity.class, (ship, scene) -> requireCanFire((ShipEntity) ship, target, scene));
    }

    /** Adds the fire orders in the file of a {@code replay}. */
    void replay(WordCall call) {
        List<LoggedBroadside> logged = call.fireReplay();
        logged.forEach(order -> orders.add(new Armament.FireOrder(order.timeS(), order.timeS(), order.target())));
        call.checkAmongEntities(
                Entity.class,
                (ship, scene) -> logged.stream()
                        .map(LoggedBroadside::target)
                        .distinct()
                        .forEach(target -> requireCanFire((ShipEntity) ship, target, scene)));
    }

    /** Rejects an order that a ship cannot carry out among the entities of her scene. */
    public static void requireCanFire(ShipEntity ship, AimTarget target, List<Entity> scene) {
        if (ship.armament().battery().perSide() == 0) {
            throw new BadInputException("'" + ship.name() + "' has no guns to fire. Give her some, like: guns 4");
        }
        if (ship.ghost()) {
            throw new BadInputException("'" + ship.name() + "' is a ghost, which touches nothing. Remove 'fire'.");
        }
        target.actor().ifPresent(name -> {
            if (Names.same(name, ship.name())) {
                throw new BadInputException(
                        "'" + ship.name() + "' cannot fire at herself. Name another actor, or a point.");
            }
            List<String> others = scene.stream()
                    .map(Entity::name)
                    .filter(other -> !other.equals(ship.name()))
                    .toList();
            if (others.stream().noneMatch(other -> Names.same(other, name))) {
                throw new BadInputException(
                        "'" + ship.name() + "' fires at '" + name + "', but this scene has no such actor."
                                + Spelling.suggestion(name, others)
                                + (others.isEmpty() ? "" : " It has " + Spelling.listing(others) + "."));
            }
        });
    }

    Armament toArmament() {
        return new Armament(battery, hands, surgeon, orders);
    }
}
