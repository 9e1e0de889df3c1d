package spindrift.actors.battle;

import com.google.common.collect.Streams;
import java.util.stream.Stream;
import spindrift.actors.boat.ShipView;
import spindrift.actors.entity.DrawList;

/** Gives the draw items of a ship's gunfire and of her damage. Each is a function of her history and the time. */
public final class BattleEffects {
    private BattleEffects() {}

    /** Returns a ship's shots with their smoke and splashes, the hits on her, her fires and her wreck. */
    public static DrawList drawList(ShipView ship, double sceneS) {
        EffectPlacer effects = new EffectPlacer(ship.environment(), sceneS);
        return DrawList.of(Streams.concat(
                new ShotEffects(ship, effects).items(),
                new HitEffects(ship, effects).items(),
                new DeckFires(ship, effects).items(),
                Wreck.of(ship, sceneS).stream()
                        .flatMap(wreck ->
                                Stream.concat(new WhiteWater(wreck, effects).items(), new Flotsam(wreck).items()))));
    }
}
