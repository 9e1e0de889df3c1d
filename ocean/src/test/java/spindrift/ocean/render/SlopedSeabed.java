package spindrift.ocean.render;

import java.util.Arrays;
import java.util.Optional;
import spindrift.core.frame.FrameSize;
import spindrift.core.ground.SeabedSample;
import spindrift.core.math.Tiling;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Texture;
import spindrift.engine.render.CameraView;
import spindrift.engine.render.Seabed;
import spindrift.engine.render.Shore;

/**
 * A plane of white ground, which stands in for land. It deepens to the south, and ends at the open sea's depth.
 *
 * @param depthM at the world's origin
 * @param rock as in seabed.glsl, everywhere
 */
record SlopedSeabed(double depthM, double gradient, double shelter, double rock, double sunlit) {
    private static final int TEXELS = 128;
    private static final double SIDE_M = 512;

    static SlopedSeabed level(double depthM) {
        return new SlopedSeabed(depthM, 0, 0, 0, 1);
    }

    SeabedSample shoalAt(Vec2 worldM) {
        return new SeabedSample(Math.min(depthM + gradient * worldM.z(), SeabedSample.OPEN.depthM()), shelter);
    }

    /** Returns the ray through a pixel's centre. Pixels are counted from the bottom left. */
    static Vec3 ray(CameraView view, int pixel) {
        FrameSize size = view.size();
        double right = pixel % size.width() + 0.5 - size.width() / 2.0;
        double up = Math.floorDiv(pixel, size.width()) + 0.5 - size.height() / 2.0;
        return view.pose()
                .forward()
                .plus(view.pose().right().times(right * view.pixelAngle()))
                .plus(view.pose().up().times(up * view.pixelAngle()))
                .normalized();
    }

    /** Returns what water reads of this seabed. {@code mirrored} is its reflection's premultiplied colour. */
    Shore seenFrom(GlScope scope, CameraView view, float... mirrored) {
        Vec3 eyeM = view.eyeM();
        float[] ranges = new float[4 * view.size().pixels()];
        for (int pixel = 0; pixel < view.size().pixels(); pixel++) {
            Vec3 ray = ray(view, pixel);
            double rangeM = (eyeM.y() + depthM + gradient * eyeM.z()) / (-ray.y() - gradient * ray.z());
            boolean hit = rangeM > 0 && eyeM.y() + ray.y() * rangeM > -SeabedSample.OPEN.depthM();
            ranges[4 * pixel] = hit ? (float) rangeM : 0;
        }
        float[] white = new float[ranges.length];
        Arrays.fill(white, 1);
        float[] bed = new float[4 * TEXELS * TEXELS];
        for (int texel = 0; texel < TEXELS * TEXELS; texel++) {
            double southM = ((Math.floorDiv(texel, TEXELS) + 0.5) / TEXELS - 0.5) * SIDE_M;
            bed[4 * texel] = (float) -shoalAt(new Vec2(0, southM)).depthM();
            bed[4 * texel + 1] = (float) (1 - sunlit);
            bed[4 * texel + 2] = (float) shelter;
            bed[4 * texel + 3] = (float) rock;
        }
        Texture map = texture(scope, TEXELS, TEXELS, bed);
        Tiling tiling = Tiling.square(eyeM.flat().plus(new Vec2(SIDE_M / 2, SIDE_M / 2)), SIDE_M);
        return new Shore(
                new Seabed(map, tiling, map, tiling),
                texture(scope, view.size().width(), view.size().height(), white),
                texture(scope, view.size().width(), view.size().height(), ranges),
                texture(scope, 1, 1, Arrays.copyOf(mirrored, 4)),
                texture(scope, 1, 1, new float[4]),
                Optional.empty());
    }

    private static Texture texture(GlScope scope, int width, int height, float[] rgba) {
        return Texture.of(scope, Format.RGBA32F, width, height, rgba);
    }
}
