package spindrift.terrain.render;

import spindrift.engine.gl.Uniforms;
import spindrift.engine.render.View;
import spindrift.terrain.island.Island;

/**
 * A cooked island that is ready to be drawn at full detail.
 *
 * @param slot from 1, since far LODs share 0
 * @param fade falls from 1 as it fades into its far LOD
 */
record NearIsland(Island island, LoadedIsland loaded, int slot, double fade, Uniforms shadows, String shadowVariant) {
    IslandView seenBy(View view) {
        return new IslandView(view, island.centreM(), slot, fade);
    }
}
