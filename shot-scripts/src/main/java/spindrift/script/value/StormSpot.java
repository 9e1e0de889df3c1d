package spindrift.script.value;

import java.util.function.Supplier;
import spindrift.engine.math.Vec2;
import spindrift.engine.time.Time;
import spindrift.world.lookout.Lookout;

/** A storm that a query found. As a place, it is the storm's eye at sea level, and as a time, the moment when it is there. */
public final class StormSpot extends Spot {
    private final Lookout.Sighting sighting;

    public StormSpot(Lookout.Sighting sighting, Supplier<Vec2> originM) {
        super(sighting.cell().centreM().atHeight(0), originM);
        this.sighting = sighting;
    }

    /** On the world's clock. */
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
