package spindrift.engine.particle.texture;

import static spindrift.engine.particle.texture.SpriteCell.SIDE;

import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.noise.Noise;
import spindrift.core.noise.RandomStream;

/** Bakes thrown water, by adding up ligaments and drops. Its light comes from the slope of its thickness. */
final class WaterBaker {
    private static final double TEXEL = 2.0 / SIDE;

    private final SpriteCell cell = new SpriteCell();
    private final RandomStream random;
    private final int seed;

    private WaterBaker(int seed) {
        this.seed = seed;
        random = new RandomStream(Hash.of(seed, "water"));
    }

    /** Returns clots of white water that fly upwards, each with a tail of spray behind it. */
    static SpriteCell jet(int seed) {
        WaterBaker baker = new WaterBaker(seed);
        RandomStream random = baker.random;
        for (int clot = 0; clot < 36; clot++) {
            double angle = 0.26 * random.gaussian();
            double reach = random.between(0.5, 1.7) * (1 - 0.45 * Math.abs(angle));
            double x = reach * StrictMath.sin(angle);
            baker.clot(x, reach * StrictMath.cos(angle) - 0.9, angle, random.between(0.1, 0.26) * (1.5 - 0.55 * reach));
        }
        for (int finger = 0; finger < 7; finger++) {
            double angle = 0.3 * random.gaussian();
            baker.finger(0.5 * angle, -0.3, angle, random.between(0.6, 1.1), random.between(0.02, 0.05));
        }
        baker.scatter(300, 0.33, 0.42);
        return baker.lit();
    }

    /** Returns a film that has torn into a web, whose rim throws off fingers and drops. */
    static SpriteCell sheet(int seed) {
        WaterBaker baker = new WaterBaker(seed);
        for (int i = 0; i < SIDE * SIDE; i++) {
            baker.cell.thickness[i] = (float) baker.film(SpriteCell.place(i % SIDE), SpriteCell.place(i / SIDE));
        }
        RandomStream random = baker.random;
        for (int finger = 0; finger < 12; finger++) {
            double x = random.between(-0.42, 0.42);
            double angle = 0.7 * x + 0.1 * random.gaussian();
            baker.finger(x, random.between(-0.7, -0.2), angle, random.between(0.5, 1.15), random.between(0.02, 0.06));
        }
        for (int clot = 0; clot < 14; clot++) {
            double x = random.between(-0.6, 0.6);
            baker.clot(x, random.between(0, 0.6) - 0.5 * x * x, 0.7 * x, random.between(0.07, 0.17));
        }
        baker.scatter(220, 0.35, 0.38);
        return baker.lit();
    }

    /** Returns parallel strings of water. */
    static SpriteCell stream(int seed) {
        WaterBaker baker = new WaterBaker(seed);
        RandomStream random = baker.random;
        for (int string = 0; string < 14; string++) {
            double x = 0.3 * random.gaussian();
            baker.finger(x, random.between(-0.95, -0.3), 0.08 * x, random.between(0.7, 1.3), random.between(0.02, 0.1));
        }
        baker.scatter(50, 0.35, 0.42);
        return baker.lit();
    }

    /** Returns loose strings of drops. */
    static SpriteCell drops(int seed) {
        WaterBaker baker = new WaterBaker(seed);
        RandomStream random = baker.random;
        for (int string = 0; string < 60; string++) {
            double x = 0.3 * random.gaussian();
            double y = random.between(-0.85, 0.6);
            for (int drop = random.below(14); drop >= 0; drop--) {
                x += 0.02 * random.gaussian() + 0.03 * x;
                y += random.between(0.005, 0.05);
                baker.blob(x, y, TEXEL * random.between(1, 2), random.between(0.3, 1));
            }
        }
        return baker.lit();
    }

    private double film(double x, double y) {
        Vec3 point = new Vec3(0.5 + 0.5 * x, 0.5 + 0.5 * y, 0.3);
        double u = 0.5 + 0.5 * x / (1 + 0.3 * y) + 0.035 * Noise.fractal(seed, point, 5, 3, 0.5);
        double v = 0.25 * y + 0.025 * Noise.fractal(seed + 7, point, 5, 3, 0.5);
        double web = 0;
        for (int cells = 9; cells < 30; cells += 12) {
            Noise.Nearest nearest = Noise.cells(seed + cells, u, v, cells);
            web += (StrictMath.exp(-7 * (nearest.second() - nearest.first())) + nearest.first()) * 2.2 / (cells + 3);
        }
        double body =
                1 - x * x / 0.5 - (y + 0.25) * (y + 0.25) / 0.45 + 0.4 * Noise.fractal(seed + 13, point, 4, 4, 0.6);
        return Math.max(Math.min(1.6 * body, 1) * (0.05 + 1.1 * web) - 0.04, 0) * Scalars.smoothstep(0, 0.2, body);
    }

    /** Adds a clot of spray: a dense, pointed head, and a tail that widens and thins behind it. */
    private void clot(double x, double y, double angle, double size) {
        double sine = StrictMath.sin(angle);
        double cosine = StrictMath.cos(angle);
        for (int drop = 0; drop < 7000 * size * size; drop++) {
            double behind = 2.6 * size * StrictMath.pow(random.unit(), 1.4);
            double aside = (0.04 * size + 0.26 * behind) * random.gaussian();
            double atX = x - behind * sine + aside * cosine;
            double atY = y - behind * cosine - aside * sine;
            blob(atX, atY, TEXEL * random.between(1, 2.2), random.between(0.05, 0.45));
            if (drop % 12 == 0) {
                blob(atX, atY, 0.15 * size + 0.4 * behind, 0.015);
            }
        }
    }

    /** Adds a wandering ligament of many small blobs, which narrows and then breaks into beads. */
    private void finger(double fromX, double fromY, double angle, double length, double width) {
        double x = fromX;
        double y = fromY;
        int wander = random.below(1000);
        int steps = (int) (length / TEXEL);
        for (int step = 0; step < steps; step++) {
            double along = (double) step / steps;
            double heading = angle * (0.7 + 0.6 * along) + 0.3 * Noise.gradient(wander, 5 * y, 0.3, 0.6);
            x += TEXEL * StrictMath.sin(heading);
            y += TEXEL * StrictMath.cos(heading);
            double clot = Math.max(1 + 2 * along * Noise.gradient(wander + 1, 11 * y, 0.3, 0.6) - 0.55 * along, 0);
            double spread = width * (1.05 - along) * clot;
            double weight = Scalars.smoothstep(0, 0.4, along) * Math.min(clot * clot, 1.5);
            blob(x, y, 2 * spread + TEXEL, 0.012 * weight);
            for (int bead = 0; bead < 3; bead++) {
                double radius = TEXEL * random.between(1.1, 2.8);
                blob(x + 0.6 * spread * random.gaussian(), y + spread * random.gaussian(), radius, 0.16 * weight);
            }
        }
        blob(x, y, TEXEL * random.between(2, 3.5), 0.9);
    }

    /** Adds single drops, most of them small. */
    private void scatter(int count, double acrossDeviation, double upDeviation) {
        for (int drop = 0; drop < count; drop++) {
            double size = random.unit();
            double radius = TEXEL * (1 + 1.5 * size * size * size);
            blob(
                    acrossDeviation * random.gaussian(),
                    upDeviation * random.gaussian(),
                    radius,
                    random.between(0.3, 0.9));
        }
    }

    private void blob(double x, double y, double radius, double weight) {
        for (int row = texel(y - radius); row <= texel(y + radius); row++) {
            for (int column = texel(x - radius); column <= texel(x + radius); column++) {
                double dx = (SpriteCell.place(column) - x) / radius;
                double dy = (SpriteCell.place(row) - y) / radius;
                double inside = Math.max(1 - dx * dx - dy * dy, 0);
                cell.thickness[row * SIDE + column] += (float) (weight * inside * inside);
            }
        }
    }

    private static int texel(double place) {
        return (int) Scalars.clamp((place + 1) / TEXEL, 0, SIDE - 1);
    }

    /** Limits the thickness, fades out the base, and lights each texel by how much water lies to each side of it. */
    private SpriteCell lit() {
        for (int i = 0; i < SIDE * SIDE; i++) {
            cell.thickness[i] = (float)
                    (StrictMath.tanh(cell.thickness[i]) * Scalars.smoothstep(-1, -0.35, SpriteCell.place(i / SIDE)));
        }
        for (int i = 0; i < SIDE * SIDE; i++) {
            double right = lightFrom(i, 1, 0);
            double left = lightFrom(i, -1, 0);
            double top = lightFrom(i, 0, 1);
            double bottom = lightFrom(i, 0, -1);
            cell.acrossLight[i] = (float) (right - left) / 2;
            cell.upLight[i] = (float) (top - bottom) / 2;
            cell.meanLight[i] = (float) (right + left + top + bottom) / 4;
        }
        return cell;
    }

    private double lightFrom(int index, int across, int up) {
        double excess = 0;
        for (int distance = 2; distance <= 32; distance *= 2) {
            int column = (int) Scalars.clamp(index % SIDE + across * distance, 0, SIDE - 1);
            int row = (int) Scalars.clamp(Math.floorDiv(index, SIDE) + up * distance, 0, SIDE - 1);
            excess += cell.thickness[row * SIDE + column] - 0.8 * cell.thickness[index];
        }
        return Scalars.clamp(0.62 - 0.3 * excess, 0.1, 1);
    }
}
