package spindrift.terrain.render;

import spindrift.engine.gl.Uniforms;
import spindrift.engine.render.View;
import spindrift.terrain.island.Island;

/** A cooked island to draw at full detail. Slots start at 1, as far LODs share 0. {@link IslandView} explains fade. */
record NearIsland(Island island, LoadedIsland loaded, int slot, double fade, Uniforms shadows, String shadowVariant) {
    IslandView seenBy(View view) {
        return new IslandView(view, island.centreM(), slot, fade);
    }
}
