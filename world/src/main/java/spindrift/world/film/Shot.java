package spindrift.world.film;

import java.util.List;
import spindrift.engine.camera.CameraTrack;
import spindrift.engine.criteria.Region;
import spindrift.engine.curve.Curve;
import spindrift.engine.error.BadInputException;

/**
 * One continuous camera view of a scene, with its timing, grade and titles.
 *
 * @param name safe as one part of a path
 * @param scene the name of one of the film's scenes
 * @param actionClock drives fast motion, such as waves, foam and lightning
 * @param skyClock drives sun, clouds and weather
 * @param exposureStops over seconds from the shot's start
 * @param goldens in the order written; a script gives every shot at least one
 * @param regions the image regions that the script has named
 * @param allowances the lint hazards that are intended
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

    /** Returns the shot's length in frames, without handles. */
    public long cutFrames() {
        return frameCount - 2 * edit.start();
    }
}
