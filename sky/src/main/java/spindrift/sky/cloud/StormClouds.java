package spindrift.sky.cloud;

import static spindrift.sky.cloud.Cloud.UNTURNED;

import java.util.ArrayList;
import java.util.List;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;
import spindrift.sky.weather.StormCell;

/** Places the clouds of a storm cell. Each fades in over its own range of the cell's intensity. */
public final class StormClouds {
    /** The height of the shelf's underside at its front, and how much higher it is at its back. */
    public static final double CEILING_M = 440;

    public static final double CLIMB_M = 330;

    /** How far the shelf's centre lies behind the storm's eye, and half its length and depth, all in radii. */
    public static final double SHELF_BEHIND = 0.3;

    public static final Vec2 SHELF_HALF_SIZE = new Vec2(2, 0.92);

    private static final double TOWERS_BASE_M = 830;
    private static final int SCUD = 14;

    /** One tower of every storm, placed in radii from the eye. It begins to grow at {@code firstIntensity}. */
    private record TowerSpec(
            CloudKind kind, double along, double ahead, double scale, double stretch, double firstIntensity) {}

    /** A line of towers that rises from a low flank to the main thunderhead, with smaller ones at its foot. */
    private static final List<TowerSpec> TOWERS = List.of(
            new TowerSpec(CloudKind.THUNDERHEAD, 0.3, -0.65, 1.15, 0.88, 0.22),
            new TowerSpec(CloudKind.THUNDERHEAD, 1.02, -0.6, 0.95, 0.85, 0.35),
            new TowerSpec(CloudKind.THUNDERHEAD, -0.42, -0.8, 0.85, 0.72, 0.4),
            new TowerSpec(CloudKind.TOWER, -0.45, -0.3, 0.75, 1.15, 0),
            new TowerSpec(CloudKind.TOWER, -1.12, -0.45, 0.9, 1.2, 0.15),
            new TowerSpec(CloudKind.TOWER, -1.65, -0.3, 0.62, 1, 0.35),
            new TowerSpec(CloudKind.TOWER, 0.12, -0.05, 0.62, 1.15, 0.1),
            new TowerSpec(CloudKind.TOWER, 0.8, -0.05, 0.66, 1.2, 0.3),
            new TowerSpec(CloudKind.TOWER, 1.7, -0.35, 0.85, 1.3, 0.45));

    private final StormCell cell;
    private final RandomStream random;
    private final double size;

    private StormClouds(StormCell cell) {
        this.cell = cell;
        random = new RandomStream(Hash.of(cell.seed(), "clouds"));
        size = cell.radiusM() / StormCell.DEFAULT_RADIUS_M;
    }

    static List<Cloud> of(StormCell cell) {
        StormClouds storm = new StormClouds(cell);
        List<Cloud> clouds = new ArrayList<>();
        TOWERS.forEach(spec -> clouds.add(storm.tower(spec)));
        clouds.add(storm.shelf());
        clouds.add(storm.anvil());
        for (int i = 0; i < SCUD; i++) {
            clouds.add(storm.scud(i));
        }
        return clouds.stream().filter(cloud -> cloud.density() > 0).toList();
    }

    /** Returns how far the shelf has formed, from 0 to 1. */
    public static double shelfDensity(StormCell cell) {
        return Scalars.smoothstep(0.25, 0.55, cell.intensity());
    }

    private Cloud tower(TowerSpec spec) {
        double growth = Scalars.smoothstep(spec.firstIntensity, spec.firstIntensity + 0.5, cell.intensity());
        int shapes = spec.kind.shapes();
        // The last shapes of a kind are its tallest.
        int shape = spec.kind == CloudKind.THUNDERHEAD ? random.below(shapes) : shapes - 1 - random.below(3);
        CloudShapeId id = new CloudShapeId(spec.kind, shape);
        double along = spec.along + random.between(-0.08, 0.08);
        Vec3 baseM = place(along, spec.ahead + random.between(-0.06, 0.06), TOWERS_BASE_M);
        double scale = size * spec.scale * random.between(0.9, 1.1) * Scalars.mix(0.4, 1, growth);
        double density = Scalars.smoothstep(0, 0.12, growth);
        return new Cloud(
                id, CloudLayer.HEAPED, baseM, scale, spec.stretch, UNTURNED, density, shade(), true, variation());
    }

    private Cloud shelf() {
        CloudShapeId id = anyShape(CloudKind.SHELF);
        Vec3 baseM = place(0, -SHELF_BEHIND, CEILING_M);
        double scale = size * cell.spread();
        return new Cloud(
                id, CloudLayer.LOW, baseM, scale, 1 / scale, cell.line(), shelfDensity(cell), 1, true, variation());
    }

    private Cloud anvil() {
        double growth = Scalars.smoothstep(0.6, 0.95, cell.intensity());
        CloudShapeId id = anyShape(CloudKind.BANK);
        Vec3 baseM = place(0.55, -0.6, TOWERS_BASE_M + 4200 * size);
        double scale = size * Scalars.mix(1, 3.6, growth);
        double density = Scalars.smoothstep(0, 0.5, growth);
        return new Cloud(id, CloudLayer.ANVILS, baseM, scale, 0.6, UNTURNED, density, shade(), true, variation());
    }

    /** Returns one scud cloud. Most hang under the shelf's rim. */
    private Cloud scud(int number) {
        Vec2 out = Vec2.ofBearing(137.5 * number + random.between(0, 40)).times(Math.sqrt(random.between(0.15, 1)));
        CloudShapeId id = anyShape(CloudKind.SCRAP);
        double ahead = out.z() * SHELF_HALF_SIZE.z() - SHELF_BEHIND;
        Vec3 baseM = place(out.x() * SHELF_HALF_SIZE.x(), ahead, random.between(210, 290));
        double density = Scalars.smoothstep(0.5, 0.85, cell.intensity());
        return new Cloud(
                id, CloudLayer.SCUD, baseM, random.between(0.9, 1.6), 0.7, UNTURNED, density, 1, true, variation());
    }

    private CloudShapeId anyShape(CloudKind kind) {
        return new CloudShapeId(kind, random.below(kind.shapes()));
    }

    private double shade() {
        return Scalars.smoothstep(0.1, 0.7, cell.intensity());
    }

    private Vec3 place(double along, double ahead, double heightM) {
        return cell.placeOf(along * cell.spread(), ahead * cell.spread()).atHeight(heightM);
    }

    private Vec3 variation() {
        return new Vec3(random.unit(), random.unit(), random.unit());
    }
}
