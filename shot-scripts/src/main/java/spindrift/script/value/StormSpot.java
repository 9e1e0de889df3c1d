package spindrift.script.value;

import java.util.function.Supplier;
import spindrift.engine.math.Vec2;
import spindrift.engine.time.Time;
import spindrift.world.lookout.Lookout;

/**
 * A storm that a query found. Used as a position it is the storm's eye at sea level, and used as a time it is the
 * moment when the storm is there.
 */
public final class StormSpot extends Spot {
    private final Lookout.Sighting sighting;

    public StormSpot(Lookout.Sighting sighting, Supplier<Vec2> originM) {
        super(sighting.cell().centreM().atHeight(0), originM);
        this.sighting = sighting;
    }

    /** Returns the storm's time on the world's clock. */
    public Time moment() {
        return Time.ofSeconds((double) sighting.moment().seconds());
    }

    public double getStrength() {
        return sighting.cell().intensity();
    }

    public double getRadius() {
        return sighting.cell().radiusM();
    }

    public long getDay() {
        return sighting.moment().day();
    }

    public String getTime() {
        return sighting.moment().clock();
    }

    @Override
    public String toString() {
        return "the storm at " + getTime() + " on day " + getDay() + ", over " + super.toString();
    }
}
