package spindrift.games.take;

import com.google.common.io.ByteArrayDataInput;
import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import spindrift.core.camera.CameraPose;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/**
 * A take's ticks from 0, and their stored form, which is part of the saved film.
 *
 * @param soundRate the samples in a second of its sound, or 0 if it has none
 */
public record SurveyLog(int soundRate, List<SurveyTick> ticks) {
    public boolean ever(SurveyTick.TickTrait trait) {
        return ticks.stream().anyMatch(tick -> tick.traits().contains(trait));
    }

    /** Returns a tracked object's pose at a tick. While it does not exist, it keeps its last pose, or else its first. */
    public Optional<Pose> poseAt(int tracked, long tick) {
        return nearest(tick, surveyed -> surveyed.poses().get(tracked));
    }

    /** Returns the game's own camera, by the same rule. */
    public Optional<CameraPose> cameraAt(long tick) {
        return nearest(tick, SurveyTick::camera);
    }

    private <T> Optional<T> nearest(long tick, Function<SurveyTick, Optional<T>> value) {
        int wanted = (int) Math.min(tick, ticks.size() - 1);
        for (int step = 0; step < ticks.size(); step++) {
            Optional<T> found = value.apply(ticks.get(step <= wanted ? wanted - step : step));
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    public byte[] toBytes() {
        ByteArrayDataOutput out = ByteStreams.newDataOutput();
        out.writeInt(soundRate);
        out.writeInt(ticks.size());
        for (SurveyTick tick : ticks) {
            out.writeUTF(tick.hash());
            out.writeInt(tick.traits().stream().mapToInt(trait -> trait.bit).sum());
            out.writeInt(tick.poses().size());
            tick.poses().forEach(pose -> write(out, pose));
            write(out, tick.camera().map(camera -> new Pose(camera.position(), camera.forward(), camera.up())));
            out.writeDouble(tick.camera().map(CameraPose::lensMm).orElse(0.0));
            out.writeInt(tick.hidden().size());
            tick.hidden().forEach(out::writeBoolean);
            out.writeInt(tick.sound().length);
            out.write(tick.sound());
        }
        return out.toByteArray();
    }

    private static void write(ByteArrayDataOutput out, Optional<Pose> pose) {
        out.writeBoolean(pose.isPresent());
        pose.stream()
                .flatMap(known -> Stream.of(known.positionM(), known.forward(), known.up()))
                .flatMapToDouble(vector -> DoubleStream.of(vector.x(), vector.y(), vector.z()))
                .forEach(out::writeDouble);
    }

    public static SurveyLog of(byte[] bytes) {
        ByteArrayDataInput in = ByteStreams.newDataInput(bytes);
        return new SurveyLog(in.readInt(), readList(in, () -> readTick(in)));
    }

    private static SurveyTick readTick(ByteArrayDataInput in) {
        String hash = in.readUTF();
        int bits = in.readInt();
        Set<SurveyTick.TickTrait> traits = EnumSet.allOf(SurveyTick.TickTrait.class);
        traits.removeIf(trait -> (bits & trait.bit) == 0);
        List<Optional<Pose>> poses = readList(in, () -> readPose(in));
        Optional<Pose> eye = readPose(in);
        double lensMm = in.readDouble();
        List<Boolean> hidden = readList(in, in::readBoolean);
        byte[] sound = new byte[in.readInt()];
        in.readFully(sound);
        Optional<CameraPose> camera =
                eye.map(pose -> new CameraPose(pose.positionM(), pose.forward(), pose.up(), lensMm));
        return new SurveyTick(hash, traits, poses, camera, hidden, sound);
    }

    private static <T> List<T> readList(ByteArrayDataInput in, Supplier<T> element) {
        return Stream.generate(element).limit(in.readInt()).toList();
    }

    private static Optional<Pose> readPose(ByteArrayDataInput in) {
        Supplier<Vec3> vector = () -> new Vec3(in.readDouble(), in.readDouble(), in.readDouble());
        return in.readBoolean() ? Optional.of(new Pose(vector.get(), vector.get(), vector.get())) : Optional.empty();
    }
}
