package spindrift.terrain.plant;

import java.util.List;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.RandomStream;

/** Generates palms and ferns: a rosette of arching fronds with modelled leaflets, on a trunk or on the ground. */
final class Fronds {
    private static final Rgb DEAD = new Rgb(0.13, 0.095, 0.055);
    private static final Rgb RIB = new Rgb(0.17, 0.19, 0.04);
    private static final Rgb AGED = new Rgb(1.7, 1.12, 1);

    private final RosetteSpec spec;
    private final RandomStream random;
    private final PlantPartBuilder leaves = new PlantPartBuilder(PlantPart.PartMaterial.LEAVES);

    /**
     * The parameters of a rosette.
     *
     * @param hubM the height that its fronds start from
     * @param lowestDeg the elevation at which the oldest frond leaves the hub
     * @param hang how far leaflets droop, from 0 to 1
     */
    record RosetteSpec(
            double hubM, int fronds, double lengthM, int pairs, double lowestDeg, double hang, Rgb leaf, Rgb bark) {}

    Fronds(RosetteSpec spec, RandomStream random) {
        this.spec = spec;
        this.random = random;
    }

    List<PlantPart> grow() {
        Vec3 hub = new Vec3(0, spec.hubM() * random.between(0.9, 1.03), 0);
        boolean trunked = spec.hubM() > 1;
        for (int frond = 0; frond < spec.fronds(); frond++) {
            boolean dead = trunked && frond >= spec.fronds() - 2;
            frond(hub, 137.5 * frond + 10 * random.gaussian(), (frond + 0.5) / spec.fronds(), dead);
        }
        if (!trunked) {
            return List.of(leaves.build());
        }
        BranchMesher branches = new BranchMesher(0.085, 4);
        // The trunk bows towards x. An instance leans that way too, so it starts slanted and then straightens.
        Vec3 bow = new Vec3(hub.y() * random.between(0.07, 0.14), 0.42 * hub.y(), 0.15 * random.gaussian());
        Limb trunk = branches.add(new Limb(new Vec3(-0.1, -0.7, 0), bow, hub, 0.21, 0.125));
        branches.add(new Limb(trunk.from(), trunk.at(0.06), trunk.at(0.14), 0.36, 0.15));
        branches.add(new Limb(trunk.at(0.94), trunk.at(0.97), hub, 0.1, 0.2));
        return List.of(
                leaves.build(),
                branches.build(spec.bark(), new Vec2(3, 9), heightM -> heightM > hub.y() - 1.5 ? 0.5 : 0.9));
    }

    private void frond(Vec3 hub, double bearingDeg, double age, boolean dead) {
        double startDeg = dead ? -50 : Scalars.mix(80, spec.lowestDeg(), age) + 4 * random.gaussian();
        double stepM = spec.lengthM() * random.between(0.8, 1.05) * Math.min(1, 0.75 + age) / spec.pairs();
        double archDeg = random.between(50, 80);
        double twist = random.between(-0.8, 0.8);
        Rgb living = spec.leaf().times(Rgb.WHITE.mix(AGED, Scalars.smoothstep(0.5, 1, age)));
        Rgb colour = (dead ? DEAD : living).times(random.between(0.7, 1.3));
        Vec3 level = Vec3.ofBearing(bearingDeg + 90, 0);
        Vec3 point = hub;
        for (int pair = 0; pair < spec.pairs(); pair++) {
            double fraction = pair / (spec.pairs() - 1.0);
            Vec3 along = Vec3.ofBearing(bearingDeg, Math.max(-86, startDeg - archDeg * fraction * fraction));
            Vec3 side = level.plus(level.cross(along).times(twist * fraction)).normalized();
            double sky = (0.3 + 0.7 * Math.min(1, 1.7 * fraction)) * (1 - 0.35 * age);
            VertexShading shading = new VertexShading(side.cross(along), colour, sky, fraction * fraction);
            if (pair % 3 == 0) {
                VertexShading rib = new VertexShading(shading.normal(), dead ? DEAD : RIB, sky, shading.flutter());
                Vec3 half = side.times(0.008 * spec.lengthM() * (1.15 - fraction));
                Vec3 tip = point.plus(along.times(4.5 * stepM));
                leaves.triangle(vertex(point.plus(half), rib), vertex(point.minus(half), rib), vertex(tip, rib));
            }
            if (fraction > 0.12) {
                leaflet(point, along.times(stepM), side, fraction, age, shading);
                leaflet(point, along.times(stepM), side.times(-1), fraction, age, shading);
            }
            point = point.plus(along.times(stepM));
        }
    }

    private void leaflet(Vec3 root, Vec3 step, Vec3 side, double fraction, double age, VertexShading frond) {
        double lengthM =
                spec.lengthM() * 0.24 * Math.sqrt(3.7 * fraction * (1.06 - fraction)) * random.between(0.85, 1.1);
        Vec3 out = side.plus(step.normalized().times(0.3 + 0.9 * fraction * fraction + 0.05 * random.gaussian()))
                .plus(Vec3.UP.times(spec.hang() * (0.3 - 0.7 * age)))
                .normalized();
        Vec3 middle = root.plus(out.times(0.45 * lengthM));
        Vec3 drop = Vec3.UP.times(-spec.hang() * (0.45 + 0.6 * age + 0.3 * random.unit()));
        Vec3 tip = middle.plus(out.plus(drop).normalized().times(0.55 * lengthM));
        Vec3 normal = frond.normal().plus(side.times(0.8)).plus(Vec3.UP.times(0.35));
        Rgb albedo = frond.albedo().times(random.between(0.75, 1.25) * (0.5 + 0.75 * fraction));
        VertexShading shading = new VertexShading(normal, albedo, frond.skyVisibility(), frond.flutter());
        int ahead = vertex(middle.plus(step.times(0.58)), shading);
        int behind = vertex(middle.minus(step.times(0.58)), shading);
        leaves.triangle(vertex(root, shading), ahead, behind);
        Rgb tipAlbedo = albedo.times(new Rgb(1.35, 1.12, 1));
        VertexShading end = new VertexShading(normal, tipAlbedo, frond.skyVisibility(), frond.flutter() + 0.15);
        leaves.triangle(ahead, vertex(tip, end), behind);
    }

    private int vertex(Vec3 point, VertexShading shading) {
        return leaves.vertex(point, shading, PlantPartBuilder.SOLID);
    }
}
