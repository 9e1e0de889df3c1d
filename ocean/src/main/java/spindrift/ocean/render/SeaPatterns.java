package spindrift.ocean.render;

import java.util.List;
import spindrift.core.math.Scalars;
import spindrift.core.math.Tiling;
import spindrift.core.math.Vec2;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;
import spindrift.ocean.spectrum.Cascade;
import spindrift.ocean.surface.DomainWarp;

/**
 * The placement of the sea's tiling textures around the eye: the uniforms of patterns.glsl. Ripples and streaks align
 * with the unit vector {@code downwind}.
 */
record SeaPatterns(Vec2 eyeM, Vec2 downwind, double actionS, FoamHistory.Foam foam) implements Uniforms {
    private record Ripple(double sideM, double turnDeg, double speedMps) {}

    /** The sides must match slopes.glsl. */
    private static final List<Ripple> RIPPLES = List.of(
            new Ripple(4.3, 26, 0.5),
            new Ripple(2.9, -32, 0.42),
            new Ripple(1.37, 6, 0.3),
            new Ripple(0.59, -14, 0.22));
    /** A period of the glitter noise at every scale that is used. */
    private static final double GLITTER_PERIOD_M = 1 << 20;

    @Override
    public void applyTo(Program program) {
        for (int i = 0; i < DomainWarp.WAVES.size(); i++) {
            program.set("warpWaves[" + i + "]", DomainWarp.WAVES.get(i), DomainWarp.phase(i, eyeM));
        }
        for (Cascade cascade : Cascade.ALL) {
            // A texel samples the water at its corner, not at its centre.
            double halfTexelM = 0.5 * cascade.sideM() / Cascade.TEXELS;
            Tiling tiling = Tiling.square(eyeM.plus(new Vec2(halfTexelM, halfTexelM)), cascade.sideM());
            program.set("cascadePlaces[" + cascade.number() + "]", tiling.atCamera());
        }
        for (int i = 0; i < RIPPLES.size(); i++) {
            Ripple ripple = RIPPLES.get(i);
            Vec2 along = turned(ripple.turnDeg);
            Vec2 place = eyeM.minus(along.times(ripple.speedMps * actionS));
            Vec2 atEye = new Tiling(place, along, ripple.sideM, ripple.sideM).atCamera();
            program.set("ripplePlaces[" + i + "]", along.x(), along.z(), atEye.x(), atEye.z());
        }
        program.set("warpAmplitude", DomainWarp.AMPLITUDE_M).set("downwind", downwind);
        placeFoam(program);
        placeGlitter(program);
    }

    private void placeFoam(Program program) {
        Vec2 drifted = eyeM.minus(foam.driftM());
        double foamSideM = Cascade.ALL.get(0).sideM();
        program.set("foamAmounts", foam.amounts())
                .set("foamTiling", Tiling.square(eyeM.minus(foam.remainderM()), foamSideM))
                .set("maskTiling", new Tiling(drifted, turned(14), 1130, 690))
                .set("streakTiling", new Tiling(drifted, downwind, 463, 57))
                .set("broadTiling", new Tiling(drifted, downwind, 29, 17))
                .set("fineTiling", new Tiling(drifted, turned(30), 7.3, 7.3))
                .set("grainTiling", new Tiling(drifted, turned(-53), 2.3, 2.3))
                .set("bubbleTiling", new Tiling(drifted, turned(71), 0.83, 0.83))
                .set("tumbleTiling", new Tiling(eyeM.minus(downwind.times(1.5 * actionS)), downwind, 2.9, 2.9));
    }

    /** Sets the glitter's offset, in whole and fractional parts that stay exact under per-pixel power-of-two scales. */
    private void placeGlitter(Program program) {
        Vec2 place = eyeM.minus(downwind.times(0.6 * actionS));
        double east = Scalars.fract(place.dot(downwind) / GLITTER_PERIOD_M) * GLITTER_PERIOD_M;
        double south = Scalars.fract(place.dot(turned(90)) / GLITTER_PERIOD_M) * GLITTER_PERIOD_M;
        program.set("glitterOffset", Math.floor(east), Math.floor(south), Scalars.fract(east), Scalars.fract(south));
    }

    private Vec2 turned(double degrees) {
        double radians = StrictMath.toRadians(degrees);
        Vec2 across = new Vec2(-downwind.z(), downwind.x());
        return downwind.times(StrictMath.cos(radians)).plus(across.times(StrictMath.sin(radians)));
    }
}
