package spindrift.world.render.chart;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import spindrift.core.math.Rectangle;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.terrain.ground.Ground;
import spindrift.world.chart.Polyline;

/** The distance to the nearest coast, over a whole sheet. The water-lining and the washes are drawn from it. */
final class CoastField {
    private static final int MAX_SIDE = 2048;
    private static final double FAR = 1000;

    private final Rectangle area;
    private final List<IslandSurvey> islands;
    private final double cell;
    private final int width;
    private final int height;

    /** For each cell: the distance, which is negative on land, the height, the hill shade and the nearest island. */
    private final float[] texels;

    private final @Nullable Vec2[] nearest;

    CoastField(Rectangle paper, List<IslandSurvey> islands) {
        this.islands = islands;
        cell = Math.max(1, 2 * Math.max(paper.half().x(), paper.half().z()) / MAX_SIDE);
        width = (int) Math.ceil(2 * paper.half().x() / cell);
        height = (int) Math.ceil(2 * paper.half().z() / cell);
        area = new Rectangle(paper.centre(), new Vec2(width, height).times(cell / 2));
        texels = new float[4 * width * height];
        nearest = new Vec2[width * height];
        for (int index = 0; index < nearest.length; index++) {
            texels[4 * index] = (float) FAR;
            texels[4 * index + 1] = (float) Ground.FLOOR_M;
        }
        IntStream.range(0, islands.size()).forEach(this::seed);
        sweep(1);
        sweep(-1);
        islands.forEach(this::addHeights);
    }

    /** Returns the distance to the coast, to within a cell. It is negative on land. */
    double distanceAt(Vec2 place) {
        return texels[4 * (rowOf(place) * width + columnOf(place))];
    }

    /** Returns the height of the land or the seabed. */
    double heightM(Vec2 place) {
        return islands.stream()
                .filter(island -> island.bounds().contains(place))
                .mapToDouble(island -> island.heightM(place))
                .reduce(Ground.FLOOR_M, Math::max);
    }

    private int columnOf(Vec2 place) {
        return (int) Scalars.clamp((place.x() - area.centre().x() + area.half().x()) / cell, 0, width - 1);
    }

    private int rowOf(Vec2 place) {
        return (int) Scalars.clamp((place.z() - area.centre().z() + area.half().z()) / cell, 0, height - 1);
    }

    private Vec2 placeOf(int column, int row) {
        return area.at((2.0 * column + 1) / width - 1, (2.0 * row + 1) / height - 1);
    }

    private void seed(int island) {
        for (List<Vec2> coast : islands.get(island).coasts) {
            for (Vec2 point : new Polyline(coast).resampled(cell / 3)) {
                for (int row = Math.max(rowOf(point) - 1, 0); row <= Math.min(rowOf(point) + 1, height - 1); row++) {
                    for (int column = Math.max(columnOf(point) - 1, 0);
                            column <= Math.min(columnOf(point) + 1, width - 1);
                            column++) {
                        offer(row * width + column, placeOf(column, row), point, island);
                    }
                }
            }
        }
    }

    private void offer(int index, Vec2 place, Vec2 coast, float island) {
        double distance = place.distanceTo(coast);
        if (distance < texels[4 * index]) {
            texels[4 * index] = (float) distance;
            texels[4 * index + 3] = island;
            nearest[index] = coast;
        }
    }

    /** Passes each cell's nearest point of coast on to its neighbours, down the sheet or up it (Danielsson, 1980). */
    private void sweep(int down) {
        for (int row = down > 0 ? 1 : height - 2; row >= 0 && row < height; row += down) {
            for (int column = 0; column < width; column++) {
                for (int from = Math.max(column - 1, 0); from <= Math.min(column + 1, width - 1); from++) {
                    pass((row - down) * width + from, column, row);
                }
                pass(row * width + Math.max(column - 1, 0), column, row);
            }
            for (int column = width - 2; column >= 0; column--) {
                pass(row * width + column + 1, column, row);
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // Neighbours mostly hold the very same point, which needs no test.
    private void pass(int from, int column, int row) {
        Vec2 coast = nearest[from];
        if (coast != null && coast != nearest[row * width + column]) {
            offer(row * width + column, placeOf(column, row), coast, texels[4 * from + 3]);
        }
    }

    private void addHeights(IslandSurvey island) {
        Vec2 low = island.bounds().at(-1, -1);
        Vec2 high = island.bounds().at(1, 1);
        for (int row = rowOf(low); row <= rowOf(high); row++) {
            for (int column = columnOf(low); column <= columnOf(high); column++) {
                int first = 4 * (row * width + column);
                Vec2 place = placeOf(column, row);
                double heightM = island.heightM(place);
                if (heightM > texels[first + 1]) {
                    texels[first] = Math.copySign(texels[first], heightM > 0 ? -1 : 1);
                    texels[first + 1] = (float) heightM;
                    texels[first + 2] = (float) IslandSurvey.shadeOf(island.slopeAt(place));
                }
            }
        }
    }

    /** Uploads the field, and returns the uniforms that chart_sheet.glsl reads it with. */
    Uniforms upload(GlScope scope) {
        Texture texture = Texture.of(scope, Format.RGBA32F, width, height, texels);
        Vec2 half = area.half();
        return program -> program.set("coastField", texture).set("fieldHalf", half);
    }
}
