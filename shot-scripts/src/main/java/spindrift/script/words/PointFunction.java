package spindrift.script.words;

import groovy.lang.Closure;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import spindrift.core.camera.Motion;
import spindrift.core.error.BadInputException;
import spindrift.core.math.Vec3;
import spindrift.core.time.FrameRate;
import spindrift.script.value.SourceLocation;

/** A script's function from seconds to a position. It is sampled once its shot's length is known. */
final class PointFunction implements Function<CameraContext, Motion> {
    /** The sampling limit: over nine hours at 30 fps, and about 50 MB of points. */
    private static final int MAX_FRAMES = 1_000_000;

    private final Closure<?> function;
    private final Function<@Nullable Object, Vec3> reader;
    private final SourceLocation place = SourceLocation.here();
    private @Nullable Motion sampled;

    /** Wraps a closure. The reader validates and converts each result. */
    PointFunction(Closure<?> function, Function<@Nullable Object, Vec3> reader) {
        if (function.getMaximumNumberOfParameters() != 1) {
            throw new BadInputException("A camera's function takes the time alone. Write it like: { t -> [t, 8, 0] }");
        }
        this.function = function;
        this.reader = reader;
    }

    /** Samples the function on the first call only, since the variables that it captures may change later. */
    @Override
    public Motion apply(CameraContext context) {
        if (sampled == null) {
            sampled = sample(context.rate(), context.frameCount());
        }
        return sampled;
    }

    private Motion sample(FrameRate rate, long frameCount) {
        if (frameCount > MAX_FRAMES) {
            throw place.error("A function drives at most " + MAX_FRAMES + " frames, and this shot has " + frameCount
                    + ". Use keys or a dolly, or split the shot.");
        }
        List<Vec3> points = LongStream.range(0, frameCount)
                .mapToObj(frame -> pointAt(rate.secondsAt(frame)))
                .toList();
        return new Motion.Sampled(rate, 0, points);
    }

    private Vec3 pointAt(double timeS) {
        try {
            Object result = function.call(timeS);
            return place.attribute(() -> reader.apply(result));
        } catch (Exception | AssertionError | StackOverflowError e) {
            throw new FunctionFailure(timeS, e);
        }
    }
}
