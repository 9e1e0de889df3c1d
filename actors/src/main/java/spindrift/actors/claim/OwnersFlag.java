package spindrift.actors.claim;

import java.util.List;
import spindrift.actors.boat.FlagChain;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Material;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ProceduralModel;
import spindrift.actors.model.SurfaceShading;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.ModelBuilder;
import spindrift.actors.parts.Texel;
import spindrift.core.digest.HashTag;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;

/**
 * Identifies and builds the flag of a claim: a hollow lozenge between two stripes, on a field of the owner's colour. Its origin is the
 * middle of its hoist. Its controls are the wind's velocity east and south, and the time.
 */
record OwnersFlag(Rgb colour) implements ModelId {
    static final double DEPTH_M = 4.6;

    private static final double FLY_M = 7.4;
    private static final FlagChain CHAIN = new FlagChain(Vec3.ZERO, FLY_M, DEPTH_M, 1, 0.8);
    private static final Rgb LIGHT = new Rgb(0.72, 0.69, 0.61);
    private static final Rgb DARK = new Rgb(0.015, 0.02, 0.045);

    private static final double TRANSLUCENCY = 1.2;

    /** The strips of bunting that it is sewn from. */
    private static final int STRIPS = 9;

    @HashTag("OwnersFlag")
    private record HashedOwnersFlag(Rgb colour) {}

    @Override
    public Model build() {
        ModelBuilder model = new ModelBuilder();
        CHAIN.build(
                model,
                Finish.of(() -> new Material(Rgb.WHITE, 0, 1, Rgb.BLACK, maps(), 0, true)
                        .withShading(SurfaceShading.STANDARD.withTranslucency(TRANSLUCENCY))),
                0);
        return new ProceduralModel(model.build(-2 * DEPTH_M), OwnersFlag::joints);
    }

    private static List<Joint> joints(List<Double> controls) {
        return controls.isEmpty()
                ? CHAIN.joints(Vec2.ZERO, 0)
                : CHAIN.joints(new Vec2(controls.get(0), controls.get(1)), controls.get(2));
    }

    private Material.Maps maps() {
        Rgb device = colour.luminance() > 0.4 ? DARK : LIGHT;
        return Texel.paint(768, 480, new Vec2(FLY_M, DEPTH_M), (u, v) -> {
            double acrossM = Math.abs(v - 0.5) * DEPTH_M;
            double fromLozengeM = Math.abs(0.6 * Math.abs(u - 0.46) * FLY_M + 0.8 * acrossM - 0.78) - 0.27;
            double fromDeviceM = Math.min(fromLozengeM, Math.abs(acrossM - 1.78) - 0.17);
            double fromHemM = Math.min((1 - u) * FLY_M, Math.min(v, 1 - v) * DEPTH_M) - 0.07;
            double fromSeamM = Math.min(
                    Math.abs(Scalars.fract(v * STRIPS + 0.5) - 0.5) * DEPTH_M / STRIPS,
                    Math.min(Math.abs(fromDeviceM), Math.abs(fromHemM)));
            double seam = Scalars.smoothstep(0.022, 0.006, fromSeamM);
            Rgb cloth = u < 0.022
                    ? LIGHT.times(0.8)
                    : colour.times(0.68).mix(device, Scalars.smoothstep(0.006, -0.006, fromDeviceM));
            double strip = Hash.unit(Hash.of(3, (long) (v * STRIPS)));
            // Creases fan out from one corner of the hoist.
            double creasesM = 0.16
                            * Math.sqrt(u)
                            * StrictMath.sin(13 * StrictMath.atan2(v * DEPTH_M + 0.6, u * FLY_M + 1.5)
                                    + 1.5 * Texel.noise(0.4 * u, 0.3 * v))
                    + 0.03 * Texel.noise(0.7 * u, 0.9 * v + 0.5 * u);
            return new Texel(
                    cloth.times((0.94 + 0.1 * strip + 0.06 * Texel.noise(2 * u, v))
                            * (1 - 0.18 * seam)
                            * (1 - 0.15 * u * u)),
                    creasesM + 0.002 * seam * (1 + StrictMath.sin(260 * u)),
                    0.9);
        });
    }

    @Override
    public Record canonicalForm() {
        return new HashedOwnersFlag(colour);
    }
}
