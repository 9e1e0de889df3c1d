package spindrift.actors.boat;

import com.google.common.collect.Lists;
import java.util.List;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Material;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.ModelBuilder;
import spindrift.actors.parts.Texel;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** The steamer's flag. */
final class Flag {
    /** The midpoint of the edge that is tied to the staff. */
    static final Vec3 HOIST_M = new Vec3(0, 5.35, 13.75);

    private static final double FLY_M = 1.9;
    private static final double DEPTH_M = 1.15;
    private static final FlagChain CHAIN = new FlagChain(HOIST_M, FLY_M, DEPTH_M, 1, 1.9);

    private Flag() {}

    static void build(ModelBuilder model) {
        CHAIN.build(model, Finish.mapped(Flag::maps, true), 1);
    }

    /** Returns the ship's own joint and then the flag's, for an apparent wind in the ship's frame. */
    static List<Joint> joints(Vec2 windMps, double timeS) {
        return Lists.asList(Joint.IDENTITY, CHAIN.joints(windMps, timeS).toArray(Joint[]::new));
    }

    /** Returns the textures of a fictional house flag: red, with two white waves. */
    private static Material.Maps maps() {
        return Texel.paint(256, 128, new Vec2(FLY_M, DEPTH_M), (u, v) -> {
            double wave =
                    Scalars.smoothstep(0.06, 0.05, Math.abs(Math.abs(v - 0.5 - 0.04 * StrictMath.sin(19 * u)) - 0.13));
            Rgb colour = new Rgb(0.36, 0.018, 0.016)
                    .mix(new Rgb(0.7, 0.67, 0.6), u < 0.03 ? 1 : wave)
                    .times(1 - 0.3 * u * u);
            return new Texel(colour, 0.016 * Texel.noise(u, 0.5 * v), 0.9);
        });
    }
}
