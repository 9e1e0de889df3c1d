package spindrift.actors.brig;

import java.util.List;
import java.util.stream.Stream;
import spindrift.actors.boat.Lettering;
import spindrift.actors.boat.Livery;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ProceduralModel;
import spindrift.actors.model.Submesh;
import spindrift.actors.parts.ModelBuilder;
import spindrift.core.cache.Caches;
import spindrift.core.digest.HashTag;

/**
 * Identifies and builds a brig. Its controls are the numbers of {@link RigControls}.
 *
 * @param canvas the index of its sails' colour
 * @param anchored whether its starboard anchor is down
 */
record BrigModel(Livery livery, int gunsPerSide, int canvas, boolean anchored) implements ModelId {
    /** The poses that a model keeps, since every sample of a frame asks for the same ones. */
    private static final int POSES_KEPT = 8;

    @HashTag("Brig")
    private record HashedBrig(Livery livery, int gunsPerSide, int canvas, boolean anchored) {}

    @Override
    public Model build() {
        BrigPaints paints = BrigPaints.of(livery);
        BrigPorts ports = BrigPorts.of(gunsPerSide);
        RigBuilder rig = new RigBuilder();
        ModelBuilder hull = new ModelBuilder();
        new BrigHull(ports, paints).build(hull.parts());
        BrigHead.build(hull.parts(), paints, anchored);
        BrigStern.build(hull.parts(), paints, new Lettering(livery.name().orElseGet(Lettering::defaultImage)));
        BrigFittings.build(hull.parts(), paints, ports);
        SteeringGear.build(hull.parts(), paints, rig.joints);
        BrigLamps.build(hull.parts(), anchored);
        StandingRigging.channels(hull.parts().paired(), ports, paints);

        Spars.build(rig);
        Spanker.buildSpars(rig);
        StandingRigging.build(rig);
        RunningRigging.build(rig);
        BrigFlags.build(rig, livery);
        List<Submesh> sails = Sails.build(rig, canvas);
        List<Submesh> submeshes = Stream.of(hull.build(-0.2), sails, rig.build())
                .flatMap(List::stream)
                .toList();
        return new ProceduralModel(submeshes, Caches.memoize(POSES_KEPT, rig.joints::posed));
    }

    @Override
    public Record canonicalForm() {
        return new HashedBrig(livery, gunsPerSide, canvas, anchored);
    }
}
