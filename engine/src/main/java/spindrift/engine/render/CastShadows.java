package spindrift.engine.render;

import java.util.List;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.math.Vec3;

/**
 * The shadows that actors cast: the Java side of cast_shadows.glsl.
 *
 * @param map a square of tiles, in rows
 */
public record CastShadows(Texture map, Vec3 sun, List<Tile> tiles) implements Uniforms {
    /** The shader variant that takes these shadows. */
    public static final String VARIANT = "CAST_SHADOWS";

    /** As in cast_shadows.glsl. */
    public static final int TILES_ACROSS = 3;

    public static final int TILE_TEXELS = 1024;

    /**
     * A ball about one actor, as the sun sees it.
     *
     * @param middleM from the eye
     */
    public record Tile(Vec3 middleM, double radiusM) {
        /** Whether another ball lies partly on the same rays. */
        public boolean meets(Vec3 otherM, double otherRadiusM, Vec3 sun) {
            return otherM.minus(middleM).cross(sun).length() < radiusM + otherRadiusM;
        }
    }

    @Override
    public void applyTo(Program linked) {
        Program program = linked.declaredBy("engine/cast_shadows.glsl");
        Vec3 across = new Vec3(1e-4, 1, 0).cross(sun).normalized();
        program.set("castShadows", map)
                .set("castAcross", across)
                .set("castUp", sun.cross(across))
                .set("castSun", sun)
                .setInt("castTileCount", tiles.size());
        for (int i = 0; i < tiles.size(); i++) {
            Vec3 middleM = tiles.get(i).middleM();
            program.set(
                    "castTiles[" + i + "]",
                    middleM.x(),
                    middleM.y(),
                    middleM.z(),
                    tiles.get(i).radiusM());
        }
    }
}
