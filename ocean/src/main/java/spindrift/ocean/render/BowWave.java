package spindrift.ocean.render;

import java.util.stream.IntStream;
import spindrift.core.math.Box;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Mesh;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.View;

/** Draws the water that a bow throws aside: sheets that tear into lace. There is no state. */
final class BowWave {
    private static final Variants SHEET = new Variants("ocean/bow_sheet.vert", "ocean/bow_sheet.frag");

    /** The clock's loop length, which keeps times exact in floats. Must match bow_flight.glsl. */
    static final double LOOP_S = 1024;

    /** The sheet's vertices along the bow, and along the flight. Must match bow_sheet.vert. */
    private static final int COLUMNS = 41;

    private static final int ROWS = 25;
    private static final int LAYERS = 3;

    /** Must match bow_flight.glsl. */
    private static final double MIN_HEADWAY_MPS = 1;

    private static final double REACH_BEAMS = 80;

    /** The furthest that water flies from the hull. */
    private static final double THROW_M = 15;

    private final Mesh grid;

    BowWave(GlScope scope) {
        int[] corners = {0, 1, COLUMNS + 1, 0, COLUMNS + 1, COLUMNS};
        grid = new Mesh(
                scope,
                IntStream.range(0, COLUMNS * (ROWS - 1))
                        .filter(vertex -> vertex % COLUMNS < COLUMNS - 1)
                        .flatMap(vertex -> IntStream.of(corners).map(corner -> vertex + corner))
                        .toArray());
    }

    /** Draws into the current target. {@code waveM} bounds the displacement by the sea's own waves. */
    void draw(Waterline hull, View view, String variant, Uniforms sea, double waveM) {
        Vec3 middleM = hull.pose().positionM().minus(view.eyeM());
        Vec3 marginM = new Vec3(1, 1, 1).times(hull.radiusM() + THROW_M + waveM);
        double reachM = REACH_BEAMS * hull.beamM();
        if (hull.headwayMps() < MIN_HEADWAY_MPS
                || middleM.length() > reachM
                || !view.isVisible(new Box(middleM.minus(marginM), middleM.plus(marginM)))) {
            return;
        }
        Program program = SHEET.get(variant).declaredBy("ocean/pixel.glsl")
                .with(sea)
                .with(hull.uniforms("hull", view.eyeM()))
                .set("presence", Scalars.smoothstep(reachM, reachM / 2, middleM.length()));
        double farSide = middleM.dot(hull.pose().starboard()) > 0 ? 1 : -1;
        for (double side : new double[] {farSide, -farSide}) {
            for (int layer = LAYERS - 1; layer >= 0; layer--) {
                program.set("sheet", side, layer).draw(grid);
            }
        }
    }
}
