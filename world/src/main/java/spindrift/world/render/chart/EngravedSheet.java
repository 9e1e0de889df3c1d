package spindrift.world.render.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.core.math.Rectangle;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;
import spindrift.terrain.ground.Ground;
import spindrift.world.chart.ChartSheet;
import spindrift.world.chart.ChartText;

/** A sheet that is surveyed, laid out and drawn, ready to be uploaded. It uses no device. */
final class EngravedSheet {
    private static final double SOUNDING_SIZE = 7.5;
    private static final double SOUNDING_STEP = 17;

    /** The fraction of the places in the open sea, where the floor is flat, that get a sounding and a wave mark. */
    private static final double OPEN_SOUNDINGS = 0.012;

    private static final double WAVE_MARKS = 0.04;

    /** A number on the sheet: a depth in whole metres. */
    record Sounding(Vec2 place, long depthM) {}

    record IslandLabel(TextAtlas.SetText text, Vec2 centre) {}

    final InkMesh ink = new InkMesh();

    /** The border, which is drawn after the voyage to hide any of it that leaves the sheet. */
    final InkMesh margin = new InkMesh();

    final List<IslandSurvey> islands;
    final CoastField field;
    final TextAtlas texts;
    final VoyageInk voyage;
    private final SheetSpace space;
    final List<IslandLabel> names = new ArrayList<>();
    final List<Sounding> soundings = new ArrayList<>();
    private final ChartSheet sheet;
    private final SheetBorder border;

    EngravedSheet(ChartSheet sheet) {
        this.sheet = sheet;
        border = new SheetBorder(sheet);
        islands = sheet.islands().stream()
                .map(island -> new IslandSurvey(sheet, island))
                .toList();
        field = new CoastField(sheet.paper(), islands);
        texts = new TextAtlas(sheet.fonts());
        voyage = new VoyageInk(sheet, islands, texts);
        space = new SheetSpace(border.inside(), field, List.of(voyage.track, voyage.course));
        engrave();
    }

    private void engrave() {
        voyage.reserve(space);
        Cartouche cartouche = new Cartouche(sheet, texts);
        Optional<Rectangle> title = space.takeBest(placesInFocus(cartouche.half()), area -> {
            Vec2 off = area.centre().minus(sheet.focus().centre());
            return space.costOf(area.grown(14))
                    - 0.25 * (Math.abs(off.x()) + Math.abs(off.z()))
                    + 0.01 * (off.x() + off.z());
        });
        islands.forEach(island -> placeName(island).ifPresent(names::add));
        voyage.labelMarks(space);
        voyage.labelShips(space);
        Optional<CompassRose> rose = placeRose(title.map(Rectangle::centre).orElse(Vec2.ZERO));

        Optional<Rectangle> serpent = space.takeBest(
                placesInFocus(SeaSerpent.HALF)
                        .filter(area -> space.costOf(area.grown(16)) == 0 && space.isFree(area.grown(12))),
                area -> space.costOf(area.grown(50)) - 0.1 * space.distanceToTaken(area.centre()));

        border.drawGraticule(ink);
        rose.orElse(new CompassRose(ink, Vec2.ZERO, 0)).drawRhumbLines(border.inside(), field);
        islands.forEach(island -> IslandEngraver.draw(ink, island, field));
        islands.forEach(this::spotHeight);
        fillSea();
        names.forEach(name -> texts.drawClear(ink, name.text, name.centre, Pen.INK));
        serpent.ifPresent(area -> new SeaSerpent(
                        ink,
                        area.centre(),
                        area.centre().x() < sheet.focus().centre().x() ? 1 : -1)
                .draw());
        rose.ifPresent(own -> own.draw(texts));
        title.ifPresent(area -> cartouche.draw(ink, area.centre()));
        border.draw(margin, texts);
    }

    private Stream<Rectangle> placesInFocus(Vec2 half) {
        Rectangle focus = sheet.focus();
        return SheetSpace.gridIn(new Rectangle(focus.centre(), focus.half().minus(half)), 8)
                .map(centre -> new Rectangle(centre, half));
    }

    /** Places the largest rose that the open water has room for, away from the cartouche. */
    private Optional<CompassRose> placeRose(Vec2 cartouche) {
        Stream<Rectangle> candidates = Stream.of(62, 54, 46, 38, 30)
                .flatMap(radius -> placesInFocus(new Vec2(1, 1.08).times(CompassRose.REACH * radius)));
        return space.takeBest(
                        candidates,
                        area -> 0.1 * space.costOf(area.grown(20))
                                - 6 * area.half().x()
                                - 0.08 * area.centre().distanceTo(cartouche))
                .map(area -> new CompassRose(ink, area.at(0, 0.05), area.half().x() / CompassRose.REACH));
    }

    private Optional<IslandLabel> placeName(IslandSurvey island) {
        Rectangle land = island.land();
        if (island.coasts.isEmpty() || !border.inside().overlaps(land)) {
            return Optional.empty();
        }
        double size = Scalars.clamp(8 + 0.085 * land.half().length(), 9, 17);
        TextAtlas.SetText name =
                texts.roman(island.charted.name().wrapped(20), size, 0.1).fittedTo(220);
        return space.takeBeside(land, name.room().plus(new Vec2(4, 3)), sheet.focus())
                .map(area -> new IslandLabel(name, area.centre()));
    }

    private void spotHeight(IslandSurvey island) {
        TextAtlas.SetText height = texts.roman(new ChartText(Long.toString(Math.round(island.summitHeightM()))), 8, 0);
        Rectangle area =
                new Rectangle(island.summit().plus(new Vec2(3.5 + height.half().x(), -0.8)), height.room());
        if (island.land().half().length() > 30 && island.summitHeightM() >= 1 && space.isFree(area.grown(3))) {
            space.take(area);
            texts.drawClear(ink, height, area.centre(), Pen.INK);
            ink.dot(island.summit(), Pen.PAPER.wide(6).feathered(3));
            ink.outline(
                    Figures.points(0, -2.4, 2.1, 1.3, -2.1, 1.3).stream()
                            .map(island.summit()::plus)
                            .toList(),
                    Pen.INK.wide(0.5));
            ink.dot(island.summit(), Pen.INK.wide(0.9));
        }
    }

    /** Scatters soundings over the shelves, and a few soundings and wave marks over the open sea. */
    private void fillSea() {
        RandomStream random = new RandomStream(Hash.of(sheet.seed(), "soundings"));
        for (Vec2 node : SheetSpace.gridIn(border.inside(), SOUNDING_STEP).toList()) {
            Vec2 place = node.plus(random.direction().times(random.between(0, 0.42 * SOUNDING_STEP)));
            double depthM = -field.heightM(place);
            double luck = random.unit();
            boolean open = depthM > -Ground.FLOOR_M - 0.5;
            if (field.distanceAt(place) > 9 && depthM >= 0.5 && luck < (open ? OPEN_SOUNDINGS : 0.8)) {
                sounding(new Sounding(place, Math.round(depthM)));
            } else if (open && field.distanceAt(place) > 30 && luck > 1 - WAVE_MARKS) {
                waveMark(place, random.between(0.75, 1.2));
            }
        }
    }

    private void sounding(Sounding sounding) {
        TextAtlas.SetText number = texts.italic(new ChartText(Long.toString(sounding.depthM)), SOUNDING_SIZE);
        Rectangle area = new Rectangle(sounding.place, number.room());
        if (space.isFree(area) && space.costOf(area) < 5) {
            space.take(area);
            soundings.add(sounding);
            texts.drawClear(ink, number, sounding.place, Pen.INK.faded(0.88));
        }
    }

    private void waveMark(Vec2 place, double size) {
        Rectangle area = new Rectangle(place, new Vec2(14, 5).times(size));
        if (space.isFree(area.grown(16)) && space.costOf(area.grown(8)) < 1) {
            space.take(area);
            for (int row = 0; row < 3; row++) {
                int crests = row == 1 ? 4 : 2;
                double down = 0.62 * row - 0.7;
                double shift = 0.3 * (row - 1);
                ink.cut(
                        Figures.curve(
                                10 * crests,
                                share -> area.at(
                                        shift + crests * (share - 0.5) / 2,
                                        down + 0.26 * Math.abs(Math.sin(Math.PI * crests * share)))),
                        Pen.SEPIA.wide(0.55).faded(0.8));
            }
        }
    }
}
