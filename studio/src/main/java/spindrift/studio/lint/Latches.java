package spindrift.studio.lint;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import spindrift.engine.camera.CameraPose;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.math.Earth;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.engine.time.Time;
import spindrift.sky.lightning.Bolt;
import spindrift.terrain.island.Island;
import spindrift.world.film.Latch;
import spindrift.world.film.WorldScene;
import spindrift.world.state.ShotRange;
import spindrift.world.state.WorldSource;

/** Checks that a shot's latched (held) lightning bolts are visible to its camera. */
final class Latches {
    /** The number of points tested along a bolt, which is enough for a 2,000 mm lens. */
    private static final int PLACES = 400;

    /** The number of in-frame points that are tested for a clear line of sight. */
    private static final int SIGHTLINES = 6;

    private final WorldSource source;
    private final ShotRange range;
    private final WorldScene scene;
    private final Land land;
    private final Map<Latch, Optional<Bolt>> bolts = new HashMap<>();

    Latches(WorldSource source, ShotRange range, Land land) {
        this.source = source;
        this.range = range;
        this.land = land;
        scene = source.sceneAt(range.first());
    }

    /** Returns the fault if a lit bolt is out of frame or hidden. The frame counts from the shot's start. */
    Optional<Fault> missedAt(long frame, CameraPose camera, List<Island> islands) {
        for (Latch latch : scene.latches()) {
            if (latch.litAt(sceneTimeAt(frame), sceneTimeAt(frame - 1))) {
                Optional<Fault> fault = bolts.computeIfAbsent(latch, lit -> boltOf(lit, frame))
                        .flatMap(bolt -> missed(latch, bolt, camera, windowAt(frame), islands));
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
    private Optional<Bolt> boltOf(Latch latch, long frame) {
        Vec2 footM = scene.locationM().plus(latch.targetM());
        return source.sampleAt(range.first() + frame).sky().bolts().stream()
                .filter(bolt -> bolt.footM().equals(footM))
                .findFirst();
    }

    private Optional<Fault> missed(Latch latch, Bolt bolt, CameraPose camera, Vec2 window, List<Island> islands) {
        Vec3 eyeM = camera.position().plus(scene.locationM().atHeight(0));
        Vec3 fall = bolt.footM().atHeight(0).minus(bolt.topM());
        List<Vec3> framed = IntStream.rangeClosed(0, PLACES)
                .mapToObj(place -> bolt.topM().plus(fall.times((double) place / PLACES)))
                .map(pointM -> pointM.minus(eyeM))
                .map(sight -> sight.minus(Vec3.UP.times(Earth.dropM(sight.flat().length()))))
                .filter(sight -> isFramed(sight, camera, window))
                .toList();
        String subject = "The latch at [" + Fault.number(latch.targetM().x()) + ", "
                + Fault.number(latch.targetM().z()) + "] is ";
        if (framed.isEmpty()) {
            double bearingDeg = bolt.footM().minus(eyeM.flat()).bearingDeg();
            return Fault.of(subject + "out of view: it lies at yaw " + Math.round(bearingDeg)
                    + ", and the camera has yaw "
                    + Math.round(camera.forward().flat().bearingDeg()) + " and pitch "
                    + Math.round(camera.forward().elevationDeg()) + ".");
        }
        boolean seen = IntStream.range(0, SIGHTLINES)
                .mapToObj(line -> framed.get(line * framed.size() / SIGHTLINES))
                .anyMatch(sight ->
                        land.lowestAlongM(islands, share -> eyeM.plus(sight.times(share)), sight.length()) >= 0);
        return seen ? Optional.empty() : Fault.of(subject + "hidden behind land.");
    }

    /** Returns the width and height inside the letterbox, as fractions of the full image width. */
    private Vec2 windowAt(long frame) {
        FrameSize size = source.film().size();
        double height = (double) size.height() / size.width();
        return range.shot()
                .look()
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
