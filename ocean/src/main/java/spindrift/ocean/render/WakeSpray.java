package spindrift.ocean.render;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import spindrift.core.math.Box;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.View;
import spindrift.ocean.wake.Wake;
import spindrift.ocean.wake.WakePath;

/** Draws bow spray, and the splash around a body that has no hull. There is no state. */
final class WakeSpray {
    private static final Variants BOWS = new Variants("ocean/bow_spray.vert", "ocean/body_spray.frag");
    private static final Variants SPLASHES = new Variants("ocean/splash.vert", "ocean/body_spray.frag");

    /** The sprites' loop length, which keeps times exact in floats. Must match spray_sprite.glsl. */
    static final double LOOP_S = 1024;

    private static final int BOW_SPRITES = 1400;
    private static final int SPLASH_SPRITES = 700;
    /** Must match bow_spray.vert. */
    private static final double MIN_BOW_MPS = 2;
    /** Must match splash.vert. */
    private static final int MOMENTS = 12;

    private static final double MOMENT_S = 0.125;
    private static final double REACH_BEAMS = 80;
    /** The furthest that spray flies from the body. */
    private static final double THROW_M = 15;

    private WakeSpray() {}

    /** Draws into the current target. {@code waveM} bounds the displacement by the sea's own waves. */
    static void draw(WakePath path, View view, String variant, Uniforms sea, double waveM) {
        Vec3 middle = path.at(0).atM().atHeight(0).minus(view.eyeM());
        Vec3 margin = new Vec3(1, 1, 1).times(path.halfLengthM() + path.wake().beamM() + THROW_M + waveM);
        double reachM = REACH_BEAMS * path.wake().beamM();
        if (middle.length() > reachM || !view.isVisible(new Box(middle.minus(margin), middle.plus(margin)))) {
            return;
        }
        Uniforms inputs =
                sea.and(program -> program.set("presence", Scalars.smoothstep(reachM, reachM / 2, middle.length())));
        Optional<Waterline> hull = Waterline.of(path);
        if (hull.isEmpty()) {
            splash(path, view.eyeM().flat(), variant, inputs);
        } else if (hull.get().headwayMps() > MIN_BOW_MPS) {
            Uniforms outline = hull.get().uniforms("hull", view.eyeM());
            BOWS.get(variant).with(inputs).with(outline).drawVertices(6 * BOW_SPRITES);
        }
    }

    private static void splash(WakePath path, Vec2 eyeM, String variant, Uniforms inputs) {
        List<Wake.Point> moments =
                IntStream.range(0, MOMENTS).mapToObj(i -> path.at(i * MOMENT_S)).toList();
        if (moments.stream().anyMatch(moment -> moment.churn() > 0)) {
            Program program =
                    SPLASHES.get(variant).with(inputs).set("beam", path.wake().beamM());
            for (int i = 0; i < MOMENTS; i++) {
                Wake.Point moment = moments.get(i);
                Vec2 place = moment.atM().minus(eyeM);
                program.set("moments[" + i + "]", place.x(), place.z(), Math.abs(moment.speedMps()), moment.churn());
            }
            program.drawVertices(6 * SPLASH_SPRITES);
        }
    }
}
