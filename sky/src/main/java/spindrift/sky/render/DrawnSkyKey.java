package spindrift.sky.render;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import spindrift.core.camera.CameraPose;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.RenderSettings;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.render.CameraView;
import spindrift.engine.render.FlashLevel;
import spindrift.engine.render.Flashes;
import spindrift.engine.render.RenderPhase;
import spindrift.engine.render.ViewTargets;
import spindrift.sky.atmosphere.SkyTable;
import spindrift.sky.state.SkyKey;

/** A keyframe of the sky on the device. Its cloud layer has a margin, so that it still covers a camera that turns. */
final class DrawnSkyKey {
    /** The margin on each side, as a fraction of the image's longer side. */
    private static final double MARGIN = 0.03;

    /** The longer side of the motion map. Its blur carries a cloud's motion a little past the cloud's edge. */
    private static final double MOTION_TEXELS = 192;

    private static final int LARGEST_SIDE_PX = 7680;

    final SkyInstant instant;
    final SkyMaps maps;
    final SkyTable.Means ground;
    private final CameraView view;
    private final Target clouds;
    private final Target motion;

    /** A keyframe's textures, which the next keyframe of the same view reuses. */
    record KeyTargets(SkyMaps maps, Target clouds, Target motion) {
        static KeyTargets create(ViewTargets frame, SkyLayers layers) {
            GlScope scope = frame.scope();
            FrameSize size = withMargins(frame.settings().size());
            double scale = (double) layers.clouds.texture().width()
                    / frame.settings().size().width();
            return new KeyTargets(
                    new SkyMaps(scope, Sampling.CLAMPED),
                    Target.of(scope, size.scaled(scale), Format.RGBA16F),
                    Target.of(scope, size.scaled(Math.min(MOTION_TEXELS / size.longSide(), 1)), Format.RGBA16F));
        }
    }

    DrawnSkyKey(
            KeyTargets targets,
            SkyRenderer renderer,
            long seed,
            SkyKey key,
            ViewTargets frame,
            Consumer<String> passEnded) {
        SkyLayers layers = renderer.layers.get(frame);
        RenderSettings settings = frame.settings();
        instant = SkyInstant.of(SkyRenderer.AIR, seed, key.skyS(), key.sky(), key.eyeM());
        view = viewOf(key, settings.size());
        maps = targets.maps;
        clouds = targets.clouds;
        motion = targets.motion;
        DrawnSky sky = new DrawnSky(renderer, instant, maps);
        passEnded.accept(PreparedSky.SKY_LIGHT_PASS);
        Flashes flashes = instant.flashes(new FlashLevel(1, 0, Optional.empty()));
        sky.drawEnvironment(flashes);
        sky.drawClouds(
                view, settings, flashes, new CloudLayerTargets(clouds, layers.scratchClouds, Optional.of(motion)));
        passEnded.accept(RenderPhase.ENVIRONMENT.benchName());
        ground = sky.cloudLight.ground();
    }

    /** Returns whether a frame of this size leaves room for the margins. */
    static boolean fits(FrameSize frame) {
        return frame.longSide() <= LARGEST_SIDE_PX;
    }

    private static FrameSize withMargins(FrameSize frame) {
        int extra = 4 * (int) Math.ceil(MARGIN * frame.longSide() / 2);
        return new FrameSize(frame.width() + extra, frame.height() + extra);
    }

    /** Returns a keyframe's view: its camera's, with the same pixels and an even number more on each side. */
    static CameraView viewOf(SkyKey key, FrameSize frame) {
        FrameSize size = withMargins(frame);
        CameraPose pose = key.camera();
        double lensMm = pose.lensMm() * frame.width() / size.width();
        return new CameraView(
                key.originM(), new CameraPose(pose.position(), pose.forward(), pose.up(), lensMm), size, Vec2.ZERO);
    }

    /** Returns the uniforms of one keyframe in cloud_reproject.frag, for an eye at another instant. */
    Uniforms seenFrom(SkyInstant now, int index) {
        Vec3 eyeShiftM = now.eyeM().minus(instant.eyeM());
        Vec2 windM = now.sky().windRunM().minus(instant.sky().windRunM());
        CameraPose pose = view.pose();
        double tanHalfHeight =
                pose.tanHalfWidth() * view.size().height() / view.size().width();
        String slot = "[" + index + "]";
        return program -> program.set("keyClouds" + index, clouds.texture())
                .set("keyMotion" + index, motion.texture())
                .set("keyRight" + slot, pose.right().times(0.5 / pose.tanHalfWidth()))
                .set("keyUp" + slot, pose.up().times(0.5 / tanHalfHeight))
                .set("keyForward" + slot, pose.forward())
                .set("shiftInAir" + slot, eyeShiftM.minus(windM.atHeight(0)))
                .set("shiftInStorm" + slot, eyeShiftM.minus(stormDriftM(now).atHeight(0)));
    }

    /** Returns how far the nearest storm has moved since this keyframe. Far ones move too little on screen to matter. */
    private Vec2 stormDriftM(SkyInstant now) {
        Vec2 eyeM = instant.eyeM().flat();
        return instant.sky().weather().storms().stream()
                .min(Comparator.comparingDouble(storm -> storm.centreM().distanceTo(eyeM)))
                .flatMap(storm -> now.sky()
                        .weather()
                        .find(storm)
                        .map(moved -> moved.centreM().minus(storm.centreM())))
                .orElse(Vec2.ZERO);
    }
}
