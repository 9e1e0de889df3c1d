package spindrift.terrain.plant;

import java.util.List;
import spindrift.engine.math.Rgb;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.engine.noise.RandomStream;

/** Generates palms and ferns: a rosette of arching fronds with modelled leaflets, on a trunk or on the ground. */
final class Fronds {
    private static final Rgb DEAD = new Rgb(0.13, 0.095, 0.055);
    private static final Rgb RIB = new Rgb(0.17, 0.19, 0.04);
    private static final Rgb AGED = new Rgb(1.7, 1.12, 1);

    private final Habit habit;
    private final RandomStream random;
    private final PartBuilder leaves = new PartBuilder(Part.Material.LEAVES);

    /**
     * The parameters of a rosette.
     *
     * @param hubM the height that its fronds start from
     * @param lowestDeg the elevation at which the oldest frond leaves the hub
     * @param hang how far leaflets droop, from 0 to 1
     */
    record Habit(
            double hubM, int fronds, double lengthM, int pairs, double lowestDeg, double hang, Rgb leaf, Rgb bark) {}

    Fronds(Habit habit, RandomStream random) {
        this.habit = habit;
        this.random = random;
    }

    List<Part> grow() {
        Vec3 hub = new Vec3(0, habit.hubM() * random.between(0.9, 1.03), 0);
        boolean trunked = habit.hubM() > 1;
        for (int frond = 0; frond < habit.fronds(); frond++) {
            frond(
                    hub,
                    137.5 * frond + 10 * random.bell(),
                    (frond + 0.5) / habit.fronds(),
                    trunked && frond >= habit.fronds() - 2);
        }
        if (!trunked) {
            return List.of(leaves.build());
        }
        Wood wood = new Wood(0.085, 4);
        // The trunk bows towards x. An instance leans that way too, so it starts slanted and then straightens.
        Vec3 bow = new Vec3(hub.y() * random.between(0.07, 0.14), 0.42 * hub.y(), 0.15 * random.bell());
        Limb trunk = wood.add(new Limb(new Vec3(-0.1, -0.7, 0), bow, hub, 0.21, 0.125));
        wood.add(new Limb(trunk.from(), trunk.at(0.06), trunk.at(0.14), 0.36, 0.15));
        wood.add(new Limb(trunk.at(0.94), trunk.at(0.97), hub, 0.1, 0.2));
        return List.of(
                leaves.build(),
                wood.dressed(habit.bark(), new Vec2(3, 9), heightM -> heightM > hub.y() - 1.5 ? 0.5 : 0.9));
    }

    private void frond(Vec3 hub, double bearingDeg, double age, boolean dead) {
        double startDeg = dead ? -50 : Scalars.mix(80, habit.lowestDeg(), age) + 4 * random.bell();
        double stepM = habit.lengthM() * random.between(0.8, 1.05) * Math.min(1, 0.75 + age) / habit.pairs();
        double archDeg = random.between(50, 80);
        double twist = random.between(-0.8, 0.8);
        Rgb living = habit.leaf().times(Rgb.WHITE.towards(AGED, Scalars.smoothstep(0.5, 1, age)));
        Rgb colour = (dead ? DEAD : living).times(random.between(0.7, 1.3));
        Vec3 level = Vec3.ofBearing(bearingDeg + 90, 0);
        Vec3 point = hub;
        for (int pair = 0; pair < habit.pairs(); pair++) {
            double share = pair / (habit.pairs() - 1.0);
            Vec3 along = Vec3.ofBearing(bearingDeg, Math.max(-86, startDeg - archDeg * share * share));
            Vec3 side = level.plus(level.cross(along).times(twist * share)).normalized();
            Shade shade = new Shade(
                    side.cross(along),
                    colour,
                    (0.3 + 0.7 * Math.min(1, 1.7 * share)) * (1 - 0.35 * age),
                    share * share);
            if (pair % 3 == 0) {
                Shade rib = new Shade(shade.normal(), dead ? DEAD : RIB, shade.sky(), shade.flutter());
                Vec3 half = side.times(0.008 * habit.lengthM() * (1.15 - share));
                leaves.triangle(
                        vertex(point.plus(half), rib),
                        vertex(point.minus(half), rib),
                        vertex(point.plus(along.times(4.5 * stepM)), rib));
            }
            if (share > 0.12) {
                leaflet(point, along.times(stepM), side, share, age, shade);
                leaflet(point, along.times(stepM), side.times(-1), share, age, shade);
            }
            point = point.plus(along.times(stepM));
        }
    }

    private void leaflet(Vec3 root, Vec3 step, Vec3 side, double share, double age, Shade frond) {
        double lengthM = habit.lengthM() * 0.24 * Math.sqrt(3.7 * share * (1.06 - share)) * random.between(0.85, 1.1);
        Vec3 out = side.plus(step.normalized().times(0.3 + 0.9 * share * share + 0.05 * random.bell()))
                .plus(Vec3.UP.times(habit.hang() * (0.3 - 0.7 * age)))
                .normalized();
        Vec3 middle = root.plus(out.times(0.45 * lengthM));
        Vec3 drop = Vec3.UP.times(-habit.hang() * (0.45 + 0.6 * age + 0.3 * random.unit()));
        Vec3 tip = middle.plus(out.plus(drop).normalized().times(0.55 * lengthM));
        Vec3 normal = frond.normal().plus(side.times(0.8)).plus(Vec3.UP.times(0.35));
        Shade shade = new Shade(
                normal,
                frond.albedo().times(random.between(0.75, 1.25) * (0.5 + 0.75 * share)),
                frond.sky(),
                frond.flutter());
        int ahead = vertex(middle.plus(step.times(0.58)), shade);
        int behind = vertex(middle.minus(step.times(0.58)), shade);
        leaves.triangle(vertex(root, shade), ahead, behind);
        Shade end =
                new Shade(normal, shade.albedo().times(new Rgb(1.35, 1.12, 1)), shade.sky(), shade.flutter() + 0.15);
        leaves.triangle(ahead, vertex(tip, end), behind);
    }

    private int vertex(Vec3 point, Shade shade) {
        return leaves.vertex(point, shade, PartBuilder.SOLID);
    }
}
