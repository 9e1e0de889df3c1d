package spindrift.actors.ship;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import spindrift.actors.boat.CableModel;
import spindrift.actors.boat.Hull;
import spindrift.actors.boat.ShipView;
import spindrift.actors.entity.DrawList;
import spindrift.actors.model.ModelInstance;
import spindrift.core.ground.TerrainQuery;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Gives the draw items of the cable that a ship lies to, which hangs in a catenary from her hawse to the seabed. */
final class AnchorCable {
    /** Half of the catenary's span over its parameter, for a slack cable and for one under strain. */
    private static final double SLACK_SAG = 2;

    private static final double TAUT_SAG = 0.15;

    /** A taut cable runs at least this many depths ahead, past the anchor if need be, to lead clear of the bow. */
    private static final double LEAST_SCOPE = 1.4;

    /** The most lengths of chain that are drawn. Any more lie too deep to be seen. */
    private static final int MOST_LENGTHS = 8;

    /** The size of a small boat's chain, as a fraction of a ship's. */
    private static final double BOAT_CHAIN = 0.3;

    private AnchorCable() {}

    static DrawList drawList(ShipEntity entity, ShipView ship, double sceneS) {
        Optional<Vec2> ordered = entity.steering().orders().anchorM();
        // A ship that is only at rest is drawn at anchor too. The steamer then has a chain in her own model.
        boolean drawn =
                ordered.isPresent() || (ship.builtIn() && entity.hull().isShip() && entity.hull() != Hull.STEAMER);
        if (!drawn
                || !ship.look().anchored()
                || ship.history().conditionAt(sceneS).damage().sinkingS().isPresent()) {
            return DrawList.EMPTY;
        }
        ShipEntity.Start start = entity.start();
        Vec2 anchorM = ship.environment()
                .locationM()
                .plus(ordered.orElseGet(() ->
                        start.atM().plus(Vec2.ofBearing(start.headingDeg()).times(1.3 * entity.lengthM()))));
        Pose pose = ship.poses().apply(sceneS);
        Vec3 hawseM = pose.pointToWorld(ship.deck().hawseM().times(ship.look().scale()));
        Vec3 runM = anchorM.atHeight(ship.environment().terrain().heightM(anchorM, TerrainQuery.Detail.ADAPTIVE))
                .minus(hawseM);
        double strain = new Mooring(entity.body(), anchorM).strain(hawseM.flat());
        double taut = Scalars.smoothstep(0, 1.2, strain);
        double stretch =
                Math.max(taut * LEAST_SCOPE * -runM.y() / Math.max(runM.flat().length(), 1e-9), 1);
        runM = runM.flat().times(stretch).atHeight(runM.y());
        double sag = Scalars.mix(SLACK_SAG, TAUT_SAG, taut);
        double scale = ship.look().scale() * (entity.hull().isShip() ? 1 : BOAT_CHAIN);
        return chain(
                hawseM,
                runM,
                sag,
                scale,
                ship.look().opacity(),
                pose.positionM().y());
    }

    /** Fits a catenary through both ends, and covers it with lengths of chain. */
    private static DrawList chain(Vec3 hawseM, Vec3 runM, double sag, double scale, double opacity, double waterM) {
        double parameterM = Math.max(runM.flat().length() / scale, 0.1) / (2 * sag);
        double levelM = 2 * parameterM * StrictMath.sinh(sag);
        double riseM = runM.y() / scale;
        double lengthM = Math.sqrt(levelM * levelM + riseM * riseM);
        double firstM = (riseM / StrictMath.tanh(sag) - lengthM) / 2;
        Pose top = Pose.of(hawseM, runM.flat().bearingDeg(), 0, 0);
        Vec3 originM = CableModel.pointM(parameterM, firstM);
        return DrawList.of(IntStream.range(0, (int) Math.min(Math.ceil(lengthM / CableModel.LENGTH_M), MOST_LENGTHS))
                .mapToDouble(index -> firstM + index * CableModel.LENGTH_M)
                .mapToObj(alongM -> {
                    Vec3 atM = top.pointToWorld(
                            CableModel.pointM(parameterM, alongM).minus(originM).times(scale));
                    Pose pose = new Pose(atM, top.forward(), top.up());
                    return new ModelInstance(
                            CableModel.ANCHOR_CABLE, pose, scale, 0, List.of(parameterM, alongM), opacity, 1, waterM);
                }));
    }
}
