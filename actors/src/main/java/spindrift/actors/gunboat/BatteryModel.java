package spindrift.actors.gunboat;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ProceduralModel;
import spindrift.actors.model.Submesh;
import spindrift.actors.parts.ModelBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.digest.HashTag;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/**
 * Identifies and builds all the guns of a ship, as copies of one mesh. Its controls are the four numbers of a {@link
 * TruckGun.GunPose} for each gun.
 *
 * @param size the guns' size, as a multiple of the standard one
 */
record BatteryModel(List<GunMount> mounts, double size) implements ModelId {
    static final int CONTROLS_PER_GUN = 4;

    /** A gun's place in the ship's frame. It points to the side that it is on. */
    record GunMount(Vec3 placeM, double beamDeg, TruckGun.GunBerth berth) {}

    @HashTag("Battery")
    private record HashedBattery(List<GunMount> mounts, double size) {}

    @Override
    public Model build() {
        ModelBuilder model = new ModelBuilder();
        TruckGun.build(model.parts());
        return new ProceduralModel(model.build(-1).stream().map(this::repeated).toList(), this::joints);
    }

    /** Returns a submesh that is drawn once for each gun. The guns' joints for one part are consecutive. */
    private Submesh repeated(Submesh one) {
        float[] joints = one.joints().clone();
        for (int slot = 0; slot < joints.length; slot++) {
            joints[slot] *= mounts.size();
        }
        return new Submesh(
                one.mesh(),
                one.normals(),
                one.uvs(),
                one.colours(),
                joints,
                one.weights(),
                one.material(),
                one.extras(),
                one.morphTargets(),
                Optional.of(new Submesh.RigidJoints((int) joints[0], mounts.size(), false)));
    }

    private List<Joint> joints(List<Double> controls) {
        Joint sized = new Joint(Shapes.X_AXIS.times(size), Vec3.UP.times(size), Shapes.Z_AXIS.times(size), Vec3.ZERO);
        List<List<Joint>> byGun = new ArrayList<>();
        for (GunMount mount : mounts) {
            List<Double> own = controls.subList(CONTROLS_PER_GUN * byGun.size(), controls.size());
            TruckGun.GunPose pose = new TruckGun.GunPose(own.get(0), own.get(1), own.get(2), own.get(3));
            Joint placed = Joint.moving(Vec3.ZERO, Pose.of(mount.placeM, mount.beamDeg, 0, 0))
                    .after(sized);
            byGun.add(Lists.transform(TruckGun.joints(pose, mount.berth), placed::after));
        }
        return IntStream.range(0, byGun.get(0).size())
                .boxed()
                .flatMap(part -> byGun.stream().map(gun -> gun.get(part)))
                .toList();
    }

    /** The guns cast their shadows in their ship's tile. */
    @Override
    public boolean hasShadowTile() {
        return false;
    }

    @Override
    public Record canonicalForm() {
        return new HashedBattery(mounts, size);
    }
}
