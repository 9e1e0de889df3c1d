package spindrift.actors.battle;

import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.stream.Stream;
import spindrift.actors.boat.DeckPlan;
import spindrift.actors.boat.ShipView;
import spindrift.actors.combat.Sinking;
import spindrift.actors.entity.DrawList;
import spindrift.actors.state.Damage;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.DrawItem;
import spindrift.engine.draw.LocalLight;
import spindrift.engine.particle.Emitter;
import spindrift.ocean.wake.Wake;

/** A ship that has begun to sink, at one instant. In deep water, she has gone by the age {@code goneS}. */
public record Wreck(ShipView ship, double fromS, double goneS, double nowS) {
    /** That age, as a multiple of the time that her hull takes to go under. */
    private static final double GONE = 1.2;

    private static final double STEP_S = 0.25;

    /** The sea is looked up only for a point that is lower than this. */
    private static final double HIGHEST_CREST_M = 8;

    /** The sea's cut-out for the hull closes over this time, as she settles. */
    private static final double CLOSING_S = 5;

    private static final double LIFT_MPS2 = 0.3;

    /** A lamp or a funnel is put out between these heights above the sea. */
    private static final double DRY_M = 0.8;

    /** Returns the sinking of a ship, if it has begun by a time. */
    public static Optional<Wreck> of(ShipView ship, double nowS) {
        return of(ship, ship.history().conditionAt(nowS).damage(), nowS);
    }

    static Optional<Wreck> of(ShipView ship, Damage damage, double nowS) {
        double lengthM = ship.look().hull().lengthM() * ship.look().scale();
        return damage.sinkingS()
                .filter(fromS -> fromS <= nowS)
                .map(fromS -> new Wreck(ship, fromS, GONE / Sinking.progress(damage, lengthM, fromS + 1), nowS));
    }

    double ageS() {
        return nowS - fromS;
    }

    double beamM() {
        return ship.look().hull().beamM() * ship.look().scale();
    }

    /** Returns a point of the deck, from -1 to 1 across it and along it. */
    Vec3 deckM(double across, double along) {
        DeckPlan deck = ship.deck();
        double zM = 0.45 * along * ship.look().hull().lengthM();
        double xM = across * deck.halfWidthM(0, zM);
        return new Vec3(xM, deck.deckHeightM(xM, zM), zM);
    }

    /** Returns the world position of a point of the standard hull. */
    Vec3 worldM(Vec3 placeM, double sceneS) {
        return ship.poses()
                .apply(Math.max(sceneS, 0))
                .pointToWorld(placeM.times(ship.look().scale()));
    }

    /** Returns when a point of the standard hull sank to mean sea level, which is infinite if it has yet to. */
    double coveredS(Vec3 placeM) {
        return firstS(thenS -> worldM(placeM, thenS).y() < 0);
    }

    /** Returns when a wave first reached such a point, which is slower to find. */
    double wettedS(Vec3 placeM) {
        return firstS(thenS -> heightOverSeaM(worldM(placeM, thenS), thenS) < DRY_M / 3);
    }

    private double firstS(DoublePredicate happened) {
        for (long step = (long) Math.ceil(fromS / STEP_S); step * STEP_S <= Math.min(nowS, fromS + goneS); step++) {
            if (happened.test(step * STEP_S)) {
                return step * STEP_S;
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    private double heightOverSeaM(Vec3 atM, double sceneS) {
        return Math.abs(atM.y()) > HIGHEST_CREST_M
                ? atM.y()
                : atM.y() - ship.environment().waterHeightM(atM.flat(), sceneS);
    }

    /** Returns some of the ship's own items, without the smoke and the light of whatever the sea has covered. */
    public DrawList quenched(DrawList items) {
        return DrawList.of(items.items().stream().flatMap(this::quenched));
    }

    private Stream<DrawItem> quenched(DrawItem item) {
        if (item instanceof Emitter emitter) {
            return emitter.weakened((thenS, point) -> thenS < fromS ? 1 : dryShare(point.atM(), thenS)).stream()
                    .map(DrawItem.class::cast);
        }
        if (item instanceof LocalLight light) {
            double share = dryShare(light.atM(), nowS);
            return share == 0
                    ? Stream.empty()
                    : Stream.of(new LocalLight(
                            light.atM(),
                            light.power().times(share),
                            light.rangeM(),
                            light.radiusM(),
                            light.spot(),
                            light.glow(),
                            light.beam(),
                            light.castsShadows()));
        }
        return Stream.of(item);
    }

    private double dryShare(Vec3 atM, double sceneS) {
        return Scalars.smoothstep(0, DRY_M, heightOverSeaM(atM, sceneS));
    }

    /**
     * Returns her wake as she goes down, until she has gone. Its hull is lifted clear of the sea, which closes the
     * cut-out so that water runs over her deck, and then shortened, which draws the foam at her waterline inwards.
     */
    public Optional<Wake> wakeOf(Wake afloat) {
        if (ageS() > goneS) {
            return Optional.empty();
        }
        double closed = Scalars.smoothstep(0, CLOSING_S, ageS());
        Optional<Pose> hull = afloat.hull().map(pose -> {
            Vec3 atM = pose.positionM();
            double liftM = Math.min(LIFT_MPS2 * ageS() * ageS() / 2, 2 * HIGHEST_CREST_M);
            Vec3 forward = pose.forward()
                    .mix(pose.forward().flat().atHeight(0), closed)
                    .normalized();
            Vec3 up =
                    forward.cross(pose.up().mix(Vec3.UP, closed)).cross(forward).normalized();
            return new Pose(atM.flat().atHeight((1 - closed) * atM.y() + liftM), forward, up);
        });
        double lengthM =
                Scalars.mix(afloat.lengthM(), afloat.beamM(), Scalars.smoothstep(0.45 * goneS, 0.85 * goneS, ageS()));
        return Optional.of(new Wake(afloat.track(), lengthM, afloat.beamM(), hull));
    }
}
