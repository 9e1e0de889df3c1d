package spindrift.sky.state;

import java.util.List;
import java.util.Optional;
import spindrift.core.digest.HashTag;
import spindrift.sky.lightning.Bolt;

/**
 * The two keyframes that a snapshot's sky is interpolated from. Clouds, their shadows and the sky's tables change slowly,
 * so they are drawn only {@link #PER_SECOND} times in a second of a shot. A snapshot's keyframes have no bolts.
 *
 * @param laterShare the weight of the later keyframe. At 0, the two are the same.
 */
@HashTag("SkyKeys")
public record SkyKeys(SkyKey earlier, SkyKey later, double laterShare) {
    public static final int PER_SECOND = 3;

    /** Returns these keyframes lit by some bolts, scaled so that the first has full strength. */
    public SkyKeys litBy(List<Bolt> bolts) {
        List<Bolt> scaled = bolts.stream()
                .map(bolt -> new Bolt(
                        bolt.seed(),
                        bolt.groundPointM(),
                        bolt.topM(),
                        bolt.glowCentreM(),
                        bolt.strength() / bolts.get(0).strength()))
                .toList();
        return new SkyKeys(earlier.withBolts(scaled), later.withBolts(scaled), laterShare);
    }

    /** Returns the keyframes around an instant, unless the sky or the camera changes too fast to interpolate. */
    public static Optional<SkyKeys> around(SkyKey now, SkyKey earlier, SkyKey later, double laterShare) {
        if (!earlier.isCloseTo(later) || !later.isCloseTo(earlier) || !now.isCloseTo(earlier)) {
            return Optional.empty();
        }
        // A frozen sky has one state, so that its frames have one hash.
        boolean single = laterShare == 0 || earlier.equals(later);
        return Optional.of(single ? new SkyKeys(earlier, earlier, 0) : new SkyKeys(earlier, later, laterShare));
    }
}
