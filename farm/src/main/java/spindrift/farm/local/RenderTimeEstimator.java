package spindrift.farm.local;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import spindrift.farm.artifact.TimingLog;

/**
 * Estimates a frame's time from the frames that a device has rendered. More samples never give a lower estimate, although
 * the measured frames may be of different scenes, or include a cold start.
 */
final class RenderTimeEstimator {
    /** The default cost of a frame, and of each million samples: software on two cores, from docs/reference/performance.md. */
    private static final double FRAME_S = 0.2;

    private static final double MEGASAMPLE_S = 0.17;

    /** How many of the latest frames of each size are used. */
    private static final int RECENT = 200;

    /** A range of frame sizes, in megasamples, that are taken to cost the same. */
    private record SizeLevel(double smallest, double largest, double seconds, int frames) {
        SizeLevel pooledWith(SizeLevel larger) {
            int all = frames + larger.frames;
            return new SizeLevel(
                    smallest, larger.largest, (seconds * frames + larger.seconds * larger.frames) / all, all);
        }
    }

    private final NavigableMap<Double, Double> secondsBySize = new TreeMap<>();

    /** Fits the median time of each size by isotonic regression, pooling adjacent violators. */
    RenderTimeEstimator(List<TimingLog.Entry> entries) {
        Deque<SizeLevel> levels = new ArrayDeque<>();
        entries.stream()
                .collect(Collectors.groupingBy(TimingLog.Entry::megasamples, TreeMap::new, Collectors.toList()))
                .forEach((size, alike) -> {
                    SizeLevel level = levelOf(size, alike);
                    while (!levels.isEmpty() && levels.getLast().seconds > level.seconds) {
                        level = levels.removeLast().pooledWith(level);
                    }
                    levels.addLast(level);
                });
        for (SizeLevel level : levels) {
            secondsBySize.put(level.smallest, level.seconds);
            secondsBySize.put(level.largest, level.seconds);
        }
    }

    private static SizeLevel levelOf(double size, List<TimingLog.Entry> alike) {
        double[] seconds = alike.stream()
                .skip(Math.max(alike.size() - RECENT, 0))
                .mapToDouble(TimingLog.Entry::seconds)
                .sorted()
                .toArray();
        return new SizeLevel(size, size, seconds[(seconds.length - 1) / 2], seconds.length);
    }

    boolean measured() {
        return !secondsBySize.isEmpty();
    }

    /** Interpolates between measured sizes, and beyond them scales the nearest as software rendering would. */
    double secondsFor(double megasamples) {
        Map.Entry<Double, Double> below = secondsBySize.floorEntry(megasamples);
        Map.Entry<Double, Double> above = secondsBySize.higherEntry(megasamples);
        if (below != null && above != null) {
            double share = (megasamples - below.getKey()) / (above.getKey() - below.getKey());
            return below.getValue() + share * (above.getValue() - below.getValue());
        }
        Map.Entry<Double, Double> nearest = below == null ? above : below;
        return nearest == null
                ? defaultSeconds(megasamples)
                : nearest.getValue() * (defaultSeconds(megasamples) / defaultSeconds(nearest.getKey()));
    }

    private static double defaultSeconds(double megasamples) {
        return FRAME_S + MEGASAMPLE_S * megasamples;
    }
}
