package spindrift.script.words;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.actors.ship.ShipActor;
import spindrift.core.camera.CameraTrack;
import spindrift.core.curve.Curve;
import spindrift.core.curve.Easing;
import spindrift.core.curve.Keyframe;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.FrameSize;
import spindrift.core.limit.Limit;
import spindrift.core.limit.Names;
import spindrift.core.math.Measure;
import spindrift.core.math.Rectangle;
import spindrift.core.math.Vec2;
import spindrift.core.script.Spelling;
import spindrift.core.text.BundledFont;
import spindrift.core.time.Time;
import spindrift.film.ChartSpec;
import spindrift.script.value.Arguments;
import spindrift.script.value.ScriptValues;
import spindrift.script.value.SourceLocation;
import spindrift.world.chart.ChartText;
import spindrift.world.chart.ChartVoyage;
import spindrift.world.scene.WorldScene;
import spindrift.world.state.ChartSampler;
import spindrift.world.state.SceneActors;
import spindrift.world.state.SceneEnd;
import spindrift.world.state.VoyageReader;

/** Reads a shot's {@code chart}, and works out its sheet and its camera. */
final class ChartWord {
    private static final Limit UNTIL = new Limit("A chart's 'until:'", 0, Limit.DURATION.high(), " s");
    private static final Limit TILT = new Limit("A chart's tilt", 0, 50, " degrees");
    private static final Limit DRAWN = new Limit("The fraction of a chart's line that is drawn", 0, 1, "");
    private static final int LONGEST_TITLE = 80;
    private static final double DEFAULT_TILT_DEG = 17;
    private static final double LISTENER_HEIGHT_M = 15;

    /** A shot's chart, with the camera that looks at it. */
    record ChartShot(ChartSpec spec, CameraTrack camera) {}

    private final SourceLocation place = SourceLocation.here();
    private final String ship;
    private final Optional<String> title;
    private final Optional<Double> untilS;
    private final Optional<List<Curve>> centreM;
    private final Optional<Curve> widthM;
    private final Optional<Curve> tiltDeg;
    private final Optional<Curve> headingDeg;
    private final Optional<Curve> track;
    private final Optional<Curve> course;
    private final List<FontWords.NamedFont> fonts;

    ChartWord(Map<String, ?> named, String ship) {
        this.ship = ship;
        Arguments arguments = new Arguments(
                "chart", named, "until", "title", "centre", "width", "tilt", "heading", "track", "course", "font");
        title = arguments.optional("title", ChartWord::titleOf);
        untilS = arguments.number("until", Measure.TIME, UNTIL);
        untilS.ifPresent(timeS -> ShipActor.requireWithinLimit("The chart", timeS));
        centreM = arguments.optional("centre", ScriptValues::seaTrack);
        widthM = arguments.curve("width", Measure.LENGTH, ChartFraming.WIDTH);
        tiltDeg = arguments.curve("tilt", Measure.ANGLE, TILT);
        headingDeg = arguments.curve("heading", Measure.ANGLE, Limit.BEARING);
        track = arguments.curve("track", Measure.PLAIN, DRAWN);
        course = arguments.curve("course", Measure.PLAIN, DRAWN);
        fonts = arguments.optional("font", FontWords::read).map(FontList::fonts).orElse(List.of());
        if (fonts.stream().anyMatch(font -> font.file().isEmpty())) {
            throw new BadInputException(
                    "The 'font:' of 'chart' takes font files, such as 'kanji.ttf', for the characters"
                            + " that the bundled fonts lack. Remove the bundled font from it.");
        }
    }

    private static String titleOf(String subject, Object value) {
        String text = ScriptValues.text(subject, value).strip();
        if (text.isEmpty()
                || text.codePointCount(0, text.length()) > LONGEST_TITLE
                || text.codePoints().anyMatch(Character::isISOControl)) {
            throw ScriptValues.mismatch(subject, "one line of 1 to " + LONGEST_TITLE + " characters", value);
        }
        return text;
    }

    /** Returns the moment of the scene that its {@code until:} names. */
    Optional<SceneEnd> end() {
        return untilS.map(Time::ofSeconds).map(time -> SceneEnd.at(time, time));
    }

    /**
     * Builds the chart of a shot, which may have neither a camera nor the {@code subjects} of an {@code only}.
     *
     * @param filmed the last moment of the scene that this shot or an earlier one films
     */
    ChartShot toShot(CameraContext context, FrameSize size, SceneEnd filmed, boolean hasCamera, List<String> subjects) {
        context.requireWorld("chart", place);
        if (hasCamera) {
            throw place.error(
                    "A shot with a chart has no camera. Remove it, and frame the chart with 'centre:' and 'width:'.");
        }
        if (!subjects.isEmpty()) {
            throw place.error("A shot with a chart draws no actors, so it cannot have 'only'. Remove one of them.");
        }
        SceneActors actors = context.actorsOverTime().apply(0);
        return place.attribute(() -> Evaluation.current().untimed(() -> build(context, actors, size, filmed)));
    }

    private ChartShot build(CameraContext context, SceneActors actors, FrameSize size, SceneEnd filmed) {
        WorldScene scene = context.world();
        long seed = context.seed().getAsLong();
        String name = find(actors);
        double lengthS = context.rate().secondsAt(context.frameCount());
        double endS = untilS.orElse(filmed.action().seconds());
        ChartVoyage voyage = VoyageReader.read(actors, name, endS);
        ChartFraming framing =
                framing(ChartFraming.subjectOf(voyage, scene, seed), (double) size.height() / size.width(), lengthS);
        double trackEnd = voyage.openMarks().isEmpty() ? 0.8 : 0.52;
        ChartSpec spec = new ChartSpec(
                name,
                title.orElse("The Voyage of the " + voyage.ship().name().text()),
                endS,
                framing.layout(context),
                track.orElse(ramp(0.06 * lengthS, 0, trackEnd * lengthS, 1, Easing.SINE_IN_OUT)),
                course.orElse(ramp(0.52 * lengthS, 0, 0.76 * lengthS, 1, Easing.LINEAR)),
                fonts.stream().flatMap(font -> font.file().stream()).toList(),
                voyage.ship().atM().minus(scene.locationM()).atHeight(LISTENER_HEIGHT_M));
        new ChartSampler(spec, scene, seed).sheet().texts().forEach(this::requireGlyphs);
        return new ChartShot(spec, framing.camera(context));
    }

    private ChartFraming framing(List<Vec2> subjectM, double aspect, double lengthS) {
        Vec2 middleM = Rectangle.around(subjectM).centre();
        List<Curve> centre = centreM.orElse(List.of(Curve.constant(middleM.x()), Curve.constant(middleM.z())));
        Curve width = widthM.orElseGet(() -> {
            Vec2 lastCentreM = new Vec2(centre.get(0).at(lengthS), centre.get(1).at(lengthS));
            double lastM = ChartFraming.widthFor(
                    subjectM,
                    lastCentreM,
                    headingDeg.map(curve -> curve.at(lengthS)).orElse(0.0),
                    aspect);
            if (lastM / ChartFraming.PUSH > ChartFraming.WIDTH.high()) {
                throw new BadInputException(
                        "This voyage needs a chart " + Limit.format(Math.ceil(lastM / ChartFraming.PUSH / 1000))
                                + " km wide, and the limit is " + Limit.format(ChartFraming.WIDTH.high() / 1000)
                                + " km. Show a part of it with 'centre:' and 'width:'.");
            }
            return ramp(0, lastM / ChartFraming.PUSH, lengthS, lastM, Easing.LINEAR);
        });
        Curve turn = widthM.isPresent() ? Curve.constant(0) : ramp(0, -2.5, lengthS, -0.5, Easing.LINEAR);
        ChartFraming framing = new ChartFraming(
                centre.get(0),
                centre.get(1),
                width,
                tiltDeg.orElse(Curve.constant(DEFAULT_TILT_DEG)),
                headingDeg.orElse(turn),
                aspect);
        for (Curve axis : centre) {
            DoubleSummaryStatistics range = axis.extremes().summaryStatistics();
            new Limit("The distance that a chart's centre moves", 0, ChartFraming.WIDTH.high(), " m")
                    .check(range.getMax() - range.getMin());
        }
        return framing;
    }

    private static Curve ramp(double fromS, double from, double toS, double to, Easing easing) {
        return new Curve(List.of(new Keyframe(fromS, from), new Keyframe(toS, to, easing)));
    }

    /** Returns the ship's name as the scene spells it. */
    private String find(SceneActors actors) {
        List<String> names =
                VoyageReader.shipsOf(actors).stream().map(ShipActor::name).toList();
        return names.stream()
                .filter(name -> Names.same(name, ship))
                .findFirst()
                .orElseThrow(() -> new BadInputException("This shot's scene has no ship '" + ship + "' to chart."
                        + Spelling.suggestion(ship, names)
                        + (names.isEmpty()
                                ? " Add one: " + Vocabulary.SCENE.usage("ship")
                                : " It has " + Spelling.listing(names) + ".")));
    }

    private void requireGlyphs(ChartText text) {
        for (BundledFont face : List.of(BundledFont.ANTIQUE, BundledFont.ITALIC)) {
            FontList list = new FontList(Stream.concat(Stream.of(FontWords.NamedFont.of(face)), fonts.stream())
                    .toList());
            List<Integer> missing = list.layOut(text.text(), 0).missing();
            if (!missing.isEmpty()) {
                throw new BadInputException("The chart shows '" + text.text() + "', but none of its fonts has "
                        + FontList.nameOf(missing.get(0))
                        + ". Change the text, or give 'chart' a font that covers it: font: 'other.ttf'");
            }
            // This rejects a glyph that is damaged or only in colour.
            list.usedBy(text.text());
        }
    }
}
