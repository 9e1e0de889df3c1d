package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import spindrift.farm.artifact.Manifest;
import spindrift.farm.client.JobStatus;
import spindrift.farm.job.RenderJob;
import spindrift.farm.node.FarmNode;
import spindrift.farm.node.InProcessFarm;
import spindrift.farm.store.JobId;
import spindrift.farm.testing.PatternJobs;
import spindrift.farm.workflow.SchedulingOptions;
import spindrift.film.pattern.PatternFilm;
import spindrift.film.pattern.PatternRenderer;
import spindrift.film.pattern.PatternSourceType;
import spindrift.film.pattern.RendererOverride;
import spindrift.film.source.FrameSourceType;
import spindrift.world.source.WorldSourceType;
import spindrift.world.state.WorldState;

/** Tests nodes that serve the built-in world, the test pattern, or both. No device is used. */
class NodeSourcesTest extends InProcessFarm {
    private final PatternRenderer worldRenderer = new PatternRenderer(PatternRenderer.deviceNamed("Red 9000"));
    private final FrameSourceType world = new RendererOverride(new WorldSourceType(), worldRenderer);

    @Test
    void eachJobIsDrawnByItsOwnSourceOnANodeThatServesIt() {
        RenderJob sea = Jobs.of(folder, Jobs.shot("a", 2), "sea/#.png");
        RenderJob pattern = PatternJobs.of(folder, PatternFilm.of("a", 3), "pattern/#.png");
        FarmNode worldOnly = start("world only", store, Optional.empty(), world);
        JobId patternId = farm.submit(store, pattern, SchedulingOptions.DEFAULT);
        fetch(farm.submit(store, Jobs.of(folder, Jobs.shot("b", 1), "first/#.png"), SchedulingOptions.DEFAULT));
        assertThat(status(patternId).state()).isEqualTo(JobStatus.State.QUEUED);

        FarmNode both = start("both", store, Optional.empty(), world, new PatternSourceType());
        assertThat(fetch(patternId).manifest().device()).isEqualTo(PatternRenderer.DEVICE.kind());
        SchedulingOptions onBoth = new SchedulingOptions(10, 3, "pattern", false, 20);
        Manifest manifest = fetch(farm.submit(store, sea, onBoth)).manifest();

        assertThat(both.info().isSameKind(worldOnly.info())).isFalse();
        assertThat(manifest.device()).isEqualTo(worldRenderer.device().kind());
        assertThat(manifest.frames()).allMatch(row -> row.node().orElseThrow().equals("both"));
        assertThat(worldRenderer.drawn()).hasOnlyElementsOfType(WorldState.class);
        PatternJobs.assertImages(sea);
        PatternJobs.assertImages(pattern);
    }
}
