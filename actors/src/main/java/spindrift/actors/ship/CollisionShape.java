package spindrift.actors.ship;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import spindrift.actors.boat.Hull;
import spindrift.actors.gltf.ModelPlacement;
import spindrift.core.math.Box;
import spindrift.core.math.Vec2;

/**
 * A floating body's convex outline, with its mass.
 *
 * @param cornersM the outline, clockwise from above, with x to starboard and z astern
 * @param radiusM the greatest distance of the outline from the body's origin
 * @param widthM the outline's least width
 * @param inertiaKgM2 the moment of inertia about the body's origin
 */
record CollisionShape(List<Vec2> cornersM, double radiusM, double widthM, double massKg, double inertiaKgM2) {
    private static final double SEAWATER_KG_PER_M3 = 1025;

    /** The fraction that a hull fills of the prism under its waterline. */
    private static final double HULL_FULLNESS = 0.75;

    /** The starboard halves of the outlines, from bow to stern, in half beams and half lengths. */
    private static final List<Vec2> HULL = List.of(
            new Vec2(0.1, -1),
            new Vec2(0.58, -0.76),
            new Vec2(0.9, -0.44),
            new Vec2(1, -0.1),
            new Vec2(1, 0.3),
            new Vec2(0.8, 0.75),
            new Vec2(0.35, 1));

    private static final List<Vec2> BOX = List.of(new Vec2(1, -1), new Vec2(1, 1));
    private static final List<Vec2> OCTAGON =
            List.of(new Vec2(0.41, -1), new Vec2(1, -0.41), new Vec2(1, 0.41), new Vec2(0.41, 1));

    /** The least width of a user's model, so that a flat one still has an outline. */
    private static final double THINNEST_M = 0.1;

    /** Returns a hull's shape. A floating prop has the octagon that fits its model's bounds. */
    static CollisionShape of(ShipEntity ship) {
        ScaledHull body = ship.body();
        Vec2 halfM = new Vec2(body.beamM() / 2, body.lengthM() / 2);
        if (ship.hull() != Hull.CRATE) {
            return of(outline(HULL, halfM), body.beamM(), HULL_FULLNESS * body.draftM());
        }
        return ship.model()
                .map(CollisionShape::ofModel)
                .orElseGet(() -> of(outline(BOX, halfM), body.beamM(), body.draftM()));
    }

    private static CollisionShape ofModel(ModelPlacement model) {
        Box bounds = model.boundsM();
        Vec2 sizeM = bounds.high().minus(bounds.low()).flat();
        Vec2 halfM = new Vec2(Math.max(sizeM.x(), THINNEST_M), Math.max(sizeM.z(), THINNEST_M)).times(0.5);
        Vec2 centreM = bounds.at(0.5, 0, 0.5).flat();
        Vec2 ahead = Vec2.ofBearing(model.turnDeg());
        List<Vec2> cornersM = outline(OCTAGON, halfM).stream()
                .map(corner -> Bearings.turned(corner.plus(centreM), ahead))
                .toList();
        double widthM = 2 * Math.min(halfM.x(), halfM.z());
        return of(cornersM, widthM, new ScaledHull(Hull.CRATE, widthM).draftM());
    }

    private static List<Vec2> outline(List<Vec2> starboard, Vec2 halfM) {
        Stream<Vec2> port = Lists.reverse(starboard).stream().map(corner -> new Vec2(-corner.x(), corner.z()));
        return Stream.concat(starboard.stream(), port)
                .map(corner -> new Vec2(corner.x() * halfM.x(), corner.z() * halfM.z()))
                .toList();
    }

    /** Sums the triangles that each edge makes with the origin. */
    private static CollisionShape of(List<Vec2> cornersM, double widthM, double meanDraftM) {
        double areaM2 = 0;
        double momentM4 = 0;
        double radiusM = 0;
        for (int index = 0; index < cornersM.size(); index++) {
            Vec2 from = cornersM.get(index);
            Vec2 to = cornersM.get((index + 1) % cornersM.size());
            double triangleM2 = Bearings.starboardOf(from).dot(to) / 2;
            areaM2 += triangleM2;
            momentM4 += triangleM2 * (from.dot(from) + from.dot(to) + to.dot(to)) / 6;
            radiusM = Math.max(radiusM, from.length());
        }
        double kgPerM2 = SEAWATER_KG_PER_M3 * meanDraftM;
        return new CollisionShape(cornersM, radiusM, widthM, kgPerM2 * areaM2, kgPerM2 * momentM4);
    }

    /** Returns the outline at a position and heading. */
    ConvexOutline placed(Vec2 atM, double headingDeg) {
        Vec2 ahead = Vec2.ofBearing(headingDeg);
        List<Vec2> placedM = new ArrayList<>(cornersM.size());
        cornersM.forEach(corner -> placedM.add(atM.plus(Bearings.turned(corner, ahead))));
        return new ConvexOutline(placedM);
    }
}
