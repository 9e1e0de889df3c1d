package spindrift.script.words;

import spindrift.core.camera.Aim;
import java.util.ArrayList;
import spindrift.core.camera.CameraPose;
import spindrift.core.camera.CameraTrack;
import spindrift.world.state.ChartSampler;
import spindrift.world.chart.ChartSheet;
import spindrift.film.ChartSpec;
import spindrift.world.chart.ChartVoyage;
import java.util.Collections;
import java.util.stream.Collectors;
import java.util.Comparator;
import spindrift.core.curve.Curve;
import spindrift.core.curve.Keyframe;
import spindrift.core.limit.Limit;
import java.util.List;
import com.google.common.collect.Lists;
import java.util.stream.LongStream;
import spindrift.core.camera.Motion;
import spindrift.core.math.Rectangle;
import java.util.stream.Stream;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.world.scene.WorldScene;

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

    private static final double LENS_MM = 60;
    private static final double MIN_DEFAULT_SPAN_M = 2400;

    /** The fractions of the last frame's width and height that the voyage fills. */
    private static final Vec2 FILL = new Vec2(0.82, 0.76);

    /** The points along the longer side of the widest view. */
    private static final double POINTS = 1000;

    /** The longest side of a sheet, in points, before its lines and letters grow with it. */
    private static final double MAX_POINTS = 3000;

    /** Returns the width of a frame at a centre that shows some points with a margin. */
    static double widthFor(List<Vec2> pointsM, Vec2 centreM, double aspect) {
        return pointsM.stream()
                .map(pointM -> pointM.minus(centreM))
                .mapToDouble(offM -> 2 * Math.max(Math.abs(offM.x()) / FILL.x(), Math.abs(offM.z()) / FILL.z() / aspect))
                .reduce(MIN_DEFAULT_SPAN_M / Math.max(aspect, 1), Math::max);
    }

    /** Returns the points that a chart shows by default: the voyage, and the islands that are close to it. */
    static List<Vec2> subjectOf(ChartVoyage voyage, WorldScene scene, long seed) {
        List<Vec2> pointsM = Stream.concat(voyage.trackM().stream(), voyage.marks().stream().map(ChartVoyage.ContractMark::atM))
                .map(worldM -> worldM.minus(scene.locationM()))
                .collect(Collectors.toCollection(ArrayList::new));
        Rectangle boundsM = Rectangle.around(pointsM);
        Rectangle nearM = boundsM.grown(Math.max(0.15 * boundsM.half().length(), MIN_DEFAULT_SPAN_M / 4));
        for (ChartSheet.ChartedIsland charted : ChartSampler.islandsOn(nearM, scene, seed)) {
            Vec2 centreM = charted.island().centreM().minus(scene.locationM());
            pointsM.addAll(new Rectangle(centreM, Vec2.ZERO).grown(0.9 * charted.island().spec().radiusM()).corners());
        }
        return pointsM;
    }

    CameraTrack camera(CameraContext context) {
        Vec3 originM = context.world().locationM().atHeight(0);
        Motion eye = context.sampled((shotS, sceneS) -> {
            double distanceM = widthM.at(shotS) * LENS_MM / CameraPose.SENSOR_WIDTH_MM;
            Vec3 forward = Vec3.ofBearing(headingDeg.at(shotS), tiltDeg.at(shotS) - 90);
            return originM.plus(viewAt(shotS).centre().atHeight(0)).minus(forward.times(distanceM));
        });
        Curve pitchDeg = new Curve(tiltDeg.keys().stream()
                .map(key -> new Keyframe(key.timeS(), key.value() - 90, key.easing()))
                .toList());
        return new CameraTrack(eye, new Aim.Angles(headingDeg, pitchDeg), Curve.constant(0), Curve.constant(LENS_MM));
    }

    private Rectangle viewAt(double shotS) {
        return new Rectangle(new Vec2(eastM.at(shotS), southM.at(shotS)), new Vec2(1, aspect).times(widthM.at(shotS) / 2));
    }

    /** Returns a sheet that holds the view of each of a shot's own frames. The latest of the widest views is its focus. */
    ChartSpec.SheetLayout layout(CameraContext context) {
        List<Rectangle> viewsM = LongStream.range(0, context.frameCount())
                .mapToObj(frame -> viewAt(context.rate().secondsAt(frame)))
                .toList();
        Rectangle widestM = Collections.max(Lists.reverse(viewsM), Comparator.comparingDouble(view -> view.half().x()));
        Rectangle allM = Rectangle.around(viewsM.stream().flatMap(view -> view.corners().stream()).toList());
        double pointM = 2 * Math.max(longer(widestM) / POINTS, longer(allM) / MAX_POINTS);
        Vec2 focusM = new Vec2(widestM.half().x() * 0.93, widestM.half().z() * 0.93).times(PUSH);
        return new ChartSpec.SheetLayout(
                new Rectangle(allM.centre(), allM.half().plus(new Vec2(8, 22).times(pointM))),
                new Rectangle(widestM.centre(), focusM),
                pointM);
    }

    private static double longer(Rectangle area) {
        return Math.max(area.half().x(), area.half().z());
    }
}
