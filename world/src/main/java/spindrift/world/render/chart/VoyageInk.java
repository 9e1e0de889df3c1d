package spindrift.world.render.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.core.math.Rectangle;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.world.chart.ChartItem;
import spindrift.world.chart.ChartSheet;
import spindrift.world.chart.ChartText;
import spindrift.world.chart.ChartVoyage;
import spindrift.world.chart.Polyline;

/** Draws what appears on a sheet during a shot: the track, the course, flags, marks and ships. */
final class VoyageInk {
    private static final double SHIP_SIZE = 1.3;
    private static final double OTHER_SIZE = 0.9;
    private static final double MARK_RADIUS = 9;

    /** How far a ship's symbol may reach into another's. */
    private static final double OVERLAP = 14;

    private static final double DASH = 5;
    private static final double DASH_PERIOD = 9.5;

    /** The fraction of the track over which something appears. */
    private static final double APPEARING = 0.14;

    /** The fraction of the course's reveal that draws its dashes. The last mark and its title take the rest. */
    private static final double DASHES_SHARE = 0.72;

    /** A label with its place, and how far it has appeared in a frame. */
    private record TimedLabel(TextAtlas.SetText text, Vec2 centre, Pen pen, ToDoubleFunction<ChartItem> shown) {}

    final Polyline track;
    final Polyline course;
    private final ChartSheet sheet;
    private final ChartVoyage voyage;
    private final List<IslandSurvey> islands;
    private final TextAtlas texts;
    private final List<ChartVoyage.ChartedShip> others = new ArrayList<>();
    private final List<TimedLabel> labels = new ArrayList<>();

    VoyageInk(ChartSheet sheet, List<IslandSurvey> islands, TextAtlas texts) {
        this.sheet = sheet;
        this.islands = islands;
        this.texts = texts;
        voyage = sheet.voyage();
        track = new Polyline(voyage.trackM().stream().map(sheet::toSheet).toList());
        Stream<Vec2> marksM = voyage.openMarks().stream()
                .filter(mark -> !voyage.ship().sunk())
                .map(ChartVoyage.ContractMark::atM);
        course = CourseLine.through(
                Stream.concat(Stream.of(voyage.ship().atM()), marksM)
                        .map(sheet::toSheet)
                        .toList(),
                islands);
    }

    /** Returns the claim on an island. */
    Optional<ChartVoyage.ChartedClaim> claimOn(IslandSurvey island) {
        return voyage.claimOn(island.charted.island().centreM());
    }

    /** Returns how far something has appeared, which is fully so at a fraction of the track. */
    static double shown(double along, ChartItem item) {
        return Scalars.smoothstep(along - APPEARING, along, item.track());
    }

    private double shown(ChartVoyage.ContractMark mark, ChartItem item) {
        if (mark.along().isPresent()) {
            return shown(mark.along().get(), item);
        }
        Vec2 place = sheet.toSheet(mark.atM());
        double reached = IntStream.range(0, course.points().size())
                .filter(index -> course.points().get(index).distanceTo(place) < 1e-6)
                .mapToDouble(course::fractionAt)
                .findFirst()
                .orElse(1);
        return Scalars.smoothstep(DASHES_SHARE * reached, DASHES_SHARE * reached + 1 - DASHES_SHARE, item.course());
    }

    /** Returns where the flag of a claim stands: on the summit, or beside it if a contract's mark is there. */
    private Vec2 flagFoot(IslandSurvey island) {
        return voyage.marks().stream()
                .map(mark -> sheet.toSheet(mark.atM()))
                .filter(mark -> markArea(mark).overlaps(flagArea(island.summit())))
                .findFirst()
                .map(mark -> mark.plus(new Vec2(MARK_RADIUS, -MARK_RADIUS)))
                .orElse(island.summit());
    }

    private static Rectangle markArea(Vec2 place) {
        return new Rectangle(place, Vec2.ZERO).grown(MARK_RADIUS + 2);
    }

    private static Rectangle flagArea(Vec2 foot) {
        return new Rectangle(foot.plus(new Vec2(8, -12)), new Vec2(11, 15));
    }

    /** Takes the space of the symbols. A ship that others would hide is left out. */
    void reserve(SheetSpace space) {
        space.take(ShipSymbol.areaOf(sheet.toSheet(voyage.ship().atM()), SHIP_SIZE));
        for (ChartVoyage.ChartedShip ship : voyage.others()) {
            Rectangle area = ShipSymbol.areaOf(sheet.toSheet(ship.atM()), OTHER_SIZE);
            if (space.isFree(area.grown(-OVERLAP))) {
                space.take(area);
                others.add(ship);
            }
        }
        voyage.marks().forEach(mark -> space.take(markArea(sheet.toSheet(mark.atM()))));
        islands.stream()
                .filter(island -> claimOn(island).isPresent())
                .forEach(island -> space.take(flagArea(flagFoot(island))));
    }

    /** Places the contracts' titles. */
    void labelMarks(SheetSpace space) {
        for (ChartVoyage.ContractMark mark : voyage.marks()) {
            boolean open = mark.along().isEmpty();
            TextAtlas.SetText title =
                    texts.italic(mark.title().wrapped(24), open ? 16 : 10.5).fittedTo(200);
            Vec2 place = sheet.toSheet(mark.atM());
            Rectangle subject = islands.stream()
                    .map(IslandSurvey::land)
                    .filter(land -> land.contains(place))
                    .findFirst()
                    .orElse(markArea(place));
            label(space, title, subject, open ? Pen.RED : Pen.SEPIA, item -> shown(mark, item));
        }
    }

    /** Places the other ships' names. */
    void labelShips(SheetSpace space) {
        for (ChartVoyage.ChartedShip ship : others) {
            ChartText name =
                    ship.sunk() ? new ChartText("Wreck of the\n" + ship.name().text()) : ship.name();
            label(
                    space,
                    texts.italic(name, 10).fittedTo(120),
                    ShipSymbol.areaOf(sheet.toSheet(ship.atM()), OTHER_SIZE),
                    Pen.INK,
                    item -> shown(ship.along(), item));
        }
    }

    private void label(
            SheetSpace space, TextAtlas.SetText text, Rectangle subject, Pen pen, ToDoubleFunction<ChartItem> shown) {
        if (sheet.paper().contains(subject.centre())) {
            space.takeBeside(subject, text.room().plus(new Vec2(2, 2)), sheet.focus())
                    .ifPresent(area -> {
                        labels.add(new TimedLabel(text, area.centre(), pen, shown));
                        texts.reserve(text);
                    });
        }
    }

    InkMesh inkAt(ChartItem item) {
        InkMesh ink = new InkMesh();
        labels.forEach(label ->
                texts.drawClear(ink, label.text, label.centre, label.pen.faded(label.shown.applyAsDouble(item))));
        drawCourse(ink, course.length() * Math.min(item.course() / DASHES_SHARE, 1));
        drawTrack(ink, item.track() * track.length());
        voyage.marks().forEach(mark -> drawMark(ink, mark, shown(mark, item)));
        for (IslandSurvey island : islands) {
            claimOn(island).ifPresent(claim -> {
                double shown = shown(claim.along(), item);
                new ShipSymbol(ink, flagFoot(island), new Vec2(1.15, 1.15), 0, Math.min(3 * shown, 1))
                        .drawFlag(Pen.ofLinear(claim.colour()), shown);
            });
        }
        for (ChartVoyage.ChartedShip ship : others) {
            Vec2 scale = new Vec2(
                    Math.copySign(OTHER_SIZE, Vec2.ofBearing(ship.headingDeg()).x()), OTHER_SIZE);
            ShipSymbol symbol = new ShipSymbol(ink, sheet.toSheet(ship.atM()), scale, 0, shown(ship.along(), item));
            if (ship.sunk()) {
                symbol.drawWreck();
            } else {
                symbol.draw(ship);
            }
        }
        drawShip(ink, item);
        return ink;
    }

    private void drawTrack(InkMesh ink, double length) {
        List<Vec2> points = track.upTo(length);
        ink.line(points, Pen.PAPER.wide(5).feathered(3).faded(0.75));
        ink.line(points, Pen.RED.wide(4.2).feathered(2.5).faded(0.16));
        ink.line(points, Pen.RED.wide(2), index -> {
            double distance =
                    Math.min(track.fractionAt(Math.min(index, track.points().size() - 1)) * track.length(), length);
            return 1 + 0.13 * Math.sin(distance / 9) + 0.08 * Math.sin(distance / 3.7);
        });
        ink.dot(track.at(length), Pen.RED.wide(2));
        ink.dot(track.at(0), Pen.RED.wide(8));
        ink.dot(track.at(0), Pen.PAPER.wide(5.8));
        ink.dot(track.at(0), Pen.RED.wide(3));
    }

    private void drawCourse(InkMesh ink, double length) {
        double end = Math.min(length, course.length() - MARK_RADIUS - 2);
        for (double start = DASH_PERIOD; start < end; start += DASH_PERIOD) {
            Vec2 from = course.at(start);
            if (sheet.paper().contains(from)) {
                Vec2 to = course.at(Math.min(start + DASH, end));
                double wet = Math.min((end - start) / 2, 1);
                ink.segment(from, to, Pen.PAPER.wide(4.5).feathered(2).faded(0.75 * wet));
                ink.segment(from, to, Pen.RED.wide(1.8 * wet));
            }
        }
    }

    /** Draws a ring, with a cross in it while the contract is open and a tick once it is fulfilled. */
    private void drawMark(InkMesh ink, ChartVoyage.ContractMark mark, double shown) {
        Vec2 place = sheet.toSheet(mark.atM());
        boolean open = mark.along().isEmpty();
        double radius = open ? MARK_RADIUS : 0.65 * MARK_RADIUS;
        ink.dot(place, Pen.PAPER.wide(2.3 * radius).feathered(5).faded(0.9 * shown));
        List<List<Vec2>> strokes = open
                ? List.of(
                        Figures.arc(new Vec2(-0.62, -0.66), new Vec2(0.66, 0.62), 0.06),
                        Figures.arc(new Vec2(0.64, -0.64), new Vec2(-0.6, 0.68), -0.07))
                : List.of(
                        Figures.arc(new Vec2(-0.6, -0.1), new Vec2(-0.05, 0.6), 0.05),
                        Figures.arc(new Vec2(-0.2, 0.6), new Vec2(0.8, -0.9), 0.1));
        List<Vec2> ring =
                Figures.curve(48, share -> Vec2.ofBearing(300 + 385 * share).times(1.08 + 0.13 * share));
        for (int index = 0; index < 3; index++) {
            Polyline stroke = new Polyline((index < 2 ? strokes.get(index) : ring)
                    .stream().map(own -> place.plus(own.times(radius))).toList());
            double drawn = Scalars.clamp(3 * shown - index, 0, 1);
            if (drawn > 0) {
                ink.cut(
                        new Polyline(stroke.upTo(drawn * stroke.length())).resampled(drawn * stroke.length() / 39.5),
                        (open ? Pen.RED : Pen.SEPIA).wide(radius * (index < 2 ? 0.36 : 0.15)));
            }
        }
    }

    /** Draws the ship at the head of her track. She turns to face along it, and a sunken one becomes a wreck. */
    private void drawShip(InkMesh ink, ChartItem item) {
        double length = item.track() * track.length();
        Vec2 run = track.at(length + 12).minus(track.at(length - 12));
        double east = run.length() < 1
                ? Vec2.ofBearing(voyage.ship().headingDeg()).x()
                : InkMesh.unit(run).x();
        // She turns about a little west of north or south, so that she does not waver on those courses.
        double facing = Math.copySign(0.6 + 0.4 * Scalars.smoothstep(0, 0.08, Math.abs(east + 0.22)), east + 0.22);
        double sunk = voyage.ship().sunk() ? Scalars.smoothstep(0.97, 1, item.track()) : 0;
        Vec2 scale = new Vec2(facing, 1).times(SHIP_SIZE);
        new ShipSymbol(ink, track.at(length), scale, 2.5 * Math.sin(length / 11), 1 - sunk).draw(voyage.ship());
        new ShipSymbol(ink, track.at(length), scale, 0, sunk).drawWreck();
    }
}
