package spindrift.ocean.render;

import java.util.function.Function;
import spindrift.core.cache.Caches;
import spindrift.core.math.Box;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Mesh;
import spindrift.engine.gl.Program;
import spindrift.engine.render.View;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.surface.DomainWarp;

/** Draws spray from the breakers near the eye. Each square metre has one looping sprite, so there is no state. */
final class Spray {
    /** Must match spray.vert. */
    private static final int BLOCK_M = 16;

    private static final double REACH_M = 150;
    /** The most that the warp separates two points in range, as a fraction of their distance. */
    private static final double STRAIN = 0.3;
    /** Sprites repeat over this distance, so that the numbers stay exact in floats. */
    private static final int LOOP_M = 1 << 16;

    /** More blocks than are ever in range. */
    private static final int CACHED_BLOCKS = 1024;

    private final Function<Vec2, Vec2> unwarp = Caches.memoize(CACHED_BLOCKS, DomainWarp::invert);
    private final Mesh sprites;

    Spray(GlScope scope) {
        sprites = Mesh.quads(scope, BLOCK_M * BLOCK_M);
    }

    /** Returns the amount of spray, from 0 to 1. */
    static double strength(SeaState sea) {
        return Scalars.smoothstep(7, 22, sea.windSpeedMps());
    }

    void draw(Program program, View view, SeaState sea, double actionS) {
        Vec2 eye = view.eyeM().flat();
        Vec2 middle = DomainWarp.apply(eye).times(1.0 / BLOCK_M);
        int blocks = (int) (REACH_M * (1 + STRAIN) / BLOCK_M) + 1;
        program.set("strength", strength(sea))
                .set("wind", Vec2.ofBearing(sea.windFromDeg() + 180).times(sea.windSpeedMps()))
                .with(new LoopClock(actionS));
        Vec3 margin = new Vec3(BLOCK_M + 6, 4, BLOCK_M + 6).plus(new Vec3(1, 1, 1).times(sea.significantHeightM()));
        for (int j = -blocks; j <= blocks; j++) {
            for (int i = -blocks; i <= blocks; i++) {
                Vec2 corner = new Vec2(Math.floor(middle.x()) + i, Math.floor(middle.z()) + j).times(BLOCK_M);
                Vec2 centreM = corner.plus(new Vec2(BLOCK_M, BLOCK_M).times(0.5));
                Vec2 unwarped = unwarp.apply(centreM);
                Vec3 centre = unwarped.atHeight(0).minus(view.eyeM());
                if (centre.length() < REACH_M + BLOCK_M
                        && view.isVisible(new Box(centre.minus(margin), centre.plus(margin)))) {
                    int cellX = Math.floorMod((long) corner.x(), LOOP_M);
                    int cellZ = Math.floorMod((long) corner.z(), LOOP_M);
                    program.set("blockCorner", corner.minus(eye))
                            .setInt("blockCell", cellX, cellZ)
                            .set("blockWarp", centreM.minus(unwarped))
                            .draw(sprites);
                }
            }
        }
    }
}
