package spindrift.script.words;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import spindrift.core.camera.Aim;
import spindrift.core.camera.CameraPose;
import spindrift.core.camera.CameraTrack;
import spindrift.core.camera.Motion;
import spindrift.core.curve.Curve;
import spindrift.core.curve.Keyframe;
import spindrift.core.limit.Limit;
import spindrift.core.math.Rectangle;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.film.ChartSpec;
import spindrift.world.chart.ChartSheet;
import spindrift.world.chart.ChartVoyage;
import spindrift.world.scene.WorldScene;
import spindrift.world.state.ChartSampler;

/**
 * A chart's view over seconds from the shot's start, and the sheet that is cut to fit it. Positions are relative to the
 * scene's origin.
 *
 * @param widthM the distance across the middle of the frame
 * @param tiltDeg the camera's angle from straight down
 * @param headingDeg the bearing that is up in the frame
 * @param aspect the frame's height over its width
 */
record ChartFraming(Curve eastM, Curve southM, Curve widthM, Curve tiltDeg, Curve headingDeg, double aspect) {
    static final Limit WIDTH = new Limit("A chart's width", 300, 300_000, " m");

    /** The last width of the default push in, as a fraction of the first. */
    static final double PUSH = 0.88;

    /** The lens for a frame of 16:9 or wider. A taller one gets a longer lens, and so the same perspective. */
    private static final double LENS_MM = 60;

    private static final double MIN_DEFAULT_SPAN_M = 2400;

    /** The fractions of the last frame's width and height that the voyage fills. */
    private static final Vec2 FILL = new Vec2(0.82, 0.76);

    /** The points along the longer side of the widest view. */
    private static final double POINTS = 1000;

    /** The longest side of a sheet, in points, before its lines and letters grow with it. */
    private static final double MAX_POINTS = 3000;

    /** Returns the width of a frame at a centre that shows some points with a margin. */
    static double widthFor(List<Vec2> pointsM, Vec2 centreM, double headingDeg, double aspect) {
        Vec2 up = Vec2.ofBearing(headingDeg);
        return pointsM.stream()
                .map(pointM -> pointM.minus(centreM))
                .map(offM -> new Vec2(offM.dot(up.turnedLeft()), offM.dot(up)))
                .mapToDouble(
                        offM -> 2 * Math.max(Math.abs(offM.x()) / FILL.x(), Math.abs(offM.z()) / FILL.z() / aspect))
                .reduce(MIN_DEFAULT_SPAN_M / Math.max(aspect, 1), Math::max);
    }

    /** Returns the points that a chart shows by default: the voyage, and the islands that are close to it. */
    static List<Vec2> subjectOf(ChartVoyage voyage, WorldScene scene, long seed) {
        List<Vec2> pointsM = Stream.concat(
                        voyage.trackM().stream(), voyage.marks().stream().map(ChartVoyage.ContractMark::atM))
                .map(worldM -> worldM.minus(scene.locationM()))
                .collect(Collectors.toCollection(ArrayList::new));
        Rectangle boundsM = Rectangle.around(pointsM);
        Rectangle nearM = boundsM.grown(Math.max(0.15 * boundsM.half().length(), MIN_DEFAULT_SPAN_M / 4));
        for (ChartSheet.ChartedIsland charted : ChartSampler.islandsOn(nearM, scene, seed)) {
            Vec2 centreM = charted.island().centreM().minus(scene.locationM());
            pointsM.addAll(new Rectangle(centreM, Vec2.ZERO)
                    .grown(0.9 * charted.island().spec().radiusM())
                    .corners());
        }
        return pointsM;
    }

    CameraTrack camera(CameraContext context) {
        Vec3 originM = context.world().locationM().atHeight(0);
        double lensMm = LENS_MM * Scalars.clamp(aspect * 16 / 9, 1, 8);
        Motion eye = context.sampled((shotS, sceneS) -> {
            double distanceM = widthM.at(shotS) * lensMm / CameraPose.SENSOR_WIDTH_MM;
            Vec3 forward = Vec3.ofBearing(headingDeg.at(shotS), tiltDeg.at(shotS) - 90);
            return originM.plus(centreAt(shotS).atHeight(0)).minus(forward.times(distanceM));
        });
        Curve pitchDeg = new Curve(tiltDeg.keys().stream()
                .map(key -> new Keyframe(key.timeS(), key.value() - 90, key.easing()))
                .toList());
        return new CameraTrack(eye, new Aim.Angles(headingDeg, pitchDeg), Curve.constant(0), Curve.constant(lensMm));
    }

    private Vec2 centreAt(double shotS) {
        return new Vec2(eastM.at(shotS), southM.at(shotS));
    }

    /** Returns half the width and the depth of what the frame sees, with no perspective. */
    private Vec2 halfAt(double shotS) {
        return new Vec2(1, aspect / StrictMath.cos(StrictMath.toRadians(tiltDeg.at(shotS))))
                .times(widthM.at(shotS) / 2);
    }

    /** Returns half the sides of the rectangle around one that is turned by the heading. */
    private Vec2 turned(Vec2 half, double shotS) {
        Vec2 up = Vec2.ofBearing(headingDeg.at(shotS));
        double sine = Math.abs(up.x());
        double cosine = Math.abs(up.z());
        return new Vec2(half.x() * cosine + half.z() * sine, half.x() * sine + half.z() * cosine);
    }

    /** Returns a sheet that holds the view of each of a shot's own frames. The last of the widest views is its focus. */
    ChartSpec.SheetLayout layout(CameraContext context) {
        List<Double> timesS = LongStream.range(0, context.frameCount())
                .mapToObj(context.rate()::secondsAt)
                .toList();
        Rectangle allM = Rectangle.around(timesS.stream()
                .flatMap(shotS -> new Rectangle(centreAt(shotS), turned(halfAt(shotS), shotS)).corners().stream())
                .toList());
        double widestS = Collections.max(Lists.reverse(timesS), Comparator.comparingDouble(widthM::at));
        double pointM = Math.max(
                widthM.at(widestS) * Math.max(aspect, 1) / POINTS,
                2 * Math.max(allM.half().x(), allM.half().z()) / MAX_POINTS);
        Vec2 halfM = halfAt(widestS);
        Vec2 turnedM = turned(halfM, widestS);
        // The near side of a tilted view is narrower than its middle.
        double upright = Math.min(1 - 0.0045 * tiltDeg.at(widestS), 0.95);
        double fit = Math.min(upright, Math.min(halfM.x() / turnedM.x(), halfM.z() / turnedM.z()));
        return new ChartSpec.SheetLayout(
                allM.grown(2 * pointM),
                new Rectangle(centreAt(widestS), halfM.times(PUSH * fit)).grown(-6 * pointM),
                pointM);
    }
}
