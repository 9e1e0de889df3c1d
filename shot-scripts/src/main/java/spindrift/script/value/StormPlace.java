package spindrift.script.value;

import java.util.function.Supplier;
import spindrift.core.math.Vec2;
import spindrift.core.time.Time;
import spindrift.world.query.WorldSearch;

/**
 * A storm that a query found. Used as a position it is the storm's eye at sea level, and used as a time it is the
 * moment when the storm is there.
 */
public final class StormPlace extends QueryPlace {
    private final WorldSearch.StormMatch match;

    public StormPlace(WorldSearch.StormMatch match, Supplier<Vec2> originM) {
        super(match.cell().centreM().atHeight(0), originM);
        this.match = match;
    }

    /** Returns the storm's time on the world's clock. */
    public Time moment() {
        return Time.ofSeconds((double) match.moment().seconds());
    }

    public double getStrength() {
        return match.cell().intensity();
    }

    public double getRadius() {
        return match.cell().radiusM();
    }

    public long getDay() {
        return match.moment().day();
    }

    public String getTime() {
        return match.moment().clock();
    }

    @Override
    public String toString() {
        return "the storm at " + getTime() + " on day " + getDay() + ", over " + super.toString();
    }
}
