package spindrift.actors.combat;

import java.util.List;
import java.util.Optional;
import spindrift.actors.state.Damage;
import spindrift.actors.state.FleetState;
import spindrift.actors.state.Hand;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/** Advances a ship's leaks and fires by one tick, against her crew's work. Rates are shares of the whole in a second. */
final class DamageControl {
    /** The leak through a hole under a metre of water. By Torricelli's law it goes as the root of the depth. */
    private static final double LEAK = 0.006;

    /** Waves wash into a hole that is up to this share of the freeboard above the waterline. */
    private static final double WASH = 0.4;

    /** The leak through the seams of a hull that is nearly destroyed, and through one that is. */
    private static final double SEAMS = 0.012;

    private static final double BROKEN_UP = 0.1;
    private static final double BURNING = 0.002;

    /** How long a fire stays in the state after it is out, and how far into a sinking the sea puts it out. */
    private static final double SMOULDER_S = 60;

    private static final double QUENCHED = 0.75;
    private static final double TICK_S = 1.0 / FleetState.TICKS_PER_SECOND;

    private DamageControl() {}

    static Damage next(Damage damage, List<Hand> crew, Combatant ship, double sceneS) {
        if (damage.hull() == 1 && damage.flooding() == 0) {
            return damage;
        }
        List<Damage.ShipFire> fires = firesAt(damage, crew, ship, sceneS);
        if (damage.sinkingS().isPresent()) {
            return damage.changed(0, 1, damage.floodCentreM(), fires, damage.sinkingS());
        }
        long burning = fires.stream().filter(fire -> fire.outS().isEmpty()).count();
        double hull = Math.max(damage.hull() - BURNING * TICK_S * (double) burning, 0);
        if (!ship.floods()) {
            return damage.changed(hull, 0, Vec2.ZERO, fires, Optional.empty());
        }
        double seams = (SEAMS * (1 - hull) * (1 - hull) * (1 - hull))
                / Math.max(damage.holes().size(), 1);
        double inflow = 0;
        Vec2 moment = Vec2.ZERO;
        double waterlineM = (WASH + Sinking.SETTLING * damage.flooding()) * ship.freeboardM();
        for (Damage.ShotHole hole : damage.holes()) {
            double leak =
                    seams + LEAK * Math.sqrt(Math.max(waterlineM - hole.atM().y(), 0));
            inflow += leak;
            moment = moment.plus(hole.atM().flat().times(leak));
        }
        Vec2 entryM = inflow > 0 ? moment.times(1 / inflow) : damage.floodCentreM();
        double added = TICK_S * (inflow * Perks.leakFactor(crew) + (hull == 0 ? BROKEN_UP : 0));
        double share = added > 0 ? added / (damage.flooding() + added) : 0;
        Vec2 centreM = damage.floodCentreM().times(1 - share).plus(entryM.times(share));
        double flooding = Scalars.clamp(damage.flooding() + added - TICK_S * Perks.pumping(crew), 0, 1);
        return flooding == 1
                ? damage.changed(0, 1, centreM, fires, Optional.of(sceneS))
                : damage.changed(hull, flooding, flooding == 0 ? Vec2.ZERO : centreM, fires, Optional.empty());
    }

    private static List<Damage.ShipFire> firesAt(Damage damage, List<Hand> crew, Combatant ship, double sceneS) {
        if (damage.fires().isEmpty()) {
            return damage.fires();
        }
        boolean sinking = damage.sinkingS().isPresent();
        boolean quenched = Sinking.progress(damage, ship.lengthM(), sceneS) >= QUENCHED;
        return damage.fires().stream()
                .filter(fire -> fire.outS().orElse(sceneS) + SMOULDER_S > sceneS)
                .map(fire -> fire.outS().isEmpty()
                                && (sinking ? quenched : sceneS - fire.fromS() >= Perks.fireFightingS(crew))
                        ? new Damage.ShipFire(fire.atM(), fire.fromS(), Optional.of(sceneS))
                        : fire)
                .toList();
    }
}
