package spindrift.ocean.render;

import spindrift.core.math.Box;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.ocean.wake.SplashRing;

/** A splash's foam and rings, as a part of the wakes' layer. {@code waveM} bounds the sea's own displacement. */
record SplashDecal(SplashRing ring, Vec3 eyeM, double waveM) {
    private static final Variants DECAL = new Variants("ocean/wake_layer.vert", "ocean/splash_ring.frag");

    /** The rings reach this many radii, and then spread at this speed times the root of the radius. */
    private static final double FIRST_RADII = 4;

    private static final double SPREAD_MPS = 2.2;

    /** They have died away by this many radii. */
    private static final double LAST_RADII = 17;

    /** Returns its eye-relative bounds. */
    Box box() {
        Vec3 centreM = ring.atM().atHeight(0).minus(eyeM);
        Vec3 halfM = new Vec3(reachM() + waveM, waveM + centreM.flat().length() * 1e-3, reachM() + waveM);
        return new Box(centreM.minus(halfM), centreM.plus(halfM));
    }

    /** Returns the program that draws the faces of its box. {@code sea} binds the G-buffer. */
    Program program(Uniforms sea) {
        return DECAL.get()
                .with(sea)
                .set("boxLow", box().low())
                .set("boxHigh", box().high())
                .set("splashCentre", ring.atM().minus(eyeM.flat()))
                .set("splash", ring.radiusM(), ring.ageS(), ring.strength(), ring.variety())
                .set("splashLimits", reachM(), SplashRing.LIFE_S);
    }

    private double reachM() {
        double spreadM = SPREAD_MPS * Math.sqrt(ring.radiusM()) * ring.ageS();
        return Math.min(FIRST_RADII * ring.radiusM() + spreadM, LAST_RADII * ring.radiusM());
    }
}
