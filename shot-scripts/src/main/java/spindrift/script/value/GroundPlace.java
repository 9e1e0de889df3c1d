package spindrift.script.value;

import com.google.common.collect.ForwardingList;
import java.util.List;
import java.util.function.Supplier;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** A point on an island's ground that a query found. A word that takes {@code [x, z]} ignores its height. */
public final class GroundPlace extends QueryPlace {
    /** Its x, y and z, as a word receives them. */
    static final class GroundCoordinates extends ForwardingList<Double> {
        private final List<Double> coordinates;

        private GroundCoordinates(List<Double> coordinates) {
            this.coordinates = coordinates;
        }

        @Override
        protected List<Double> delegate() {
            return coordinates;
        }
    }

    public GroundPlace(Vec3 worldM, Supplier<Vec2> originM) {
        super(worldM, originM);
    }

    @Override
    List<Double> coordinates() {
        return new GroundCoordinates(super.coordinates());
    }
}
