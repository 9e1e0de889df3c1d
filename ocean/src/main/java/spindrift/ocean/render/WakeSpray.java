package spindrift.ocean.render;

import java.util.Optional;
import spindrift.core.math.Box;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.View;
import spindrift.ocean.wake.WakePath;

/** Draws bow spray. There is no state. */
final class WakeSpray {
    private static final Variants BOWS = new Variants("ocean/bow_spray.vert", "ocean/body_spray.frag");

    /** The sprites' loop length, which keeps times exact in floats. Must match spray_sprite.glsl. */
    static final double LOOP_S = 1024;

    private static final int BOW_SPRITES = 1400;
    /** Must match bow_spray.vert. */
    private static final double MIN_BOW_MPS = 2;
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
        if (hull.isPresent() && hull.get().headwayMps() > MIN_BOW_MPS) {
            Uniforms outline = hull.get().uniforms("hull", view.eyeM());
            BOWS.get(variant).with(inputs).with(outline).drawVertices(6 * BOW_SPRITES);
        }
    }
}
