package spindrift.actors.combat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import spindrift.actors.boat.DeckPlan;
import spindrift.actors.state.Damage;
import spindrift.actors.state.Impact;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;

/** Computes what one ball does to the body that it strikes. */
final class HitDamage {
    /** The share of its soundness that a hull of {@code STANDARD_M} loses to a ball from a standard gun. */
    private static final double HULL_LOSS = 0.07;

    private static final double STANDARD_M = 26;
    private static final double FIRE_CHANCE = 0.2;
    private static final int MOST_FIRES = 4;
    private static final int MOST_HOLES = 64;

    private HitDamage() {}

    static Damage after(Damage damage, HitTest.BallHit hit, Combatant ship, long seed) {
        Impact impact = hit.impact();
        Vec3 atM = hit.atM();
        List<Damage.ShotHole> holes = new ArrayList<>(damage.holes());
        List<Damage.ShipFire> fires = new ArrayList<>(damage.fires());
        List<Damage.BrokenMast> masts = new ArrayList<>(damage.brokenMasts());
        double relativeSize = impact.ball().size() * STANDARD_M / ship.lengthM();
        double loss = HULL_LOSS * relativeSize * Math.sqrt(relativeSize);
        if (impact.surface() == Impact.StruckSurface.MAST) {
            loss /= 2;
            if (damage.breakOf(hit.mast()).isEmpty()) {
                masts.add(new Damage.BrokenMast(
                        hit.mast(),
                        atM.y(),
                        impact.timeS(),
                        hit.direction().flat().bearingDeg()));
            }
        } else {
            if (holes.size() < MOST_HOLES) {
                holes.add(new Damage.ShotHole(onOutside(ship.deck(), atM, hit.normal()), hit.normal(), impact.timeS()));
            }
            boolean burns = ship.hull().isShip() && damage.sinkingS().isEmpty() && atM.y() > 0.3 * ship.freeboardM();
            if (burns && fires.size() < MOST_FIRES && Hash.unit(Hash.of(seed, "fire")) < FIRE_CHANCE) {
                double xM = 0.6 * atM.x();
                Vec3 deckM = new Vec3(xM, ship.deck().deckHeightM(xM, atM.z()), atM.z());
                fires.add(new Damage.ShipFire(deckM, impact.timeS(), Optional.empty()));
            }
        }
        return new Damage(
                Math.max(damage.hull() - loss, 0),
                damage.flooding(),
                damage.floodCentreM(),
                holes,
                fires,
                masts,
                damage.sinkingS());
    }

    /** Moves a hit on the inside of a bulwark to its outside. */
    private static Vec3 onOutside(DeckPlan deck, Vec3 atM, Vec3 normal) {
        return Math.abs(normal.x()) < 0.5
                ? atM
                : new Vec3(Math.copySign(deck.halfWidthM(atM.y(), atM.z()), atM.x()), atM.y(), atM.z());
    }
}
