package spindrift.film;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Optional;
import spindrift.core.camera.CameraTrack;
import spindrift.core.criteria.Region;
import spindrift.core.curve.Curve;
import spindrift.core.digest.Default;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Names;
import spindrift.film.title.Titles;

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
 * @param only the actors to draw on a transparent ground, or none to draw everything
 * @param crop where an output of another shape looks
 * @param chart the chart that it shows in place of the scene
 */
public record Shot(
        @JsonProperty("name") String name,
        @JsonProperty("scene") String scene,
        @JsonProperty("frameCount") long frameCount,
        @JsonProperty("actionClock") ClockMap actionClock,
        @JsonProperty("skyClock") ClockMap skyClock,
        @JsonProperty("camera") CameraTrack camera,
        @JsonProperty("exposureStops") Curve exposureStops,
        @JsonProperty("goldens") List<GoldenMarker> goldens,
        @JsonProperty("regions") List<Region> regions,
        @JsonProperty("optics") Optics optics,
        @JsonProperty("edit") Edit edit,
        @JsonProperty("look") GradeCurves grade,
        @JsonProperty("titles") Titles titles,
        @JsonProperty("allowances") List<AllowedHazard> allowances,
        @JsonProperty("only") @Default("EVERYTHING") List<String> only,
        @JsonProperty("crop") @Default("CENTRED") Optional<CropCentre> crop,
        @JsonProperty("chart") @Default("NO_CHART") Optional<ChartSpec> chart) {
    public static final List<String> EVERYTHING = List.of();
    public static final Optional<CropCentre> CENTRED = Optional.empty();
    public static final Optional<ChartSpec> NO_CHART = Optional.empty();

    public Shot {
        only = List.copyOf(only);
        Names.check("A shot's name", name);
        CameraLimits.LENS.check(camera.lensMm());
        GradeCurves.EXPOSURE.check(exposureStops);
        ClockMap.ACTION_SPEED.check(actionClock.speed());
        ClockMap.SKY_SPEED.check(skyClock.speed());
        goldens = List.copyOf(goldens);
        regions = List.copyOf(regions);
        allowances = List.copyOf(allowances);
        Names.requireDistinct("golden frames", goldens.stream().map(GoldenMarker::label));
        if (frameCount < 1) {
            throw new BadInputException("The shot '" + name + "' has no frames.");
        }
        if (goldens.stream().anyMatch(golden -> golden.frame() < 0 || golden.frame() >= frameCount)) {
            throw new BadInputException("The shot '" + name + "' has a golden frame outside it.");
        }
    }

    /** Returns the shot's length in frames, without handles. */
    public long cutFrames() {
        return frameCount - 2 * edit.handleFrames();
    }

    public Shot withCamera(CameraTrack track) {
        return with(track, optics, edit);
    }

    /** Returns this shot for a draft: with no blur, dissolve or fade. */
    public Shot plain() {
        return with(camera, Optics.PINHOLE, new Edit(0, 0, 0, edit.handles()));
    }

    private Shot with(CameraTrack track, Optics lens, Edit cuts) {
        return new Shot(
                name,
                scene,
                frameCount,
                actionClock,
                skyClock,
                track,
                exposureStops,
                goldens,
                regions,
                lens,
                cuts,
                grade,
                titles,
                allowances,
                only,
                crop,
                chart);
    }
}
