package spindrift.world.film;

import java.util.List;
import spindrift.engine.camera.CameraTrack;
import spindrift.engine.criteria.Region;
import spindrift.engine.curve.Curve;
import spindrift.engine.error.BadInputException;

/**
 * How a scene is filmed.
 *
 * @param name safe as one part of a path
 * @param scene the name of one of the film's scenes
 * @param actionClock drives waves, foam and lightning
 * @param skyClock drives sun, clouds and weather
 * @param exposureStops over seconds from the shot's start
 * @param goldens in the order written; a script gives every shot at least one
 * @param regions the parts of its picture that the script has named
 * @param allowances what its camera does on purpose
 */
public record Shot(
        String name,
        String scene,
        long frameCount,
        ClockMap actionClock,
        ClockMap skyClock,
        CameraTrack camera,
        Curve exposureStops,
        List<Golden> goldens,
        List<Region> regions,
        Optics optics,
        Edit edit,
        Look look,
        Titles titles,
        List<Allowance> allowances) {
    public Shot {
        Names.check("A shot's name", name);
        Limit.LENS.check(camera.lensMm());
        Limit.EXPOSURE.check(exposureStops);
        Limit.ACTION_SPEED.check(actionClock.speed());
        Limit.SKY_SPEED.check(skyClock.speed());
        goldens = List.copyOf(goldens);
        regions = List.copyOf(regions);
        allowances = List.copyOf(allowances);
        Names.requireDistinct("golden frames", goldens.stream().map(Golden::label));
        if (frameCount < 1) {
            throw new BadInputException("The shot '" + name + "' has no frames.");
        }
        if (goldens.stream().anyMatch(golden -> golden.frame() < 0 || golden.frame() >= frameCount)) {
            throw new BadInputException("The shot '" + name + "' has a golden frame outside it.");
        }
    }

    /** Its length in the film as it is cut, which leaves out any handles. */
    public long cutFrames() {
        return frameCount - 2 * edit.start();
    }
}
