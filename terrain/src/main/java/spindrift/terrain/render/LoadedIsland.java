package spindrift.terrain.render;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import spindrift.core.mesh.Grid;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Mesh;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Variants;
import spindrift.terrain.cook.CookedIsland;
import spindrift.terrain.cook.IslandCooker;
import spindrift.terrain.ground.Ground;

/** A cooked island on the device. */
final class LoadedIsland {
    private static final Variants SHADOW = new Variants("terrain/land_shadow.vert");

    /** A bound on a plant's height and radius. */
    static final double PLANTS_M = 30;

    final LandMesh mesh;
    final LoadedProps props;
    final Texture bed;
    final Grid heightM;
    final Optional<Mesh> waters;
    final SunShadows shadows;

    LoadedIsland(GlScope scope, CookedIsland cooked, LandRenderer renderer) {
        Ground ground = cooked.ground();
        double cellM = IslandCooker.cellM(ground.spec());
        mesh = new LandMesh(scope, new LandGeometry(ground.surface(), cellM, cooked.levels()));
        props = renderer.props().load(ground, cooked.props());
        waters = StreamRenderer.meshOf(scope, cooked.waters());
        heightM = ground.heightM();
        bed = SeabedMaps.islandTexture(scope, ground);
        float[] heights = heightM.values();
        int[] dry =
                IntStream.range(0, heights.length).filter(i -> heights[i] > 0).toArray();
        DoubleStream radiiM =
                Arrays.stream(dry).mapToDouble(i -> heightM.positionOf(i).length());
        double topM = Arrays.stream(dry).mapToDouble(i -> heights[i]).max().orElse(0);
        ObjDoubleConsumer<ShadowView> casters = (view, texelM) -> {
            mesh.draw(SHADOW.get().with(view), 0, box -> box.high().y() > -3 && view.isVisible(box));
            renderer.props().drawShadow(props, view, texelM);
        };
        shadows = new SunShadows(scope, casters, PLANTS_M + radiiM.max().orElse(0), PLANTS_M + topM);
    }
}
