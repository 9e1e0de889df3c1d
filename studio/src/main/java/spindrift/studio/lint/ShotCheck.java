package spindrift.studio.lint;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import spindrift.engine.camera.CameraPose;
import spindrift.engine.camera.CameraRig;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec3;
import spindrift.engine.time.FrameRate;
import spindrift.engine.time.TickCache;
import spindrift.engine.time.Time;
import spindrift.terrain.archipelago.Archipelago;
import spindrift.terrain.island.Island;
import spindrift.world.film.Edit;
import spindrift.world.film.Hazard;
import spindrift.world.state.ShotRange;
import spindrift.world.state.Surroundings;
import spindrift.world.state.WorldSource;

/** Tests each frame of one shot for hazards. Frames count from its start, and are quickest in order. */
final class ShotCheck {
    /** A height that no wave can reach. Above it, the weather need not be evaluated. */
    private static final double ABOVE_ANY_SEA_M = 300;

    /** How far the camera moves before nearby islands are listed again. A list covers twice this distance. */
    private static final double RELIST_M = Archipelago.SEEN_M / 2;

    /** The size of the pose cache: enough for the frames around a jump at any usual rate. */
    private static final int POSES_KEPT = 256;

    /** The first frame to check. A dissolve shows a shot before its start and past its end. */
    final long firstFrame;

    final long lastFrame;

    private final WorldSource source;
    private final ShotRange range;
    private final Land land;
    private final Vec3 originM;
    private final CameraRig rig;
    private final TickCache<CameraPose> poses;
    private final Moves moves;
    private final Waves waves;
    private final Latches latches;
    private List<Island> islands;
    private Vec3 listedAtM;

    ShotCheck(WorldSource source, ShotRange range, Land land) {
        this.source = source;
        this.range = range;
        this.land = land;
        originM = source.sceneAt(range.first()).locationM().atHeight(0);
        FrameRate rate = source.film().rate();
        boolean followed = range.last() + 1 < source.timeline().frameCount();
        Edit next = followed ? source.timeline().locate(range.last() + 1).shot().edit() : Edit.CUTS;
        firstFrame = -range.shot().edit().beforeCut();
        lastFrame = range.shot().frameCount() - 1 + next.afterCut();
        rig = new CameraRig(range.shot().camera());
        poses = new TickCache<>(POSES_KEPT, frame -> rig.poseAt(rate.secondsAt(frame)));
        moves = new Moves(poses::at, firstFrame, lastFrame, rate);
        waves = new Waves(source.film().seed());
        latches = new Latches(source, range, land);
        islands = source.islandsAt(range.first());
        listedAtM = originM.plus(source.timeline().cameraAt(range.first()).position());
    }

    Optional<Fault> faultAt(long frame, Hazard hazard) {
        if (eyeM(frame).minus(listedAtM).length() > RELIST_M) {
            islands = source.islandsAt(nearestOwn(frame));
            listedAtM = eyeM(frame);
        }
        return switch (hazard) {
            case GROUND -> groundAt(frame);
            case WATER -> waterAt(frame);
            case FLIP -> moves.flipAt(frame);
            case JUMP -> moves.jumpAt(frame);
            case LATCH -> isOwn(frame) ? latches.missedAt(frame, poses.at(frame), islands) : Optional.empty();
        };
    }

    private Optional<Fault> groundAt(long frame) {
        double clearanceM = land.clearanceM(islands, eyeM(frame));
        if (clearanceM < 0) {
            return Fault.under("The camera is in the ground", clearanceM);
        }
        if (frame == firstFrame || land.clearanceM(islands, eyeM(frame - 1)) < 0) {
            return Optional.empty();
        }
        FrameRate rate = source.film().rate();
        double lowestM = land.lowestAlongM(
                islands,
                share -> originM.plus(rig.poseAt(Scalars.mix(rate.secondsAt(frame - 1), rate.secondsAt(frame), share))
                        .position()),
                eyeM(frame).minus(eyeM(frame - 1)).length());
        return lowestM < 0
                ? Fault.under("The camera passes through the ground on its way to this frame", lowestM)
                : Optional.empty();
    }

    private Optional<Fault> waterAt(long frame) {
        Vec3 eyeM = eyeM(frame);
        if (land.clearanceM(islands, eyeM) < 0) {
            return Optional.empty();
        }
        OptionalDouble clearanceM = eyeM.y() > ABOVE_ANY_SEA_M
                ? OptionalDouble.empty()
                : waves.submergedM(surroundingsAt(frame), pointM -> land.shoalAt(islands, pointM));
        if (clearanceM.isEmpty()) {
            clearanceM = land.submergedM(islands, eyeM);
        }
        return clearanceM.isPresent()
                ? Fault.under("The camera is under water", clearanceM.getAsDouble())
                : Optional.empty();
    }

    /** Returns the camera, sea and weather of a frame. Outside the shot, the weather is its nearest frame's. */
    private Surroundings surroundingsAt(long frame) {
        Surroundings near = source.surroundingsAt(nearestOwn(frame));
        Time action = source.sceneAt(range.first())
                .start()
                .plus(range.shot()
                        .actionClock()
                        .sceneTimeAt(source.film().rate().timeAt(frame)));
        return new Surroundings(near.locationM(), poses.at(frame), action, near.weather(), near.sea());
    }

    boolean isOwn(long frame) {
        return nearestOwn(frame) == range.first() + frame;
    }

    /** Returns the film frame number of the nearest frame inside the shot. */
    private long nearestOwn(long frame) {
        return Math.min(range.first() + Math.max(frame, 0), range.last());
    }

    private Vec3 eyeM(long frame) {
        return originM.plus(poses.at(frame).position());
    }
}
