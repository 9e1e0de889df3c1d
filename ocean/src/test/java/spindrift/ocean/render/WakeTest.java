package spindrift.ocean.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import spindrift.core.camera.CameraPose;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.render.CameraView;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.PreparedFeature;
import spindrift.engine.render.RenderPhase;
import spindrift.engine.render.SceneBuffers;
import spindrift.engine.render.ViewTargets;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.spectrum.Swell;
import spindrift.ocean.surface.SeaSnapshot;
import spindrift.ocean.wake.Wake;

/** Renders wakes from straight above a flat sea, with north up and the world's origin in the middle. */
class WakeTest extends OceanGlFixture {
    private static final int SIDE = 256;
    private static final double NOW_S = 500.1;
    private static final double LENGTH_M = 26;
    private static final double BEAM_M = 5.6;
    private static final double SPEED_MPS = 5;
    /** The steamer's middle. It heads north. */
    private static final Vec2 SHIP_M = new Vec2(0, -50);

    private static final double HEIGHT_M = 1000;
    private static final int GREEN = 1;
    private static final int FOAM = 3;

    private final ViewTargets targets = targets(SIDE, SIDE, Quality.STANDARD);
    private final SceneBuffers buffers = targets.buffers();
    private final Lighting light = skylight(1);

    /** A rendered image, with the G-buffer that it was shaded from. */
    private static final class TopView {
        private final float[] radiance;
        private final float[] surface;
        private final double metresPerPixel;

        TopView(float[] radiance, float[] surface, double metresPerPixel) {
            this.radiance = radiance;
            this.surface = surface;
            this.metresPerPixel = metresPerPixel;
        }

        double at(Vec2 worldM, int channel) {
            return radiance[index(worldM) + channel];
        }

        boolean showsWater(Vec2 worldM) {
            return surface[index(worldM) + 3] > 0;
        }

        Stream<Vec2> places() {
            return IntStream.range(0, SIDE * SIDE)
                    .mapToObj(pixel -> new Vec2(
                                    pixel % SIDE + 0.5 - SIDE / 2.0, SIDE / 2.0 - Math.floorDiv(pixel, SIDE) - 0.5)
                            .times(metresPerPixel));
        }

        private int index(Vec2 worldM) {
            int column = (int) Math.floor(SIDE / 2.0 + worldM.x() / metresPerPixel);
            int row = (int) Math.floor(SIDE / 2.0 - worldM.z() / metresPerPixel);
            return 4 * (row * SIDE + column);
        }
    }

    @Test
    void transverseWavesKeepPaceWithTheShip() {
        // They follow at half its speed, so half a minute's worth reach 75 m from the bow.
        TopView map = render(180, NOW_S, steamer(NOW_S, 0, ageS -> new Vec2(0, -55 + SPEED_MPS * ageS)));
        List<Vec2> keelLine = map.places()
                .filter(place -> place.x() > 0 && place.x() < map.metresPerPixel && place.z() > -36 && place.z() < 0)
                .toList();
        double level = map.at(new Vec2(80, -80), GREEN);
        List<Double> risesM = new ArrayList<>();
        for (int i = 1; i < keelLine.size(); i++) {
            double before = map.at(keelLine.get(i - 1), GREEN) - level;
            double after = map.at(keelLine.get(i), GREEN) - level;
            if (before < 0 && after >= 0) {
                risesM.add(keelLine.get(i).z() + map.metresPerPixel * after / (after - before));
            }
        }

        assertThat(risesM).hasSizeBetween(2, 3);
        assertThat(risesM.get(0) - risesM.get(1)).isCloseTo(16.01, within(0.15));
    }

    @Test
    void wavesFillKelvinsWedgeAndNoMore() {
        TopView bare = render(180, NOW_S);
        TopView map = render(180, NOW_S, straight(NOW_S, 1));
        Vec2 stem = SHIP_M.minus(new Vec2(0, LENGTH_M / 2));

        double widestDeg = map.places()
                .filter(place -> place.minus(SHIP_M).length() > 0.65 * LENGTH_M + BEAM_M)
                .filter(place -> Math.abs(map.at(place, GREEN) / bare.at(place, GREEN) - 1) > 0.01)
                .map(place -> place.minus(stem))
                .mapToDouble(off -> Math.toDegrees(Math.atan2(Math.abs(off.x()) - map.metresPerPixel, off.z())))
                .max()
                .orElseThrow();

        assertThat(widestDeg).isBetween(18.0, 19.47);
    }

    @Test
    void foamLiesAsternAndAgesAndNoneLiesAhead() {
        TopView map = render(180, NOW_S, straight(NOW_S, 1));

        double fresh = foamAbout(map, new Vec2(0, -30));
        assertThat(fresh).isGreaterThan(0.3);
        assertThat(foamAbout(map, new Vec2(0, 40))).isBetween(0.01, fresh / 2);
        assertThat(foamAbout(map, new Vec2(0, -72))).isZero();
    }

    @Test
    void theScrewStaysAtTheSternOfAShipThatBacks() {
        DoubleFunction<TopView> backing = churn -> {
            List<Wake.Point> track = track(NOW_S, 0.2, churn, ageS -> new Vec2(0, -0.2 * ageS));
            return render(60, NOW_S, new Wake(track, LENGTH_M, BEAM_M, Optional.of(Pose.of(Vec3.ZERO, 0, 0, 0))));
        };
        TopView driven = backing.apply(1);
        TopView drifting = backing.apply(0);

        Vec2 stern = new Vec2(0, 11);
        Vec2 bow = new Vec2(0, -13);
        assertThat(foamAbout(driven, stern)).isGreaterThan(2 * foamAbout(drifting, stern));
        assertThat(foamAbout(driven, bow)).isEqualTo(foamAbout(drifting, bow));
    }

    @Test
    void theTrailFollowsACurvedTrack() {
        double radiusM = 40;
        TopView map = render(
                180,
                NOW_S,
                steamer(
                        NOW_S,
                        1,
                        ageS -> Vec2.ofBearing(270 - Math.toDegrees(SPEED_MPS * ageS / radiusM))
                                .times(radiusM)));

        assertThat(foamAbout(map, Vec2.ofBearing(200).times(radiusM + 1))).isGreaterThan(0.1);
        assertThat(foamAbout(map, new Vec2(-radiusM, 50))).isZero();
    }

    @Test
    void noWaterShowsInsideAHullAndAllOutsideItDoes() {
        Pose pose = Pose.of(Vec3.ZERO, 30, 0, 0);
        TopView map = render(6, NOW_S, new Wake(track(NOW_S, 0, 0, ageS -> Vec2.ZERO), 4, 1.4, Optional.of(pose)));
        BiPredicate<Vec2, Double> isWithin = (place, scale) -> {
            double along = Math.abs(place.dot(pose.forward().flat())) / (2 * scale);
            return along < 1
                    && Math.abs(place.dot(pose.starboard().flat()))
                            < 0.7 * scale * Math.pow(1 - Math.pow(along, 2.6), 0.7);
        };

        assertThat(map.places().filter(place -> isWithin.test(place, 0.95)))
                .isNotEmpty()
                .noneMatch(map::showsWater);
        assertThat(map.places().filter(place -> !isWithin.test(place, 1.0))).allMatch(map::showsWater);
    }

    @Test
    void aBodyWithNoHullMarksOnlyWhereItBrokeTheSurface() {
        List<Wake.Point> track = track(NOW_S, SPEED_MPS, 1, ageS -> new Vec2(0, SPEED_MPS * ageS)).stream()
                .map(point ->
                        new Wake.Point(point.atM(), point.ageS(), SPEED_MPS, Math.abs(point.ageS() - 5) < 1 ? 1 : 0))
                .toList();
        TopView map = render(180, NOW_S, new Wake(track, 30, 3, Optional.empty()));

        assertThat(foamAbout(map, new Vec2(0, 25))).isGreaterThan(0.1);
        assertThat(foamAbout(map, Vec2.ZERO)).isZero();
        assertThat(map.places()).allMatch(map::showsWater);
    }

    @Test
    void nothingJumpsWhenTheTrackGainsAPoint() {
        double halfS = 0.002;
        ToDoubleFunction<Double> changeAbout = timeS -> {
            TopView before = render(180, timeS - halfS, straight(timeS - halfS, 1));
            TopView after = render(180, timeS + halfS, straight(timeS + halfS, 1));
            return before.places()
                    .mapToDouble(place -> Math.abs(after.at(place, GREEN) - before.at(place, GREEN)))
                    .sum();
        };

        assertThat(changeAbout.applyAsDouble(500.25)).isLessThan(1.5 * changeAbout.applyAsDouble(500.37));
    }

    @Test
    void anImageDoesNotDependOnEarlierOnes() {
        Wake crate = new Wake(
                track(NOW_S, 0, 0, ageS -> new Vec2(30, 0)), 1, 1, Optional.of(Pose.of(new Vec3(30, 0, 0), 0, 0, 0)));
        TopView bare = render(180, NOW_S);
        TopView first = render(180, NOW_S, straight(NOW_S, 1), crate);
        render(90, NOW_S + 7, crate, straight(NOW_S + 7, 0.5), straight(NOW_S + 2, 1));

        assertThat(render(180, NOW_S, straight(NOW_S, 1), crate).radiance)
                .isEqualTo(first.radiance)
                .isNotEqualTo(bare.radiance);
        assertThat(render(180, NOW_S).radiance).isEqualTo(bare.radiance);
    }

    @Test
    void sprayGrowsWithSpeed() {
        assertThat(sprayAt(1.2)).isZero();
        assertThat(sprayAt(4)).isPositive().isLessThan(sprayAt(7) / 2);
    }

    @Test
    void theBowsSheetIsTornAndMovesSmoothlyAcrossTheClocksLoop() {
        double[] before = sprayCover(7, 1024 - 1e-3);
        double[] after = sprayCover(7, 1024 + 1e-3);
        double[] later = sprayCover(7, 1024.3);
        long holes = IntStream.range(SIDE, SIDE * (SIDE - 1))
                .filter(i -> after[i] < 0.3 && after[i - SIDE] > after[i] + 0.3 && after[i + SIDE] > after[i] + 0.3)
                .count();

        assertThat(Arrays.stream(after).filter(cover -> cover > 0.9).count()).isGreaterThan(500);
        assertThat(holes).isGreaterThan(10);
        assertThat(distance(before, after)).isLessThan(0.2 * distance(after, later));
    }

    private static double distance(double[] first, double[] second) {
        return IntStream.range(0, first.length)
                .mapToDouble(i -> Math.abs(first[i] - second[i]))
                .sum();
    }

    private double sprayAt(double speedMps) {
        return Arrays.stream(sprayCover(speedMps, NOW_S)).sum();
    }

    /** Returns the opacity of the thrown water at each pixel, from beside the bow. */
    private double[] sprayCover(double speedMps, double nowS) {
        Wake wake = new Wake(
                track(nowS, speedMps, 1, ageS -> new Vec2(0, speedMps * ageS)),
                LENGTH_M,
                BEAM_M,
                Optional.of(Pose.of(Vec3.ZERO, 0, 0, 0)));
        PreparedFeature sea = flatSea(nowS, wake);
        CameraPose pose = new CameraPose(new Vec3(-12, 3, -10), Vec3.ofBearing(90, 0), Vec3.UP, 24);
        CameraView view = new CameraView(Vec2.ZERO, pose, new FrameSize(SIDE, SIDE), Vec2.ZERO);
        float[] image = drawAlone(sea, RenderPhase.TRANSPARENT, drawWater(sea, targets, view, light, Optional.empty()));
        return IntStream.range(0, SIDE * SIDE)
                .mapToDouble(pixel -> image[4 * pixel + 3])
                .toArray();
    }

    private static double foamAbout(TopView map, Vec2 placeM) {
        return map.places()
                .filter(place -> place.minus(placeM).length() < 4)
                .mapToDouble(place -> map.at(place, FOAM))
                .average()
                .orElseThrow();
    }

    private static Wake straight(double nowS, double churn) {
        return steamer(nowS, churn, ageS -> SHIP_M.plus(new Vec2(0, SPEED_MPS * (ageS + NOW_S - nowS))));
    }

    private static Wake steamer(double nowS, double churn, DoubleFunction<Vec2> placeAtAge) {
        Pose pose = Pose.of(placeAtAge.apply(0).atHeight(0), 0, 0, 0);
        return new Wake(track(nowS, SPEED_MPS, churn, placeAtAge), LENGTH_M, BEAM_M, Optional.of(pose));
    }

    private static List<Wake.Point> track(double nowS, double speedMps, double churn, DoubleFunction<Vec2> placeAtAge) {
        return Wake.timesBefore(nowS)
                .mapToObj(timeS -> new Wake.Point(placeAtAge.apply(nowS - timeS), nowS - timeS, speedMps, churn))
                .toList();
    }

    private PreparedFeature flatSea(double nowS, Wake... wakes) {
        SeaState calm = new SeaState(0, 180, 1e5, 1, Swell.NONE);
        return simulate(7, new SeaSnapshot(calm, 180, lastTicks(steadyTimeline(calm, nowS), 2)), nowS, wakes);
    }

    private TopView render(double widthM, double nowS, Wake... wakes) {
        PreparedFeature sea = flatSea(nowS, wakes);
        CameraPose pose = new CameraPose(
                new Vec3(0, HEIGHT_M, 0), new Vec3(0, -1, 0), new Vec3(0, 0, -1), 36 * HEIGHT_M / widthM);
        CameraView view = new CameraView(Vec2.ZERO, pose, new FrameSize(SIDE, SIDE), Vec2.ZERO);
        drawWater(sea, targets, view, light, Optional.empty());
        return new TopView(
                buffers.radiance().texture().download(),
                buffers.surface().texture().download(),
                widthM / SIDE);
    }
}
