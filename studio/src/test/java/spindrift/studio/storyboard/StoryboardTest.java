package spindrift.studio.storyboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.ocean.foam.FoamTick;
import spindrift.script.load.ScriptLoader;
import spindrift.script.words.Overrides;
import spindrift.world.source.WorldSource;
import spindrift.world.state.SceneSnapshot;
import spindrift.world.state.WorldState;

class StoryboardTest {
    private static final RenderSettings PANEL = RenderSettings.of(new FrameSize(240, 100), Quality.DRAFT);
    private static WorldSource source;

    @BeforeAll
    static void load(@TempDir Path folder) throws IOException {
        source = new WorldSource(
                ScriptLoader.load(Files.writeString(folder.resolve("film.groovy"), """
                shot('zoom') {
                    duration 31.frames; time '06:30'; fadeIn 0.5.s
                    camera { at 0, 9, 0; lens keys([0.s, 20], [1.s, 60]); shutter 180 }
                }
                shot('x' * 120) { duration 1.frames; camera { at 0, 9, 0; lens 90 } }
                """), Overrides.NONE));
    }

    /** Renders pure green, with the focal length as its level. */
    private static Frame paint(WorldState state, RenderSettings settings) {
        byte[] rgb = new byte[settings.size().pixels() * Frame.CHANNELS];
        for (int green = 1; green < rgb.length; green += Frame.CHANNELS) {
            rgb[green] = (byte) Math.round(state.samples().get(0).camera().lensMm());
        }
        return new Frame(settings.size(), rgb);
    }

    private static Frame sheet(String title) {
        return new Storyboard(title, source, source.timeline().shots(), 3, PANEL)
                .draw((part, state, settings, checkpoint) -> paint((WorldState) state, settings), () -> {});
    }

    @Test
    void eachShotShowsItsFirstMiddleAndLastFrameWholeAndInOrder() {
        byte[] rgb = sheet("film").rgb();
        Map<Integer, Integer> areas = new LinkedHashMap<>();
        for (int red = 0; red < rgb.length; red += Frame.CHANNELS) {
            if (rgb[red] == 0) {
                areas.merge((int) rgb[red + 1], 1, Integer::sum);
            }
        }
        assertThat(areas.keySet()).containsExactly(20, 40, 60, 90);
        assertThat(areas.values()).containsOnly(PANEL.size().pixels());
    }

    @Test
    void itIsLabelled() {
        ShotCard card = new Storyboard("film", source, source.timeline().shots(), 3, PANEL)
                .cards()
                .get(0);
        assertThat(card.caption()).isEqualTo("0:00.00 – 0:01.03  ·  1.03 s  ·  hour 06:30");
        assertThat(card.panels())
                .containsExactly(
                        new ShotCard.Panel(0, 0, 20), new ShotCard.Panel(15, 0.5, 40), new ShotCard.Panel(30, 1, 60));
        assertThat(Arrays.equals(sheet("film").rgb(), sheet("trailer").rgb())).isFalse();
    }

    @Test
    void aDraftIsOneUnfadedSampleWithAShortFoamHistory() {
        WorldState draft = (WorldState) DraftStates.stateAt(source, 0);
        assertThat(source.stateAt(0).samples().size()).isGreaterThan(1);
        assertThat(source.stateAt(0).grade().fade()).isZero();
        assertThat(draft.grade().fade()).isOne();
        assertThat(draft.samples())
                .map(SceneSnapshot::camera)
                .containsExactly(source.timeline().cameraAt(0));
        List<FoamTick> whole = source.snapshotAt(0).sea().foam().ticks();
        assertThat(DraftStates.foamOf(draft))
                .isEqualTo(whole.subList(whole.size() - DraftStates.FOAM_TICKS, whole.size()));
    }

    @Test
    void anImpossibleSheetIsRefusedBeforeAnyPicture() {
        RenderSettings huge = RenderSettings.of(new FrameSize(8000, 4000), Quality.DRAFT);
        assertThatThrownBy(() -> new Storyboard("", source, source.timeline().shots(), 3, huge))
                .hasMessageContaining("smaller --size");
        assertThatThrownBy(() -> new Storyboard("", source, source.timeline().shots(), 0, PANEL))
                .hasMessageContaining("1 to 12");
    }
}
