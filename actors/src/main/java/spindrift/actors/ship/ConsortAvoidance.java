package spindrift.actors.ship;

import java.util.List;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/** Keeps a ship clear of the other ships of her convoy, whose ids are {@code consorts}. */
record ConsortAvoidance(CourseKeeping keeping, List<Integer> consorts, List<ShipEntity> ships) {
    /** The distance at which she passes a consort, as a fraction of the sum of their lengths. */
    private static final double BERTH = 0.85;

    /** The water that she leaves between her hull and one in her way, in hull lengths. */
    private static final double GAP = 0.25;

    /**
     * Bends a velocity away from each consort that it would take her too close to.
     *
     * @param toStationM the vector to her station. She passes closer to a consort that is close to that
     */
    Vec2 bent(Vec2 wantedMps, PlanarMotion motion, List<PlanarMotion> fleet, double horizonS, Vec2 toStationM) {
        Vec2 bentMps = wantedMps;
        for (int id : consorts) {
            Vec2 apartM = fleet.get(id).atM().minus(motion.atM());
            double berthM = BERTH * (keeping.body().lengthM() + ships.get(id).lengthM());
            if (apartM.length() > berthM + 2 * horizonS * keeping.body().topSpeedMps()) {
                continue;
            }
            berthM = Scalars.clamp(0.95 * apartM.distanceTo(toStationM), 0.25 * berthM, berthM);
            Vec2 closingMps = bentMps.minus(fleet.get(id).velocityMps());
            double nearestS = Scalars.clamp(apartM.dot(closingMps) / (closingMps.dot(closingMps) + 1e-9), 0, horizonS);
            Vec2 missM = apartM.minus(closingMps.times(nearestS));
            double lackM = berthM - missM.length();
            if (lackM > 0) {
                // She also sheers off to the side that she is on, and close to it she only goes round it.
                Vec2 asideMps = Bearings.starboardOf(closingMps);
                double sheer = nearestS > 0 ? (asideMps.dot(apartM) > 0 ? -1 : 1) : 0;
                Vec2 away = unit(unit(asideMps).times(sheer).minus(unit(missM)));
                bentMps = bentMps.plus(away.times(2 * lackM / Math.max(nearestS, horizonS / 3)));
                double inwardsMps =
                        Math.max(bentMps.minus(fleet.get(id).velocityMps()).dot(unit(apartM)), 0);
                bentMps = bentMps.minus(
                        unit(apartM).times(inwardsMps * Scalars.smoothstep(berthM, 0.7 * berthM, apartM.length())));
            }
        }
        return bentMps;
    }

    /** Returns the greatest speed from which she can stop short of each consort that is in her way, or soon will be. */
    double safeSpeedMps(PlanarMotion motion, List<PlanarMotion> fleet, double horizonS) {
        ScaledHull body = keeping.body();
        Vec2 ahead = Vec2.ofBearing(motion.headingDeg());
        Vec2 abeam = Bearings.starboardOf(ahead);
        double safeMps = Double.POSITIVE_INFINITY;
        for (int id : consorts) {
            PlanarMotion other = fleet.get(id);
            Vec2 apartM = other.atM().minus(motion.atM());
            ScaledHull size = ships.get(id).body();
            if (apartM.dot(ahead) <= 0 || apartM.length() > 4 * (body.lengthM() + size.lengthM())) {
                continue;
            }
            Vec2 keel = Vec2.ofBearing(other.headingDeg());
            Vec2 velocityMps =
                    keel.times(other.speedMps()).plus(other.slipMps()).minus(motion.slipMps());
            double nowM = apartM.dot(abeam);
            double soonM = nowM + velocityMps.dot(abeam) * horizonS;
            double asideM = nowM * soonM < 0 ? 0 : Math.min(Math.abs(nowM), Math.abs(soonM));
            if (asideM < body.beamM() / 2 + reachM(size, keel, abeam) + GAP * body.lengthM()) {
                double gapM = apartM.dot(ahead) - (0.5 + GAP) * body.lengthM() - reachM(size, keel, ahead);
                double closingMps = Math.copySign(keeping.stoppingSpeedMps(Math.abs(gapM)), gapM);
                safeMps = Math.min(safeMps, Math.max(velocityMps.dot(ahead) + closingMps, 0));
            }
        }
        return safeMps;
    }

    private static Vec2 unit(Vec2 vector) {
        return vector.times(1 / Math.max(vector.length(), 1e-9));
    }

    /** Returns how far a hull reaches from its middle in a direction. */
    private static double reachM(ScaledHull size, Vec2 keel, Vec2 direction) {
        return Math.max(Math.abs(keel.dot(direction)) * size.lengthM(), size.beamM()) / 2;
    }
}
