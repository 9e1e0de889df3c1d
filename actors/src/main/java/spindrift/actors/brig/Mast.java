package spindrift.actors.brig;

import java.util.List;
import spindrift.actors.boat.DeckPlan;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/**
 * One of the brig's masts: a lower mast, a topmast and a topgallant mast, each stepped ahead of the one below. Heights
 * are above the waterline.
 */
enum Mast {
    FORE(0, -7.6, 1.5, 0.94),
    MAIN(1, 3.2, 3.5, 1);

    private static final double RADIUS_M = 0.29;

    /** Its index in the deck plan. */
    final int number;

    final double zM;

    /** Its spars' size, as a multiple of the mainmast's. */
    final double size;

    private final double rakeSlope;

    Mast(int number, double zM, double rakeDeg, double size) {
        this.number = number;
        this.zM = zM;
        this.size = size;
        rakeSlope = StrictMath.tan(StrictMath.toRadians(rakeDeg));
    }

    static Mast numbered(int number) {
        return List.of(FORE, MAIN).get(number);
    }

    /** Returns the height of its top, the platform at the head of the lower mast. */
    double topM() {
        return 13.2 * size;
    }

    double capM() {
        return 15.2 * size;
    }

    double crosstreesM() {
        return 22.6 * size;
    }

    double topmastCapM() {
        return 23.8 * size;
    }

    double topgallantHoundsM() {
        return 28.4 * size;
    }

    double truckM() {
        return 30.4 * size;
    }

    /** Returns the point of the lower mast's axis, or of that line produced, at a height. */
    Vec3 lower(double yM) {
        return new Vec3(0, yM, zM + rakeSlope * (yM - BrigLines.deck(0, zM).y()));
    }

    Vec3 topmast(double yM) {
        return lower(yM).minus(new Vec3(0, 0, 0.46));
    }

    Vec3 topgallant(double yM) {
        return lower(yM).minus(new Vec3(0, 0, 0.74));
    }

    /** Returns the point of the axis of the thickest spar at a height. */
    Vec3 axis(double yM) {
        if (yM <= capM()) {
            return lower(yM);
        }
        return yM <= topmastCapM() ? topmast(yM) : topgallant(yM);
    }

    /** Returns a point of a smooth line that keeps to the foremost spar at each height. */
    Vec3 foremost(double yM) {
        return lower(yM)
                .mix(topmast(yM), Scalars.smoothstep(topM() - 1.5, topM() - 0.3, yM))
                .mix(topgallant(yM), Scalars.smoothstep(crosstreesM() - 1.2, crosstreesM() - 0.2, yM));
    }

    /** Returns the radius of the thickest spar at a height. */
    double radiusM(double yM) {
        if (yM <= capM()) {
            return lowerRadiusM(yM);
        }
        return yM <= topmastCapM() ? topmastRadiusM(yM) : topgallantRadiusM(yM);
    }

    double lowerRadiusM(double yM) {
        return RADIUS_M - 0.07 * yM / capM();
    }

    double topmastRadiusM(double yM) {
        return 0.18 - 0.06 * (yM - topM()) / (topmastCapM() - topM());
    }

    double topgallantRadiusM(double yM) {
        return 0.105 - 0.065 * (yM - crosstreesM()) / (truckM() - crosstreesM());
    }

    DeckPlan.MastLine line() {
        return new DeckPlan.MastLine(BrigLines.deck(0, zM), topgallant(truckM()), RADIUS_M);
    }
}
