package spindrift.ocean.render;

import java.util.stream.IntStream;
import spindrift.core.math.Box;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Mesh;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.ParticleTextures;
import spindrift.engine.render.RenderContext;
import spindrift.engine.render.View;

/** Draws the water that a bow throws aside: sheets that tear into lace and drops. There is no state. */
final class BowWave {
    private static final Variants SHEET = new Variants("ocean/bow_sheet.vert", "ocean/bow_sheet.frag");

    private static final Variants DROPS = new Variants("ocean/bow_drops.vert", "engine/particle.frag");
    private static final int PARTICLES = 3200;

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
    private final Mesh sprites;

    BowWave(GlScope scope) {
        sprites = Mesh.quads(scope, PARTICLES);
        int[] corners = {0, 1, COLUMNS + 1, 0, COLUMNS + 1, COLUMNS};
        grid = new Mesh(
                scope,
                IntStream.range(0, COLUMNS * (ROWS - 1))
                        .filter(vertex -> vertex % COLUMNS < COLUMNS - 1)
                        .flatMap(vertex -> IntStream.of(corners).map(corner -> vertex + corner))
                        .toArray());
    }

    /** Returns whether a hull throws water that may be in view. {@code waveM} bounds the sea's own displacement. */
    static boolean isVisible(Waterline hull, View view, double waveM) {
        Vec3 stemM = hull.stemM().minus(view.eyeM());
        Vec3 marginM = new Vec3(1, 1, 1).times(hull.radiusM() / 2 + THROW_M + waveM);
        return hull.headwayMps() > MIN_HEADWAY_MPS
                && stemM.length() < REACH_BEAMS * hull.beamM()
                && view.isVisible(new Box(stemM.minus(marginM), stemM.plus(marginM)));
    }

    /** Draws one bow's water. {@code shore} and {@code shadows} are shader variants. */
    void draw(
            Waterline hull,
            RenderContext context,
            String shore,
            String shadows,
            Uniforms sea,
            ParticleTextures textures) {
        Vec3 eyeM = context.view().eyeM();
        Vec3 stemM = hull.stemM().minus(eyeM);
        double reachM = REACH_BEAMS * hull.beamM();
        Uniforms inputs = sea.and(hull.uniforms("hull", eyeM))
                .and(program -> program.set("presence", Scalars.smoothstep(reachM, reachM / 2, stemM.length())));
        context.buffers().radiance().beginReadingDepth(Blend.OVER, Depth.TEST);
        Program sheet = SHEET.get(shore, shadows).with(inputs);
        double farSide = stemM.dot(hull.pose().starboard()) > 0 ? 1 : -1;
        for (double side : new double[] {farSide, -farSide}) {
            for (int layer = LAYERS - 1; layer >= 0; layer--) {
                sheet.set("sheet", side, layer).draw(grid);
            }
        }
        DROPS.get(shore).with(inputs).with(textures.uniforms(context, 1)).draw(sprites);
    }
}
