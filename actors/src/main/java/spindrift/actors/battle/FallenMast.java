package spindrift.actors.battle;

import spindrift.actors.boat.DeckPlan.MastLine;
import spindrift.actors.state.Damage.BrokenMast;
import spindrift.actors.state.Ball;
import spindrift.actors.boat.DeckPlan;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/**
 * Where and when a broken mast meets the sea. Positions are in the ship's frame, at her own size.
 *
 * @param tipM where its top enters the water
 */
record FallenMast(Vec3 breakM, Vec3 tipM, double splashS) {
    /** A rod that topples from nearly upright takes about this many times the root of its length over gravity. */
    private static final double TOPPLING = 2.6;

    static FallenMast of(DeckPlan deck, double scale, BrokenMast broken) {
        MastLine line = deck.masts().get(broken.mast());
        double share = (broken.heightM() - line.footM().y()) / (line.topM().y() - line.footM().y());
        Vec3 breakM = line.footM().mix(line.topM(), share).times(scale);
        double lengthM = line.topM().times(scale).distanceTo(breakM);
        double outM = Math.sqrt(Math.max(lengthM * lengthM - breakM.y() * breakM.y(), 0.25 * lengthM * lengthM));
        Vec3 tipM = breakM.flat().plus(Vec2.ofBearing(broken.towardsDeg()).times(outM)).atHeight(0);
        return new FallenMast(breakM, tipM, broken.timeS() + TOPPLING * Math.sqrt(lengthM / Ball.GRAVITY_MPS2));
    }

    /** Returns a place on the water, a share of the way along the outer half of the mast. */
    Vec3 splashM(double share) {
        return breakM.flat().atHeight(0).mix(tipM, 0.5 + 0.5 * share);
    }
}
