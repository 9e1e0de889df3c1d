package spindrift.studio.lint;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import spindrift.core.camera.CameraPose;
import spindrift.core.frame.FrameSize;
import spindrift.core.ground.TerrainQuery.Detail;
import spindrift.core.math.Earth;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.time.Time;
import spindrift.film.timeline.ShotRange;
import spindrift.sky.lightning.Bolt;
import spindrift.terrain.query.IslandTerrain;
import spindrift.world.scene.HeldStrike;
import spindrift.world.scene.WorldScene;
import spindrift.world.source.WorldSource;

/** Checks that a shot's latched (held) lightning bolts are visible to its camera. */
final class LatchCheck {
    /** The number of points tested along a bolt, which is enough for a 2,000 mm lens. */
    private static final int SAMPLE_POINTS = 400;

    /** The number of in-frame points that are tested for a clear line of sight. */
    private static final int SIGHTLINES = 6;

    private final WorldSource source;
    private final ShotRange range;
    private final WorldScene scene;
    private final IslandTerrain terrain;
    private final Map<HeldStrike, Optional<Bolt>> bolts = new HashMap<>();

    LatchCheck(WorldSource source, ShotRange range, IslandTerrain terrain) {
        this.source = source;
        this.range = range;
        this.terrain = terrain;
        scene = source.sceneAt(range.first());
    }

    /** Returns the fault if a lit bolt is out of frame or hidden. The frame counts from the shot's start. */
    Optional<CameraFault> missedAt(long frame, CameraPose camera) {
        for (HeldStrike latch : scene.heldStrikes()) {
            if (latch.litAt(sceneTimeAt(frame), sceneTimeAt(frame - 1))) {
                Optional<CameraFault> fault = bolts.computeIfAbsent(latch, lit -> boltOf(lit, frame))
                        .flatMap(bolt -> missed(latch, bolt, camera, windowAt(frame)));
                if (fault.isPresent()) {
                    return fault;
                }
            }
        }
        return Optional.empty();
    }

    private Time sceneTimeAt(long frame) {
        return range.shot().actionClock().sceneTimeAt(source.film().rate().timeAt(frame));
    }

    /** Returns a latch's bolt. Its top depends on the clouds, and is fixed while it is lit. */
    private Optional<Bolt> boltOf(HeldStrike latch, long frame) {
        Vec2 footM = scene.locationM().plus(latch.targetM());
        return source.snapshotAt(range.first() + frame).sky().bolts().stream()
                .filter(bolt -> bolt.groundPointM().equals(footM))
                .findFirst();
    }

    private Optional<CameraFault> missed(HeldStrike latch, Bolt bolt, CameraPose camera, Vec2 window) {
        Vec3 eyeM = camera.position().plus(scene.locationM().atHeight(0));
        Vec3 fall = bolt.groundPointM().atHeight(0).minus(bolt.topM());
        List<Vec3> framed = IntStream.rangeClosed(0, SAMPLE_POINTS)
                .mapToObj(place -> bolt.topM().plus(fall.times((double) place / SAMPLE_POINTS)))
                .map(pointM -> pointM.minus(eyeM))
                .map(sight -> sight.minus(Vec3.UP.times(Earth.dropM(sight.flat().length()))))
                .filter(sight -> isFramed(sight, camera, window))
                .toList();
        String subject = "The latch at [" + CameraFault.number(latch.targetM().x()) + ", "
                + CameraFault.number(latch.targetM().z()) + "] is ";
        if (framed.isEmpty()) {
            double bearingDeg = bolt.groundPointM().minus(eyeM.flat()).bearingDeg();
            return CameraFault.of(subject + "out of view: it lies at yaw " + Math.round(bearingDeg)
                    + ", and the camera has yaw "
                    + Math.round(camera.forward().flat().bearingDeg()) + " and pitch "
                    + Math.round(camera.forward().elevationDeg()) + ".");
        }
        boolean seen = IntStream.range(0, SIGHTLINES)
                .mapToObj(line -> framed.get(line * framed.size() / SIGHTLINES))
                .anyMatch(sight ->
                        terrain.minClearanceM(share -> eyeM.plus(sight.times(share)), sight.length(), Detail.MESH)
                                >= 0);
        return seen ? Optional.empty() : CameraFault.of(subject + "hidden behind land.");
    }

    /** Returns the width and height inside the letterbox, as fractions of the full image width. */
    private Vec2 windowAt(long frame) {
        FrameSize size = source.film().size();
        double height = (double) size.height() / size.width();
        return range.shot()
                .grade()
                .letterbox()
                .map(curve -> curve.at(source.film().rate().secondsAt(frame)))
                .map(aspect -> new Vec2(Math.min(1, height * aspect), Math.min(height, 1 / aspect)))
                .orElse(new Vec2(1, height));
    }

    private static boolean isFramed(Vec3 sight, CameraPose camera, Vec2 window) {
        double halfWidth = sight.dot(camera.forward()) * camera.tanHalfWidth();
        return Math.abs(sight.dot(camera.right())) < halfWidth * window.x()
                && Math.abs(sight.dot(camera.up())) < halfWidth * window.z();
    }
}
