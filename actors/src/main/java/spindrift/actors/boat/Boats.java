package spindrift.actors.boat;

import java.util.List;
import spindrift.actors.entity.DrawList;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ModelInstance;
import spindrift.core.math.Pose;

/** Gives the draw items of a rowboat or a crate, apart from its wake. */
public final class Boats {
    private Boats() {}

    public static DrawList drawList(ShipView ship, double sceneS) {
        BoatLook look = ship.look();
        Pose pose = ship.poses().apply(sceneS);
        ModelId rowboat =
                ship.history().conditionAt(0).crew().isEmpty() ? BoatModels.ROWBOAT : BoatModels.CREWED_ROWBOAT;
        ModelId model = look.hull() == Hull.ROWBOAT ? rowboat : BoatModels.CRATE;
        return DrawList.of(new ModelInstance(
                model,
                pose,
                look.scale(),
                0,
                List.of(),
                look.opacity(),
                0,
                pose.positionM().y()));
    }
}
