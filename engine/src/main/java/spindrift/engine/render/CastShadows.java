package spindrift.engine.render;

import java.util.List;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.math.Vec3;

/**
 * The actors' shadow map: the uniforms of cast_shadows.glsl.
 *
 * @param map a square atlas of tiles, in rows
 */
public record CastShadows(Texture map, Vec3 sun, List<Tile> tiles) implements Uniforms {
    /** The shader variant that receives these shadows. */
    public static final String VARIANT = "CAST_SHADOWS";

    /** Must match cast_shadows.glsl. */
    public static final int TILES_ACROSS = 3;

    public static final int TILE_TEXELS = 1024;

    /**
     * The bounding sphere of the actor that one tile covers.
     *
     * @param middleM relative to the eye
     */
    public record Tile(Vec3 middleM, double radiusM) {
        /** Returns whether another sphere overlaps this one, as seen from the sun. */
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
