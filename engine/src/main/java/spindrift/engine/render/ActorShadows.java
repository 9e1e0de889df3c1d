package spindrift.engine.render;

import java.util.List;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;

/** The actors' shadow map, a square atlas of tiles in rows: the uniforms of actor_shadows.glsl. */
public record ActorShadows(Texture map, Vec3 sun, List<ShadowTile> tiles) implements Uniforms {
    /** The shader variant that receives these shadows. */
    public static final String VARIANT = "ACTOR_SHADOWS";

    /** Must match actor_shadows.glsl. */
    public static final int TILES_ACROSS = 3;

    public static final int TILE_TEXELS = 1024;

    /** The eye-relative bounding sphere of the actor that one tile covers. */
    public record ShadowTile(Vec3 centreM, double radiusM) {
        /** Returns whether another sphere overlaps this one, as seen from the sun. */
        public boolean overlaps(Vec3 otherM, double otherRadiusM, Vec3 sun) {
            return otherM.minus(centreM).cross(sun).length() < radiusM + otherRadiusM;
        }
    }

    @Override
    public void applyTo(Program linked) {
        Program program = linked.declaredBy("engine/actor_shadows.glsl");
        Vec3 across = new Vec3(1e-4, 1, 0).cross(sun).normalized();
        program.set("actorShadows", map)
                .set("actorShadowRight", across)
                .set("actorShadowUp", sun.cross(across))
                .set("actorShadowSun", sun)
                .setInt("actorTileCount", tiles.size());
        for (int i = 0; i < tiles.size(); i++) {
            program.set("actorTiles[" + i + "]", tiles.get(i).centreM, tiles.get(i).radiusM);
        }
    }
}
