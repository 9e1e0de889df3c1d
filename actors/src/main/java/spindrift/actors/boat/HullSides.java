package spindrift.actors.boat;

import com.google.common.primitives.Doubles;
import java.util.List;
import spindrift.actors.model.Material;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Texel;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/**
 * Builds a steam ship's plated sides. The plates that carry its name, on each bow and round the stern, take their
 * textures from an atlas with a row for each. So the letters are paint on the plates, under the same rivets and rust.
 */
public final class HullSides {
    public static final int STATIONS = 84;

    /**
     * What differs between the sides of two hulls.
     *
     * @param nameFirst the first and last of the mesh's columns that carry the name on a bow
     * @param sheerStretch the metres of hull for each metre of level at the ship's ends
     * @param rammed whether the bow juts forward at the waterline. Its plating is then kept from slanting with it
     */
    public record HullScheme(
            HullLines lines,
            int nameFirst,
            int nameLast,
            double sheerStretch,
            boolean rammed,
            Plating.PaintLevels paint) {}

    /** The levels of the mesh's rows, from the top. */
    private static final double[] LEVELS_M = {
        HullLines.RAIL_M,
        2.1,
        1.8,
        1.55,
        1.3,
        1.05,
        0.8,
        0.55,
        0.25,
        0,
        -0.3,
        -0.6,
        -0.9,
        -1.2,
        -1.45,
        -1.6,
        -1.68,
        HullLines.KEEL_M
    };

    /** The rows along which the plating and the name are measured. The name lies between the rows beside its own. */
    private static final int PLATING_ROW = 5;

    private static final int NAME_ROW = 2;

    /** The length and the range of levels that a row of the atlas covers. */
    private static final double ROW_LENGTH_M = 5.8;

    private static final double ROW_LOW_M = 1.47;
    private static final double ROW_HEIGHT_M = 0.7;
    private static final int ATLAS_WIDTH = 1024;
    private static final int ROW_TEXELS = 144;

    /** The level of the name's middle. */
    private static final double NAME_LEVEL_M = 1.9;

    private static final double EM_M = 0.52;
    private static final double MAX_NAME_HEIGHT_M = 0.48;
    private static final double NAME_MARGIN_M = 0.25;

    /** A long name is first condensed to this fraction of its width, and then made smaller. */
    private static final double MOST_CONDENSED = 0.75;

    /** A run of the mesh's columns that carries the name. {@code side} is 1 to starboard and -1 to port. */
    private record NamePanel(int first, int last, int side) {
        boolean isStern() {
            return last == STATIONS;
        }

        boolean hasCell(int column, int row) {
            return column >= first && column < last && (row == NAME_ROW - 1 || row == NAME_ROW);
        }
    }

    private final List<NamePanel> panels;
    private final double sheerStretch;
    private final boolean rammed;
    private final GridMesh side;
    private final Plating plating;
    private final Lettering name;

    public HullSides(HullScheme scheme, Livery livery) {
        panels = List.of(
                new NamePanel(scheme.nameFirst, scheme.nameLast, 1),
                new NamePanel(scheme.nameFirst, scheme.nameLast, -1),
                new NamePanel(73, STATIONS, 1),
                new NamePanel(73, STATIONS, -1));
        sheerStretch = scheme.sheerStretch;
        rammed = scheme.rammed;
        side = new GridMesh(
                STATIONS + 1,
                LEVELS_M.length,
                (i, j) -> scheme.lines.side(HullLines.station((double) i / STATIONS), LEVELS_M[j]));
        plating = new Plating(livery.hullColour(), scheme.paint);
        name = livery.lettering();
    }

    public void addTo(PartBuilder parts) {
        parts.paired()
                .in(new Paint(Finish.mapped(plating::maps, false), Rgb.WHITE))
                .add(side.withUvs((i, j) -> Plating.uv(side.uv(i, PLATING_ROW).x() - juttingM(i, j), LEVELS_M[j]))
                        .withCells((i, j) -> panels.stream().noneMatch(panel -> panel.hasCell(i, j))));
        PartBuilder lettered = parts.in(new Paint(Finish.mapped(this::atlas, false), Rgb.WHITE));
        for (NamePanel panel : panels) {
            int row = panels.indexOf(panel);
            GridMesh plates = side.withUvs((i, j) -> new Vec2(
                            (alongM(panel, i) + NAME_MARGIN_M) / ROW_LENGTH_M,
                            (row + (LEVELS_M[j] - ROW_LOW_M) / ROW_HEIGHT_M) / panels.size()))
                    .withCells(panel::hasCell);
            (panel.side > 0 ? lettered : lettered.mirrored()).add(plates);
        }
    }

    /** Returns how far a node of a ram bow is ahead of the node of its column that is just under the name. */
    private double juttingM(int column, int row) {
        boolean onRam = rammed && row > NAME_ROW && column < STATIONS / 2;
        return onRam
                ? side.point(column, NAME_ROW + 1).z() - side.point(column, row).z()
                : 0;
    }

    /** Returns the distance aft from a panel's first column to another column. */
    private double alongM(NamePanel panel, int column) {
        return side.uv(column, NAME_ROW).x() - side.uv(panel.first, NAME_ROW).x();
    }

    private Material.Maps atlas() {
        int rows = panels.size();
        return Texel.paint(ATLAS_WIDTH, rows * ROW_TEXELS, new Vec2(ROW_LENGTH_M, rows * ROW_HEIGHT_M), (u, v) -> {
            NamePanel panel = panels.get((int) (v * rows));
            double alongM = u * ROW_LENGTH_M - NAME_MARGIN_M;
            double levelM = Math.min(ROW_LOW_M + ROW_HEIGHT_M * Scalars.fract(v * rows), LEVELS_M[NAME_ROW - 1]);
            Vec2 uv = Plating.uv(platingM(panel, alongM), levelM);
            return plating.at(Scalars.fract(uv.x()), uv.z(), inkAt(panel, alongM, levelM));
        });
    }

    /** Converts a distance along a panel to the distance along the plating. */
    private double platingM(NamePanel panel, double alongM) {
        int column = panel.first;
        while (column + 1 < panel.last && alongM(panel, column + 1) < alongM) {
            column++;
        }
        double share = (alongM - alongM(panel, column)) / (alongM(panel, column + 1) - alongM(panel, column));
        return Scalars.mix(
                side.uv(column, PLATING_ROW).x(),
                side.uv(column + 1, PLATING_ROW).x(),
                share);
    }

    /** Returns the name's coverage. On a bow it starts near the stem, and on the stern each side has half of it. */
    private double inkAt(NamePanel panel, double alongM, double levelM) {
        if (name.width == 0) {
            return 0;
        }
        double lengthM = alongM(panel, panel.last);
        double roomM = (panel.isStern() ? 2 * lengthM : lengthM) - 2 * NAME_MARGIN_M;
        double pixelHeightM = Doubles.min(
                EM_M / Lettering.PIXELS_PER_EM, MAX_NAME_HEIGHT_M / name.height, roomM / name.width / MOST_CONDENSED);
        double pixelWidthM = Math.min(pixelHeightM, roomM / name.width);
        double middleM = panel.isStern() ? lengthM : NAME_MARGIN_M + name.width * pixelWidthM / 2;
        return name.coverage(
                panel.side * (middleM - alongM) / pixelWidthM,
                (levelM - NAME_LEVEL_M) * sheerStretch / pixelHeightM,
                ROW_LENGTH_M / ATLAS_WIDTH / pixelWidthM);
    }
}
