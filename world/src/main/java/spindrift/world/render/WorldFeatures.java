package spindrift.world.render;

import java.util.List;
import spindrift.core.cache.BakeCache;
import spindrift.engine.gl.GlScope;
import spindrift.engine.render.RenderFeature;
import spindrift.engine.render.ViewTargets;
import spindrift.ocean.render.SeaRenderer;
import spindrift.sky.render.SkyRenderer;
import spindrift.terrain.cook.IslandCooker;
import spindrift.terrain.render.LandRenderer;
import spindrift.world.render.chart.ChartFeature;
import spindrift.world.state.SceneSnapshot;

/** The world's render features, in the order that they draw within each phase. */
record WorldFeatures(List<RenderFeature<SceneSnapshot>> all, SeaFeature sea, ChartFeature chart) {
    static WorldFeatures create(GlScope scope, BakeCache bakes, IslandCooker cooker) {
        SkyFeature sky = new SkyFeature(new SkyRenderer(scope, bakes));
        SeaFeature sea = new SeaFeature(() -> new SeaRenderer(scope, bakes));
        LandFeature land = new LandFeature(() -> new LandRenderer(scope, bakes, cooker));
        // Add a new feature at the end of this list.
        List<RenderFeature<SceneSnapshot>> all = List.of(
                sky,
                sea,
                land,
                new ModelFeature(scope, land::prepared),
                new ShotHoleFeature(scope, land::prepared),
                new ParticleFeature(scope, bakes, land::prepared),
                new LightFeature(scope));
        return new WorldFeatures(all, sea, new ChartFeature(scope));
    }

    /** Tells the features of a frame's snapshots. The scene's features keep what they have through a chart. */
    void beginFrame(List<SceneSnapshot> snapshots, ViewTargets targets) {
        List<SceneSnapshot> scenes = snapshots.stream()
                .filter(snapshot -> snapshot.chart().isEmpty())
                .toList();
        if (!scenes.isEmpty()) {
            all.forEach(feature -> feature.beginFrame(scenes, targets));
        }
        chart.beginFrame(snapshots, targets);
    }

    /** Returns the features that draw a snapshot. */
    List<RenderFeature<SceneSnapshot>> drawing(SceneSnapshot snapshot) {
        return snapshot.chart().isPresent() ? List.of(chart) : all;
    }
}
