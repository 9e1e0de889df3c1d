package spindrift.terrain.render;

import java.util.List;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;

/** The wind that bends plants: the uniforms of gust.glsl. Gusts move with {@code runM}, the air's travel so far. */
public record FoliageWind(Vec2 velocityMps, Vec2 runM, double actionS) implements Uniforms {
    /** The gusts' wave vectors, in cycles per metre. */
    private static final List<Vec2> WAVES =
            List.of(new Vec2(0.0131, 0.0083), new Vec2(-0.0157, 0.0293), new Vec2(0.0611, -0.0377));

    /** How far a storm bends a broadleaf tree, as a fraction of its height. */
    private static final double MAX_BEND = 0.16;

    /** The wind speed that bends it half as far. */
    private static final double HALF_BEND_MPS = 16;

    @Override
    public void applyTo(Program linked) {
        Program program = linked.declaredBy("terrain/gust.glsl");
        double speedMps = velocityMps.length();
        double push = MAX_BEND * speedMps / (speedMps * speedMps + HALF_BEND_MPS * HALF_BEND_MPS);
        program.set("gustPush", velocityMps.times(push)).set("gustPhases", phase(0.31), phase(0.43), phase(1.1));
        for (int index = 0; index < WAVES.size(); index++) {
            Vec2 wave = WAVES.get(index);
            Vec3 turns = new Vec3(wave.x(), wave.z(), Scalars.fract(-wave.dot(runM)));
            program.set("gustWaves[" + index + "]", turns.times(Scalars.TAU));
        }
    }

    private double phase(double hertz) {
        return Scalars.TAU * Scalars.fract(hertz * actionS);
    }
}
