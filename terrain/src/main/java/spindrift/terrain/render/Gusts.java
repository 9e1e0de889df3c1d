package spindrift.terrain.render;

import java.util.List;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;

/** The gusts that bend plants: the uniforms of gust.glsl. */
record Gusts(Breeze breeze) implements Uniforms {
    /** The gusts' wave vectors, in cycles per metre. */
    private static final List<Vec2> WAVES =
            List.of(new Vec2(0.0131, 0.0083), new Vec2(-0.0157, 0.0293), new Vec2(0.0611, -0.0377));

    /** How far a storm bends a broadleaf tree, as a fraction of its height. */
    private static final double MOST_PUSH = 0.16;

    /** The wind speed that bends it half as far. */
    private static final double HALF_PUSH_MPS = 16;

    @Override
    public void applyTo(Program linked) {
        Program program = linked.declaredBy("terrain/gust.glsl");
        double speedMps = breeze.velocityMps().length();
        double push = MOST_PUSH * speedMps / (speedMps * speedMps + HALF_PUSH_MPS * HALF_PUSH_MPS);
        program.set("gustPush", breeze.velocityMps().times(push)).set("gustBeats", beat(0.31), beat(0.43), beat(1.1));
        for (int index = 0; index < WAVES.size(); index++) {
            Vec2 wave = WAVES.get(index);
            Vec3 turns = new Vec3(wave.x(), wave.z(), Scalars.fract(-wave.dot(breeze.runM())));
            program.set("gustWaves[" + index + "]", turns.times(Scalars.TAU));
        }
    }

    private double beat(double hertz) {
        return Scalars.TAU * Scalars.fract(hertz * breeze.actionS());
    }
}
