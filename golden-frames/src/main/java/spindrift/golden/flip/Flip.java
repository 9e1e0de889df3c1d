package spindrift.golden.flip;

import java.util.ArrayList;
import java.util.List;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;

/** The FLIP metric for one viewing distance. Tiles are compared in parallel, and equal ones are skipped. */
public final class Flip {
    /** The viewing distance of a 0.7 m wide 4K screen seen from 0.7 m. */
    public static final double DEFAULT_PIXELS_PER_DEGREE = 3840 * Math.PI / 180;

    private static final int MAX_PIXELS_PER_DEGREE = 1000;

    /** The tile size, chosen so that the rows that a tile's filters hold fit in a core's cache. */
    private static final int TILE_WIDTH = 640;

    private static final int TILE_HEIGHT = 270;

    /** The colour error's exponent, and the knee of its map to 0..1. */
    private static final double COMPRESSION = 0.7;

    private static final double KNEE_SHARE = 0.4;
    private static final double KNEE_ERROR = 0.95;

    /** The compressed distance from pure green to pure blue, the largest that there is. */
    private static final double MAX_DISTANCE = 41.276098;

    private final FlipFilters filters;

    public Flip(double pixelsPerDegree) {
        if (!(pixelsPerDegree >= 1 && pixelsPerDegree <= MAX_PIXELS_PER_DEGREE)) {
            throw new BadInputException(
                    "Pixels per degree must be from 1 to " + MAX_PIXELS_PER_DEGREE + ", not " + pixelsPerDegree + ".");
        }
        filters = FlipFilters.forView(pixelsPerDegree);
    }

    /** Returns the error at each pixel of two frames of one size. Their order does not matter. */
    public ErrorMap compare(Frame first, Frame second) {
        FrameSize size = first.size();
        if (!size.equals(second.size())) {
            throw new IllegalArgumentException(size + " against " + second.size());
        }
        List<FlipTile> tiles = new ArrayList<>();
        for (int top = 0; top < size.height(); top += TILE_HEIGHT) {
            for (int left = 0; left < size.width(); left += TILE_WIDTH) {
                int width = Math.min(TILE_WIDTH, size.width() - left);
                tiles.add(new FlipTile(left, top, width, Math.min(TILE_HEIGHT, size.height() - top)));
            }
        }
        float[] errors = new float[size.pixels()];
        tiles.parallelStream()
                .filter(tile -> !tile.equalIn(first, second, filters.radius()))
                .forEach(tile -> compare(first, second, tile, errors));
        return new ErrorMap(size, errors);
    }

    private void compare(Frame first, Frame second, FlipTile tile, float[] errors) {
        TileFilter one = new TileFilter(first, tile, filters);
        TileFilter other = new TileFilter(second, tile, filters);
        for (int y = tile.top(); y < tile.top() + tile.height(); y++) {
            scoreRow(one.nextRow(), other.nextRow(), errors, y * first.size().width() + tile.left());
        }
    }

    private static void scoreRow(FilteredRow one, FilteredRow other, float[] errors, int start) {
        for (int x = 0; x < one.lightness.length; x++) {
            double redGreen = one.redGreen[x] - other.redGreen[x];
            double yellowBlue = one.yellowBlue[x] - other.yellowBlue[x];
            double hyab = Math.abs(one.lightness[x] - other.lightness[x])
                    + Math.sqrt(redGreen * redGreen + yellowBlue * yellowBlue);
            if (hyab > 0) {
                double features =
                        Math.max(Math.abs(one.edge[x] - other.edge[x]), Math.abs(one.point[x] - other.point[x]));
                errors[start + x] = (float) Math.pow(colourError(hyab), 1 - Math.sqrt(features * Math.sqrt(0.5)));
            }
        }
    }

    private static double colourError(double hyab) {
        double share = Math.pow(hyab, COMPRESSION) * (1 / MAX_DISTANCE);
        return share < KNEE_SHARE
                ? share * (KNEE_ERROR / KNEE_SHARE)
                : KNEE_ERROR + (share - KNEE_SHARE) * ((1 - KNEE_ERROR) / (1 - KNEE_SHARE));
    }
}
