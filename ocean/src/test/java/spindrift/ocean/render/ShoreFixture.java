package spindrift.ocean.render;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import spindrift.core.camera.CameraPose;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.render.CameraView;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.PreparedFeature;
import spindrift.engine.render.RenderPhase;
import spindrift.engine.render.SceneBuffers;
import spindrift.engine.render.Shore;
import spindrift.engine.render.ViewTargets;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.spectrum.Swell;
import spindrift.ocean.surface.SeaSnapshot;

/** A base class for tests that render a sea over a {@link SlopedSeabed}, in a small square image. */
abstract class ShoreFixture extends OceanGlFixture {
    static final int SIDE = 129;
    static final int MIDDLE = SIDE * SIDE / 2;
    static final double ACTION_S = 500;
    static final long SEED = 7;
    /** The water's extinction in 1/m, from the manual. */
    static final List<Double> EXTINCTION = List.of(0.33, 0.075, 0.06);

    static final double WATER_INDEX = 1.333;

    final ViewTargets targets = targets(SIDE, SIDE, Quality.STANDARD);
    final SceneBuffers buffers = targets.buffers();

    static SeaState wind(double speedMps) {
        return new SeaState(speedMps, 180, 1e5, 1, Swell.NONE);
    }

    PreparedFeature sea(double windMps) {
        SeaState state = wind(windMps);
        return simulate(SEED, new SeaSnapshot(state, 180, lastTicks(steadyTimeline(state, ACTION_S), 6)), ACTION_S);
    }

    /** Returns a view that looks north. */
    static CameraView view(Vec3 eyeM, double pitchDeg, double lensMm) {
        CameraPose pose = new CameraPose(eyeM, Vec3.ofBearing(0, pitchDeg), Vec3.ofBearing(0, pitchDeg + 90), lensMm);
        return new CameraView(Vec2.ZERO, pose, new FrameSize(SIDE, SIDE), Vec2.ZERO);
    }

    /** Returns four floats per pixel, or zeros where there is no sea. Above water, alpha is the foam's opacity. */
    float[] render(PreparedFeature sea, CameraView view, Lighting lighting, Optional<Shore> shore) {
        sea.draw(RenderPhase.FOREGROUND, drawWater(sea, targets, view, lighting, shore));
        return buffers.radiance().texture().download();
    }

    float[] render(PreparedFeature sea, CameraView view, Lighting lighting, SlopedSeabed slope) {
        return render(sea, view, lighting, Optional.of(slope.seenFrom(scope, view)));
    }

    static double mean(float[] image, int channel) {
        return IntStream.range(0, SIDE * SIDE)
                .mapToDouble(pixel -> image[4 * pixel + channel])
                .average()
                .orElseThrow();
    }

    /** Returns the cosine from the vertical, under water, of a ray at this elevation in the air. */
    static double refractedCosine(double elevationDeg) {
        return Math.cos(Math.asin(Math.cos(Math.toRadians(elevationDeg)) / WATER_INDEX));
    }
}
