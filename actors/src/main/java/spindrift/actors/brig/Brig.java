package spindrift.actors.brig;

import java.util.List;
import java.util.Map;
import spindrift.actors.boat.BoatLook;
import spindrift.actors.boat.DeckPlan;
import spindrift.actors.boat.ShipLights;
import spindrift.actors.boat.ShipView;
import spindrift.actors.entity.DrawList;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.model.ModelNodes;
import spindrift.actors.state.Damage;
import spindrift.actors.state.SailState;
import spindrift.actors.state.ShipCondition;
import spindrift.actors.state.ShipHistory;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;

/** The built-in sailing ship: a two-masted brig of war of about 1800. */
public final class Brig {
    public static final DeckPlan DECK = BrigDeck.PLAN;
    public static final ModelNodes.FixedNodes NODES = new ModelNodes.FixedNodes(Map.of(
            "Bow", BrigLines.side(-BrigLines.HALF_LENGTH_M, BrigLines.RAIL_M),
            "Stern", BrigStern.taffrail(0, 1),
            "Bowsprit", Spars.bowsprit(Spars.JIBBOOM_M),
            "Foremast", Mast.FORE.line().topM(),
            "Mainmast", Mast.MAIN.line().topM(),
            "Foretop", Mast.FORE.lower(Mast.FORE.topM()).plus(new Vec3(0, 0.1, 0.8)),
            "Maintop", Mast.MAIN.lower(Mast.MAIN.topM()).plus(new Vec3(0, 0.1, 0.8)),
            "Wheel", SteeringGear.HUB_M,
            "Foredeck", BrigLines.deck(0, -8.9),
            "Afterdeck", BrigLines.deck(0, 12.3)));

    private static final double VELOCITY_STEP_S = 0.5;
    private static final double HELM_STEP_S = 0.1;
    private static final double SPILLING_S = 6;

    private Brig() {}

    /** Returns her model instance and her lights. A ghost has no lights. */
    public static DrawList drawList(ShipView ship, double sceneS) {
        BoatLook look = ship.look();
        Pose pose = ship.poses().apply(sceneS);
        ShipCondition condition = ship.history().conditionAt(sceneS);
        Damage damage = condition.damage();
        double lit = ShipLights.level(ship, sceneS);
        double waterM = ship.waterM(sceneS);
        int canvas = Math.floorMod(Hash.of(ship.seed(), "canvas"), Sails.CANVAS.size());
        ModelId model = new BrigModel(look.livery(), condition.guns().size() / 2, canvas, look.anchored());
        List<Double> controls = controls(
                        ship, pose, damage, waterM - pose.positionM().y(), sceneS)
                .numbers();
        return DrawList.of(new ModelInstance(model, pose, look.scale(), 0, controls, look.opacity(), lit, waterM))
                .plus(ShipLights.of(BrigLamps.ALL, ship, sceneS));
    }

    private static RigControls controls(ShipView ship, Pose pose, Damage damage, double seaM, double sceneS) {
        Vec2 velocityMps = pose.positionM()
                .minus(ship.poses().apply(sceneS - VELOCITY_STEP_S).positionM())
                .flat()
                .times(1 / VELOCITY_STEP_S);
        // Her sails spill their wind once she is sinking, and feel none when they are under water.
        double drawing = damage.sinkingS()
                .map(fromS -> Scalars.smoothstep(fromS + SPILLING_S, fromS, sceneS))
                .orElse(1.0);
        double exposed =
                Scalars.smoothstep(Mast.MAIN.capM(), 0, seaM / ship.look().scale());
        Vec2 apparentMps = ship.environment().windMps(sceneS).minus(velocityMps).times(exposed * exposed);
        Pose level = Pose.of(Vec3.ZERO, pose.forward().flat().bearingDeg(), 0, 0);
        // By Froude's law, a larger ship's masts fall more slowly, as the square root of her size.
        double timeScale = Math.sqrt(ship.look().scale());
        List<RigControls.BreakControls> breaks = damage.brokenMasts().stream()
                .filter(broken -> broken.timeS() <= sceneS)
                .map(broken -> new RigControls.BreakControls(
                        Mast.numbered(broken.mast()),
                        broken.heightM(),
                        Math.min((sceneS - broken.timeS()) / timeScale, FallingMast.LOST_S),
                        broken.towardsDeg(),
                        ship.history().motionNear(broken.timeS()).speedMps() / timeScale))
                .toList();
        SailState sails = ship.history().sailsAt(sceneS);
        return new RigControls(
                sails.set(),
                sails.braceDeg(),
                sails.fill() * Scalars.mix(0.4, 1, drawing),
                level.directionToLocal(apparentMps.atHeight(0)).flat(),
                sceneS / timeScale + 100 * Hash.unit(ship.seed()),
                pose.directionToLocal(Vec3.UP),
                seaM / ship.look().scale(),
                rudder(ship.history(), sceneS),
                breaks);
    }

    /** Returns the helm between ticks, so that the wheel turns smoothly in slow motion. */
    private static double rudder(ShipHistory history, double sceneS) {
        double fromS = Math.floor(sceneS / HELM_STEP_S) * HELM_STEP_S;
        return Scalars.mix(
                history.motionNear(fromS).rudder(),
                history.motionNear(fromS + HELM_STEP_S).rudder(),
                (sceneS - fromS) / HELM_STEP_S);
    }
}
