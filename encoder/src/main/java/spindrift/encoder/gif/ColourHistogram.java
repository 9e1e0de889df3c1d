package spindrift.encoder.gif;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import spindrift.core.frame.Frame;

/** Counts the colours of some frames, and chooses a palette by splitting their cloud where it is most spread. */
final class ColourHistogram {
    private static final int BITS = 6;
    private static final int DROPPED = Byte.SIZE - BITS;

    /** For each cell of the colour cube: the sums of red, green and blue, and the count. */
    private final long[] sums = new long[(Frame.CHANNELS + 1) << (Frame.CHANNELS * BITS)];

    /** The pixels of one cell. */
    private record Cell(double red, double green, double blue, double weight) {
        double at(int channel) {
            return channel == 0 ? red : channel == 1 ? green : blue;
        }
    }

    /** Cells that will share a colour, with the channel in which they differ most and by how much. */
    private record Box(List<Cell> cells, int widest, double error) {
        static Box of(List<Cell> cells) {
            Box worst = new Box(cells, 0, 0);
            for (int channel = 0; channel < Frame.CHANNELS && cells.size() > 1; channel++) {
                double mean = worst.mean(channel);
                double error = 0;
                for (Cell cell : cells) {
                    double off = cell.at(channel) - mean;
                    error += cell.weight * GifPalette.weightOf(channel) * off * off;
                }
                worst = error > worst.error ? new Box(cells, channel, error) : worst;
            }
            return worst;
        }

        double mean(int channel) {
            return cells.stream()
                            .mapToDouble(cell -> cell.weight * cell.at(channel))
                            .sum()
                    / cells.stream().mapToDouble(Cell::weight).sum();
        }

        int colour() {
            return (int) (Math.round(mean(0)) << 16 | Math.round(mean(1)) << 8 | Math.round(mean(2)));
        }
    }

    void add(Frame frame) {
        byte[] rgb = frame.rgb();
        for (int i = 0; i < rgb.length; i += Frame.CHANNELS) {
            int red = rgb[i] & 0xff;
            int green = rgb[i + 1] & 0xff;
            int blue = rgb[i + 2] & 0xff;
            int at = (Frame.CHANNELS + 1)
                    * ((red >> DROPPED) << (2 * BITS) | (green >> DROPPED) << BITS | blue >> DROPPED);
            sums[at] += red;
            sums[at + 1] += green;
            sums[at + 2] += blue;
            sums[at + 3]++;
        }
    }

    /** At least one frame has been added. */
    GifPalette palette() {
        List<Cell> cells = new ArrayList<>();
        for (int at = 0; at < sums.length; at += Frame.CHANNELS + 1) {
            double count = (double) sums[at + 3];
            if (count > 0) {
                // By the root of its count, a small bright thing such as a bolt or a title keeps a colour of its own.
                cells.add(new Cell(sums[at] / count, sums[at + 1] / count, sums[at + 2] / count, Math.sqrt(count)));
            }
        }
        List<Box> boxes = new ArrayList<>(List.of(Box.of(cells)));
        while (boxes.size() < GifPalette.COLOURS) {
            boxes.sort(Comparator.comparingDouble(Box::error));
            Box worst = boxes.get(boxes.size() - 1);
            if (worst.error == 0) {
                break;
            }
            boxes.remove(boxes.size() - 1);
            // The tolerance keeps rounding from leaving one side empty.
            double mean = worst.mean(worst.widest) + 1e-9;
            Map<Boolean, List<Cell>> sides =
                    worst.cells.stream().collect(Collectors.partitioningBy(cell -> cell.at(worst.widest) > mean));
            boolean splits = sides.values().stream().noneMatch(List::isEmpty);
            boxes.addAll(splits ? sides.values().stream().map(Box::of).toList() : List.of(new Box(worst.cells, 0, 0)));
        }
        return new GifPalette(boxes.stream().map(Box::colour).toList());
    }
}
