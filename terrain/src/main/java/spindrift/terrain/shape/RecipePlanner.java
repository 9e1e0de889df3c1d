package spindrift.terrain.shape;

import spindrift.core.math.Vec2;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;
import spindrift.terrain.island.Biome;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.shape.IslandPlan.Capsule;
import spindrift.terrain.shape.IslandPlan.Pillar;

/** Builds each recipe's plan. Every plan has one main summit, lesser ones, and both cliffs and beaches. */
final class RecipePlanner {
    private final RandomStream random;
    private final Biome biome;
    private final IslandPlan plan = new IslandPlan();

    private RecipePlanner(IslandSpec spec) {
        random = new RandomStream(Hash.of(spec.seed(), "plan"));
        biome = spec.biome();
    }

    static IslandPlan planOf(IslandSpec spec) {
        RecipePlanner planner = new RecipePlanner(spec);
        switch (spec.recipe()) {
            case PLAIN -> planner.plain();
            case CRESCENT -> planner.crescent();
            case ISTHMUS -> planner.isthmus();
            case MESA -> planner.mesa();
            case ATOLL -> planner.atoll();
            case SPIRE -> planner.spire();
            case ARCH -> planner.arch();
        }
        return planner.plan;
    }

    private void plain() {
        mass(at(-0.35, -0.1), at(0.3, -0.05), 0.45, 0.52);
        mass(at(-0.4, 0), at(-0.75, 0.4), 0.3, 0.13);
        mass(at(0.35, 0.1), at(0.55, 0.6), 0.3, 0.15);
        mass(at(0.1, -0.3), at(0.25, -0.75), 0.3, 0.16);
        plan.bays.add(new IslandPlan.PlanDisc(at(-0.08, 0.68), random.between(0.22, 0.3), 0));
        summit(at(0.2, -0.15), 0.7, 110, 0.7);
        summit(at(-0.4, -0.05), 0.45, 62, 0.3);
        cliff(at(0.1, -0.7), 0.65, 34);
        headland(at(0.55, 0.6), new Vec2(0.4, 0.9), 32);
        plan.spits.add(new Capsule(at(-0.75, 0.4), at(-0.78, 0.72), 0.09, 0.025));
    }

    private void crescent() {
        mass(at(-0.45, -0.28), at(0.4, -0.32), 0.4, 0.48);
        mass(at(-0.6, -0.15), at(-0.7, 0.3), 0.27, 0.18);
        mass(at(0.55, -0.05), at(0.55, 0.32), 0.27, 0.15);
        plan.bays.add(new IslandPlan.PlanDisc(at(-0.08, 0.48), random.between(0.36, 0.43), 0));
        plan.spits.add(new Capsule(at(-0.68, 0.35), at(-0.48, 0.68), 0.1, 0.025));
        summit(at(0.15, -0.28), 0.68, 98, 1);
        summit(at(-0.38, -0.3), 0.48, 70, 0.8);
        cliff(at(0, -0.85), 0.75, 30);
        cliff(at(0.58, 0.25), 0.45, 32);
        headland(at(-0.8, 0.25), new Vec2(-0.8, 0.6), 28);
        fin(at(0.53, 0.33), at(0.47, 0.74), 46);
        plan.beaches.add(new IslandPlan.PlanDisc(at(-0.12, 0.15), 0.42, 0));
    }

    private void isthmus() {
        mass(at(-0.62, -0.15), at(-0.55, 0.15), 0.36, 0.33);
        mass(at(0.68, -0.1), at(0.66, 0.16), 0.24, 0.22);
        plan.spits.add(new Capsule(at(-0.35, 0), at(0.1, -0.1), 0.17, 0.075));
        plan.spits.add(new Capsule(plan.spits.get(0).to(), at(0.55, 0), 0.075, 0.15));
        summit(at(-0.62, -0.05), 0.5, 88, 0.9);
        summit(at(0.7, 0), 0.3, 42, 0.7);
        cliff(at(-0.95, 0), 0.62, 36);
        headland(at(0.82, 0.1), new Vec2(0.7, 0.7), 30);
        cliff(at(0.8, -0.15), 0.36, 30);
        plan.lagoons.add(new IslandPlan.PlanDisc(at(0.1, 0.25), 0.55, 0));
    }

    private void mesa() {
        mass(at(-0.3, -0.15), at(0.3, -0.2), 0.45, 0.42);
        mass(at(0.3, -0.1), at(0.65, 0.25), 0.25, 0.14);
        mass(at(-0.35, 0.2), at(-0.1, 0.45), 0.28, 0.17);
        cliff(at(0, -0.35), 1, 34);
        plan.beaches.add(new IslandPlan.PlanDisc(at(-0.1, 0.55), 0.5, 0));
        plan.hills.add(new IslandPlan.PlanDisc(at(0, -0.15), 0.7, 34));
        double tableM = random.between(112, 135);
        for (int i = 0; i < 5; i++) {
            Vec2 place = at(-0.33 + 0.15 * i, -0.17 + 0.1 * random.gaussian() * 0.6);
            plan.pillars.add(new Pillar(place, random.between(42, 66), tableM + random.between(-5, 5), 0.09));
        }
        pillars(at(0.58, 0.15), 0.85 * tableM, 3);
        headland(at(0.68, 0.3), new Vec2(0.6, 0.8), 30);
    }

    private void atoll() {
        double bearingDeg = 200;
        while (bearingDeg < 510) {
            int lengths = 2 + random.below(4);
            Vec2 from = Vec2.ofBearing(bearingDeg).times(random.between(0.78, 0.88));
            double width = 0.035;
            for (int i = 1; i <= lengths; i++) {
                bearingDeg += 17;
                Vec2 to = Vec2.ofBearing(bearingDeg).times(random.between(0.78, 0.88));
                double next = i == lengths ? 0.035 : random.between(0.1, 0.16);
                plan.spits.add(new Capsule(from, to, width, next));
                from = to;
                width = next;
            }
            bearingDeg += random.between(14, 24);
        }
        plan.lagoons.add(new IslandPlan.PlanDisc(Vec2.ZERO, 1.1, 0));
        Vec2 remnant = at(0.12, -0.2);
        mass(remnant, remnant.plus(at(0.1, 0.03)), 0.13, 0.09);
        cliff(remnant.plus(new Vec2(0.08, -0.06)), 0.2, 14);
        pillars(remnant, 58, 3);
    }

    private void spire() {
        mass(at(-0.2, -0.05), at(0.2, 0), 0.42, 0.38);
        mass(at(-0.3, 0.15), at(-0.55, 0.5), 0.22, 0.1);
        mass(at(0.3, -0.1), at(0.68, -0.25), 0.22, 0.15);
        plan.hills.add(new IslandPlan.PlanDisc(at(0, -0.05), 0.55, 85));
        pillars(at(0, -0.08), random.between(225, 270), 6);
        pillars(at(-0.3, -0.1), 165, 3);
        pillars(at(0.62, -0.22), 125, 3);
        cliff(at(0.3, -0.4), 0.75, 36);
        headland(at(0.72, -0.25), new Vec2(0.9, 0.3), 34);
    }

    private void arch() {
        mass(at(-0.62, -0.1), at(0.02, -0.12), 0.33, 0.3);
        mass(at(-0.62, 0), at(-0.45, 0.45), 0.24, 0.1);
        summit(at(-0.45, -0.15), 0.5, 78, 0.8);
        cliff(at(0.15, -0.15), 0.55, 46);
        cliff(at(-0.6, -0.5), 0.5, 28);
        Vec2 knee = at(0.68, 0.02);
        fin(at(0.2, -0.08), knee, 82);
        fin(knee, at(0.92, 0.3), 48);
        plan.beaches.add(new IslandPlan.PlanDisc(at(-0.25, 0.3), 0.36, 0));
    }

    /** Returns a point of the plan, with random jitter. */
    private Vec2 at(double x, double z) {
        return new Vec2(x + 0.035 * random.gaussian(), z + 0.035 * random.gaussian());
    }

    private void mass(Vec2 from, Vec2 to, double fromRadius, double toRadius) {
        plan.masses.add(
                new Capsule(from, to, fromRadius * random.between(0.9, 1.1), toRadius * random.between(0.9, 1.1)));
    }

    private void cliff(Vec2 centre, double radius, double heightM) {
        plan.cliffs.add(new IslandPlan.PlanDisc(centre, radius, heightM * random.between(0.85, 1.2)));
    }

    /** Adds a hill, which may be topped with bare rock. Tropical limestone forms the tallest towers. */
    private void summit(Vec2 centre, double radius, double heightM, double crownChance) {
        double hillM = heightM * random.between(0.85, 1.15) * (biome == Biome.VOLCANIC ? 1.35 : 1);
        plan.hills.add(new IslandPlan.PlanDisc(centre, radius, hillM));
        double crown =
                switch (biome) {
                    case TROPICAL -> 1.75;
                    case ARID, BOREAL -> 1.55;
                    case TEMPERATE -> 1.4;
                    case VOLCANIC -> 1.22;
                };
        if (random.unit() < crownChance) {
            pillars(centre, hillM * crown + 8, 3 + random.below(3));
        }
    }

    /** Adds a tall pillar, with progressively shorter ones around it. */
    private void pillars(Vec2 centre, double heightM, int count) {
        double radiusM = 5 + 0.055 * heightM;
        plan.pillars.add(new Pillar(centre, radiusM, heightM, random.between(0.14, 0.21)));
        double bearingDeg = 360 * random.unit();
        for (int i = 1; i < count; i++) {
            bearingDeg += random.between(100, 170);
            Vec2 place =
                    centre.plus(Vec2.ofBearing(bearingDeg).times(radiusM * random.between(1.8, 2.4 + 0.5 * i) / 350));
            double fraction = random.between(0.82, 0.95) - 0.09 * i;
            plan.pillars.add(new Pillar(
                    place, radiusM * random.between(0.6, 0.95), heightM * fraction, random.between(0.13, 0.2)));
        }
    }

    private void headland(Vec2 centre, Vec2 outwards, double heightM) {
        cliff(centre, 0.27, heightM);
        plan.pillars.add(new Pillar(centre, random.between(13, 19), heightM * random.between(1.5, 1.9), 0.15));
        stacks(centre.plus(outwards.times(0.13)), outwards, heightM);
    }

    private void fin(Vec2 from, Vec2 to, double heightM) {
        double halfWidth = (7 + 0.15 * heightM) / 350;
        plan.fins.add(new IslandPlan.Fin(new Capsule(from, to, 1.25 * halfWidth, halfWidth), heightM));
        plan.pillars.add(new Pillar(to, 0.15 * heightM, heightM * random.between(0.7, 0.95), 0.22));
        plan.pillars.add(new Pillar(from, 0.28 * heightM, heightM * random.between(1.2, 1.45), 0.12));
        stacks(to, to.minus(from).times(1 / to.distanceTo(from)), 0.8 * heightM);
    }

    /** Adds sea stacks: pillars off a headland that get smaller outwards. */
    private void stacks(Vec2 from, Vec2 outwards, double heightM) {
        for (int i = 1; i <= 3; i++) {
            Vec2 place = from.plus(outwards.times(0.07 + 0.05 * i))
                    .plus(random.direction().times(0.025 * i));
            double tallM = heightM * random.between(0.8, 1.2) / i;
            plan.pillars.add(new Pillar(place, 2.2 + 0.09 * tallM, tallM + 3, random.between(0.16, 0.26)));
        }
    }
}
