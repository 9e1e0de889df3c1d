package spindrift.sky.cloud;

import java.util.ArrayList;
import java.util.List;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.noise.Noise;
import spindrift.core.noise.RandomStream;

/** Generates the large metaballs that set a cloud shape's outline, with its base at height 0. */
final class CloudOutline {
    private final RandomStream random;
    private final double radiusM;
    private final Vec2 along;
    private final List<Metaball> balls = new ArrayList<>();

    private CloudOutline(CloudShapeId id) {
        random = new RandomStream(Hash.of(id.seed(), "armature"));
        radiusM = id.kind().radiusM();
        along = random.direction();
    }

    static List<Metaball> of(CloudShapeId id) {
        CloudOutline outline = new CloudOutline(id);
        // The shapes of a kind run evenly from its flattest to its tallest.
        double rank = id.number() / (id.kind().shapes() - 1.0);
        switch (id.kind()) {
            case THUNDERHEAD -> outline.thunderhead();
            case SHELF -> outline.shelf();
            case TOWER -> outline.cumulus(Scalars.mix(0.45, 1.1, rank), 9);
            case BANK -> outline.bank();
            case HEAP -> outline.cumulus(Scalars.mix(0.26, 0.85, rank * rank), 7);
            case PUFF -> outline.cumulus(Scalars.mix(0.28, 0.65, rank), 5);
            case SCRAP -> outline.scraps();
        }
        return outline.balls;
    }

    private void cumulus(double tallness, int heads) {
        for (int i = 0; i < 38; i++) {
            double reach = random.between(-0.88, 0.88);
            double size = radiusM * random.between(0.13, 0.25) * (1.1 - 0.5 * Math.abs(reach));
            Vec2 place = onBase(reach, 0.3 * random.gaussian() * (1.1 - 0.5 * Math.abs(reach)));
            balls.add(new Metaball(place.atHeight(size * random.between(0, 0.45)), 1.35 * size, 0.8 * size));
        }
        Vec2 lean = random.direction().times(random.between(0.05, 0.3));
        turret(random.between(-0.35, 0.35), tallness, lean, 34);
        for (int i = 1; i < heads; i++) {
            turret(random.between(-0.75, 0.75), tallness * random.between(0.3, 0.92), lean, 13);
        }
    }

    /** Adds a column of rising air: a solid core in a dome of smaller blobs. */
    private void turret(double reach, double tallness, Vec2 lean, int bubbles) {
        Vec2 foot = onBase(reach, 0.22 * random.gaussian());
        double heightM = radiusM * tallness * (1 - 0.9 * reach * reach);
        double widthM = Math.max(heightM * random.between(0.38, 0.54), 0.17 * radiusM);
        for (int i = 0; i < 3; i++) {
            double y = heightM * (0.15 + 0.25 * i);
            double size = widthM * (0.85 - 0.1 * i);
            balls.add(new Metaball(foot.plus(lean.times(y)).atHeight(y), size, size));
        }
        for (int i = 0; i < bubbles; i++) {
            double rise = random.unit();
            double size = radiusM * random.between(0.08, 0.17) * (1.15 - 0.3 * rise);
            double outM = widthM * Math.sqrt(random.between(0.3, 1) * (1.05 - rise * rise * rise));
            Vec2 place = foot.plus(lean.times(rise * heightM))
                    .plus(random.direction().times(outM));
            balls.add(new Metaball(place.atHeight(0.88 * rise * heightM + 0.2 * size), 1.1 * size, 0.95 * size));
        }
    }

    /** Adds rolls of different depths side by side, so that light comes through between them. */
    private void bank() {
        int rolls = 17;
        for (int roll = 0; roll < rolls; roll++) {
            double out = Math.sqrt((roll + 0.3) / rolls);
            Vec2 middle = Vec2.ofBearing(137.5 * roll + 25 * random.gaussian()).times(0.8 * out * radiusM);
            double size = radiusM * random.between(0.09, 0.2) * (1.15 - 0.4 * out);
            double sag = random.between(0.25, 0.9);
            for (int i = 0; i < 7; i++) {
                double part = size * random.between(0.55, 1);
                Vec2 place = middle.plus(
                        onBase(random.gaussian(), 0.55 * random.gaussian()).times(0.85 * size / radiusM));
                balls.add(new Metaball(
                        place.atHeight(size * (sag + random.between(-0.15, 0.6))), 1.45 * part, 0.8 * part));
            }
        }
    }

    /** Adds one large column, with smaller ones around it. */
    private void thunderhead() {
        Vec2 lean = random.direction().times(0.07);
        column(Vec2.ZERO, 0.62 * radiusM, 2.55 * radiusM, lean, 110);
        double firstDeg = 360 * random.unit();
        for (int i = 0; i < 5; i++) {
            Vec2 foot =
                    Vec2.ofBearing(firstDeg + 72 * i + 15 * random.gaussian()).times(0.55 * radiusM);
            column(foot, radiusM * random.between(0.28, 0.38), radiusM * random.between(0.55, 1.6), lean, 24);
        }
    }

    private void column(Vec2 foot, double widthM, double heightM, Vec2 lean, int bubbles) {
        for (double y = 0.2 * widthM; y < heightM - 0.5 * widthM; y += 0.5 * widthM) {
            balls.add(new Metaball(foot.plus(lean.times(y)).atHeight(y), 0.78 * widthM, 0.78 * widthM));
        }
        for (int i = 0; i < bubbles; i++) {
            double rise = random.unit();
            double size = random.between(6, 15) * Math.sqrt(widthM);
            double outM = widthM * Math.sqrt(1.02 - StrictMath.pow(rise, 5)) * random.between(0.66, 1.02);
            Vec2 place = foot.plus(lean.times(rise * heightM))
                    .plus(random.direction().times(outM));
            balls.add(new Metaball(place.atHeight(rise * (heightM - size)), 1.1 * size, size));
        }
    }

    /** Adds three flat rings, each set back from the one below, around a ceiling of rolls. */
    private void shelf() {
        double depth = StormClouds.SHELF_HALF_SIZE.z() / StormClouds.SHELF_HALF_SIZE.x();
        int noiseSeed = random.below(1 << 20);
        for (int tier = 0; tier < 3; tier++) {
            for (int i = 0; i < 180; i++) {
                Vec2 out = Vec2.ofBearing(2 * i);
                double wander = Noise.gradient(noiseSeed + tier, 3 * out.x(), 3 * out.z(), 0.5);
                double sway = Noise.gradient(noiseSeed + tier, 4 * out.x(), 4 * out.z(), 7.5);
                double size = random.between(270, 330);
                double inM = 260 + 230 * tier + 170 * wander + 20 * random.gaussian();
                Vec3 place = new Vec3(
                        out.x() * (radiusM - 1.6 * inM),
                        45 + 185 * tier + 50 * sway,
                        out.z() * (depth * radiusM - inM));
                balls.add(new Metaball(lifted(place, depth), 1.3 * size, (0.27 + 0.04 * tier) * size));
            }
        }
        for (int i = 0; i < 420; i++) {
            Vec2 out = Vec2.ofBearing(137.5 * i).times(Math.sqrt(i / 420.0));
            Vec2 place = new Vec2(out.x() * (radiusM - 1400), out.z() * (depth * radiusM - 900))
                    .plus(random.direction().times(90));
            double size = random.between(200, 340);
            balls.add(new Metaball(lifted(place.atHeight(random.between(60, 280)), depth), 1.2 * size, 0.55 * size));
            balls.add(new Metaball(lifted(place.atHeight(370), depth), 400, 130));
        }
    }

    /** Raises the back of a shelf, which lets light from the horizon in under it. */
    private Vec3 lifted(Vec3 placeM, double depth) {
        return placeM.plus(
                Vec3.UP.times(StormClouds.CLIMB_M * Scalars.smoothstep(0.3, -0.9, placeM.z() / (depth * radiusM))));
    }

    private void scraps() {
        for (int shred = 0; shred < 6; shred++) {
            Vec3 place = onBase(0.3 * random.gaussian(), 0.2 * random.gaussian())
                    .atHeight(radiusM * random.between(0.3, 0.5));
            for (int i = 0; i < 9; i++) {
                double size = radiusM * random.between(0.06, 0.17) * (1.2 - 0.06 * i);
                balls.add(new Metaball(place, 1.4 * size, 0.75 * size));
                place = place.plus(onBase(0.13 * random.gaussian(), 0.09 * random.gaussian())
                        .atHeight(0.04 * radiusM * random.gaussian()));
            }
        }
    }

    private Vec2 onBase(double lengthwise, double crosswise) {
        return along.times(lengthwise)
                .plus(new Vec2(-along.z(), along.x()).times(crosswise))
                .times(radiusM);
    }
}
