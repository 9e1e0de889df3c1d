package spindrift.ocean.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.cache.BakeCache;
import spindrift.core.cache.IntArrayCodec;
import spindrift.core.camera.CameraPose;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.render.CameraView;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.PreparedFeature;
import spindrift.engine.render.ViewTargets;
import spindrift.ocean.foam.FoamTick;
import spindrift.ocean.foam.FoamTimeline;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.spectrum.Swell;
import spindrift.ocean.surface.SeaSnapshot;

class FoamTest extends OceanGlFixture {
    @TempDir
    Path cache;

    private static SeaState wind(double speedMps, double fromDeg) {
        return new SeaState(speedMps, fromDeg, 1e5, 1, Swell.NONE);
    }

    private FoamHistory history() {
        return new FoamHistory(scope, new InverseFft(scope), new BakeCache(cache));
    }

    private static double[] age(FoamHistory.Foam foam, int channel) {
        float[] texels = foam.amounts().download();
        return IntStream.range(0, texels.length / 4)
                .mapToDouble(i -> texels[4 * i + channel])
                .toArray();
    }

    /** A gale that veers and dies away, so that old foam outweighs new. */
    private static FoamTick dyingGale(long index) {
        return new FoamTick(
                index, wind(24 - 0.05 * index, 200 + 0.3 * index), new Vec2(1.4 * index, -0.002 * index * index));
    }

    @Test
    void aColdReplayMatchesAContinuedRunUnderAChangingWind() {
        FoamHistory history = history();
        history.at(4, FoamTimeline.at(20, FoamTest::dyingGale), 20);
        FoamTimeline past = FoamTimeline.at(26.03, FoamTest::dyingGale);

        float[] carriedOn = history.at(4, past, 26.03).amounts().download();
        float[] cold = history().at(4, past, 26.03).amounts().download();
        float[] tooShort = history().at(4, lastTicks(past, 80), 26.03).amounts().download();

        assertThat(Arrays.mismatch(carriedOn, cold)).isEqualTo(-1);
        assertThat(Arrays.mismatch(carriedOn, tooShort)).isNotNegative();
    }

    private float[] coldFoam(LongFunction<FoamTick> ticks, double actionS) {
        return history()
                .at(4, FoamTimeline.at(actionS, ticks), actionS)
                .amounts()
                .download();
    }

    @Test
    void aCheckpointIsUsedOnlyForItsOwnHistoryAndChangesNothing() throws IOException {
        // The same tick at the checkpoint, after another past.
        LongFunction<FoamTick> veered = index -> dyingGale(index >= 255 ? index : index - 40);
        LongFunction<FoamTick> other = index ->
                new FoamTick(index, veered.apply(index).sea(), dyingGale(index).windRunM());
        float[] replayed = coldFoam(FoamTest::dyingGale, 26.73);
        float[] otherReplayed = coldFoam(other, 26.73);
        FoamHistory first = history();
        first.at(4, FoamTimeline.at(26.03, FoamTest::dyingGale), 26.03);
        first.saveCheckpoint();

        assertThat(Arrays.mismatch(coldFoam(FoamTest::dyingGale, 26.73), replayed))
                .isEqualTo(-1);
        assertThat(Arrays.mismatch(coldFoam(other, 26.73), otherReplayed)).isEqualTo(-1);
        assertThat(Arrays.mismatch(replayed, otherReplayed)).isNotNegative();

        emptyTheCheckpoint();
        assertThat(Arrays.mismatch(coldFoam(FoamTest::dyingGale, 26.73), replayed))
                .isNotNegative();
    }

    private void emptyTheCheckpoint() throws IOException {
        BakeCache bakes = new BakeCache(cache);
        try (Stream<Path> files = Files.list(cache)) {
            String name = files.toList().get(0).getFileName().toString().replace(".bin", "");
            List<int[]> entry = IntArrayCodec.unpack(bakes.find(name).orElseThrow());
            bakes.put(name, IntArrayCodec.pack(List.of(entry.get(0), new int[entry.get(1).length])));
        }
    }

    @Test
    void theThreeAgesDecayToZeroInTurn() {
        LongFunction<FoamTick> squall =
                index -> new FoamTick(index, wind(index > -30 && index <= 0 ? 22 : 0, 270), Vec2.ZERO);
        FoamHistory history = history();
        List<String> alive = new ArrayList<>();

        for (double actionS : new double[] {0, 1.8, 9.8, 19.9}) {
            FoamTimeline past = FoamTimeline.at(actionS, squall);
            FoamHistory.Foam foam = history.at(1, past, actionS);
            alive.add(IntStream.range(0, 3)
                    .mapToObj(channel -> Arrays.stream(age(foam, channel)).anyMatch(amount -> amount > 0) ? "x" : "-")
                    .collect(Collectors.joining()));
        }

        assertThat(alive).containsExactly("xxx", "-xx", "--x", "---");
    }

    @Test
    void driftsWithTheWaterAtThreePerCentOfTheWind() {
        Function<Vec2, FoamHistory.Foam> afterSquall = runPerTick -> history()
                .at(
                        1,
                        lastTicks(
                                FoamTimeline.at(
                                        3,
                                        index -> new FoamTick(
                                                index,
                                                wind(index <= 0 ? 15 : 0, 270),
                                                runPerTick.times(Math.max(index, 0)))),
                                45),
                        3);
        double[] still = age(afterSquall.apply(Vec2.ZERO), 1);
        FoamHistory.Foam blown = afterSquall.apply(new Vec2(3, -2));

        Vec2 movedM = PatternShift.best(still, age(blown, 1), FoamHistory.TEXELS, 4)
                .times(401.0 / FoamHistory.TEXELS)
                .plus(blown.remainderM());

        assertThat(movedM.minus(new Vec2(2.7, -1.8)).length()).isLessThan(1e-6);
    }

    /** Returns the mean of each channel of the shaded sea, seen from above. Alpha is the foam's opacity. */
    private double[] fromAbove(PreparedFeature sea, Lighting lighting) {
        FrameSize size = new FrameSize(256, 256);
        ViewTargets targets = targets(size.width(), size.height(), Quality.DRAFT);
        CameraPose pose = new CameraPose(new Vec3(0, 120, 0), new Vec3(0, -1, 0), new Vec3(0, 0, -1), 36);
        double[] means = new double[4];
        for (int place = 0; place < 8; place++) {
            CameraView view = new CameraView(new Vec2(530 * place, 310 * place), pose, size, Vec2.ZERO);
            drawWater(sea, targets, view, lighting, Optional.empty());
            float[] texels = targets.buffers().radiance().texture().download();
            for (int i = 0; i < texels.length; i++) {
                means[i % 4] += texels[i] / (8.0 * size.pixels());
            }
        }
        return means;
    }

    private PreparedFeature steady(double windMps, int ticks) {
        SeaState state = wind(windMps, 250);
        return simulate(2, new SeaSnapshot(state, 250, lastTicks(steadyTimeline(state, 500), ticks)), 500);
    }

    @ParameterizedTest
    @ValueSource(doubles = {7, 10, 20})
    void coverageFollowsMonahansLaw(double windMps) {
        double whitecaps = 3.84e-6 * Math.pow(windMps, 3.41);

        double coverage = fromAbove(steady(windMps, FoamTick.HISTORY_TICKS), skylight(1))[3];
        assertThat(coverage).isBetween(0.5 * whitecaps, 2 * whitecaps);
    }

    @Test
    void aLightAirRaisesNone() {
        assertThat(fromAbove(steady(3.4, 20), skylight(1))[3]).isZero();
    }

    @Test
    void isLitAndNeverGlows() {
        PreparedFeature gale = steady(22, 20);

        double[] dark = fromAbove(gale, skylight(0));

        assertThat(dark[3]).isGreaterThan(0.02);
        assertThat(Arrays.copyOf(dark, 3)).containsOnly(0);
        assertThat(fromAbove(gale, skylight(2))[0])
                .isCloseTo(2 * fromAbove(gale, skylight(1))[0], withinPercentage(0.5));
    }
}
