package spindrift.actors.battle;

import com.google.common.collect.Streams;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.actors.boat.ShipView;
import spindrift.actors.state.Damage;
import spindrift.actors.state.Damage.ShipFire;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;
import spindrift.engine.draw.DrawItem;
import spindrift.engine.particle.Emitter;
import spindrift.engine.particle.Emitter.Emission;
import spindrift.engine.particle.Emitter.SourcePoint;
import spindrift.engine.particle.EmitterKind;

/** Draws one ship's fires, with their light and smoke, and the steam as each is put out. */
record DeckFires(ShipView ship, EffectPlacer effects) {
    /** The size of a fire's main flames, on a ship of the standard size. */
    static final double SIZE = 1.7;

    private static final double CATCHING_S = 0.5;

    /** The interval at which a fire spreads from one set of flames to the next. */
    private static final double SPREADING_S = 1.6;

    private static final double DYING_S = 2.5;
    static final double STEAMING_S = 2.5;

    /** The lesser flames round a fire. The first catches before the main flames, and the rest after them. */
    private static final int SIDE_FIRES = 2;

    Stream<DrawItem> items() {
        Damage damage = ship.history().conditionAt(effects.nowS()).damage();
        return damage.fires().stream().flatMap(fire -> burning(fire, damage));
    }

    /** Returns when a fire was put out or the sea reached it, which is infinite if neither had happened by a time. */
    static double endS(ShipView ship, Damage damage, ShipFire fire, double nowS) {
        double outS = fire.outS().orElse(Double.POSITIVE_INFINITY);
        return Math.min(
                outS,
                Wreck.of(ship, damage, nowS)
                        .map(wreck -> wreck.wettedS(fire.atM()))
                        .orElse(outS));
    }

    static long seedOf(ShipView ship, ShipFire fire) {
        return Hash.of(Hash.of(ship.seed(), "fire"), Math.round(1e4 * fire.atM().z()));
    }

    /** Returns how far a fire has spread at an age, from 0 to 1. */
    static double grownAt(double ageS) {
        return Scalars.smoothstep(-SPREADING_S, 2 * SPREADING_S, ageS);
    }

    static double sizeOn(ShipView ship) {
        return SIZE
                * Math.min(
                        ship.look().scale(),
                        0.25 * ship.look().hull().beamM() * ship.look().scale());
    }

    private Stream<DrawItem> burning(ShipFire fire, Damage damage) {
        long seed = seedOf(ship, fire);
        double size = sizeOn(ship);
        double fromS = fire.fromS() + SPREADING_S;
        double endS = endS(ship, damage, fire, effects.nowS());
        Emission column = stream(EmitterKind.SOOT_COLUMN, Hash.of(seed, "smoke"), size, fire.fromS(), endS);
        DoubleFunction<SourcePoint> thickening = sourceAt(fire.atM(), thenS -> grownAt(thenS - fromS));
        return Streams.concat(
                flames(seed, size, fire.atM(), fromS, endS),
                IntStream.range(0, SIDE_FIRES).boxed().flatMap(index -> sideFire(fire, damage, index, endS)),
                effects.of(column, thickening),
                steam(fire, Hash.of(seed, "steam"), size, endS));
    }

    /** Returns lesser flames ahead or astern of a fire. They have no light of their own. */
    private Stream<DrawItem> sideFire(ShipFire fire, Damage damage, int index, double mainEndS) {
        long seed = Hash.of(seedOf(ship, fire), index);
        double size = sizeOn(ship);
        RandomStream random = new RandomStream(seed);
        double zM = fire.atM().z()
                + (index % 2 == 0 ? 1 : -1)
                        * random.between(0.7, 1.2)
                        * size
                        / ship.look().scale();
        double halfWidthM = 0.8 * ship.deck().halfWidthM(fire.atM().y(), zM);
        double xM = Scalars.clamp(fire.atM().x() + 0.4 * random.gaussian(), -halfWidthM, halfWidthM);
        Vec3 placeM = halfWidthM > 0 ? new Vec3(xM, fire.atM().y(), zM) : fire.atM();
        double fromS = fire.fromS() + 3 * index * SPREADING_S;
        double endS = endS(ship, damage, new ShipFire(placeM, fromS, fire.outS()), effects.nowS());
        return flames(seed, 0.55 * size, placeM, fromS, Math.min(endS, mainEndS))
                .filter(Emitter.class::isInstance);
    }

    private Stream<DrawItem> flames(long seed, double size, Vec3 placeM, double fromS, double endS) {
        return effects.of(
                stream(EmitterKind.FLAMES, seed, size, fromS, endS),
                sourceAt(placeM, thenS -> Scalars.smoothstep(-CATCHING_S, CATCHING_S, thenS - fromS)));
    }

    /** Returns the steam of a fire that is put out. It rises from the surface once the sea has covered the place. */
    private Stream<DrawItem> steam(ShipFire fire, long seed, double size, double endS) {
        if (effects.nowS() < endS) {
            return Stream.empty();
        }
        DoubleFunction<SourcePoint> deck = sourceAt(fire.atM(), thenS -> Scalars.smoothstep(DYING_S, 0, thenS - endS));
        return effects.of(stream(EmitterKind.STEAM, seed, 1.8 * size, endS, endS + STEAMING_S), thenS -> {
            SourcePoint point = deck.apply(thenS);
            Vec2 atM = point.atM().flat();
            double heightM = Math.max(point.atM().y(), ship.environment().waterHeightM(atM, thenS));
            return new SourcePoint(atM.atHeight(heightM), Vec3.UP, point.strength());
        });
    }

    private static Emission stream(EmitterKind kind, long seed, double size, double fromS, double toS) {
        return new Emission(kind, seed, size, Optional.empty(), fromS, toS);
    }

    private DoubleFunction<SourcePoint> sourceAt(Vec3 placeM, DoubleUnaryOperator strength) {
        Vec3 ownM = placeM.times(ship.look().scale());
        return thenS ->
                new SourcePoint(ship.poses().apply(thenS).pointToWorld(ownM), Vec3.UP, strength.applyAsDouble(thenS));
    }
}
